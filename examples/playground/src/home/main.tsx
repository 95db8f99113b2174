import type { JSX } from 'preact';
import { reveal } from '../shell/focus.js';
import { mountPage } from '../frame/page.js';
import bulls from './art/bulls.svg?raw';
import herbert from './art/herbert.svg?raw';
import island from './art/island.svg?raw';
import './home.css';
import { ProgressPanel } from './progress.js';

const pages = [
  {
    name: 'herbert',
    title: 'Herbert',
    art: herbert,
    text: 'Steer a robot over every white pad with three commands and a little recursion. The shortest program wins.',
    action: 'Write a program',
  },
  {
    name: 'bulls',
    title: 'Bulls and Cows',
    art: bulls,
    text: 'Crack the daily code, then see which guesses were skill and which were luck. Or fight a duel.',
    action: 'Make a guess',
  },
  {
    name: 'island',
    title: 'Island',
    art: island,
    text: 'Fifteen species hunt, graze, breed and roam. Release wolves, bring a drought, and compare the runs.',
    action: 'Watch it live',
  },
];

function Home(): JSX.Element {
  return (
    <>
      <div class="hero">
        <h1>Three small worlds to think in</h1>
        <p class="muted">Everything runs in this browser, and your progress stays here.</p>
      </div>
      <div class="cards">
        {pages.map(({ name, title, art, text, action }) => (
          <a key={name} class="card panel" data-page={name} href={`${name}/`}>
            {/* Inline, so that the picture takes the theme's colours. */}
            <div class="art" aria-hidden dangerouslySetInnerHTML={{ __html: art }} />
            <h2>{title}</h2>
            <p class="muted">{text}</p>
            <strong>{action} →</strong>
          </a>
        ))}
      </div>
      <ProgressPanel />
    </>
  );
}

mountPage(Home);
if (location.hash === '#progress') reveal('#progress', { focus: true });
