import { score } from '@kit/bulls-solver';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { Code, Pip, Score } from '../parts/code.js';
import { describeSetup, guessLimit, presets, rulesOf } from '../setup.js';
import { currentGame } from '../state/current.js';

const examples = {
  digits: {
    preset: presets.Classic,
    secret: '4271',
    guess: '1234',
    why: 'The 2 is a bull; 1 and 4 are cows.',
  },
  colours: {
    preset: presets.Mastermind,
    secret: 'red green blue white',
    guess: 'blue green green red',
    why: 'One green is a bull; blue and red are cows.',
  },
};

export function HelpDialog(): JSX.Element {
  const { setup } = currentGame();
  const { preset, secret, guess, why } = examples[setup.kind];
  const rules = rulesOf({ ...preset, places: setup.places });
  const reply = score(secret, guess, rules);
  const noun = setup.kind === 'digits' ? 'digit' : 'colour';
  const modes = {
    Daily: `One secret for everyone, ${guessLimit(setup)} guesses, and a new one at midnight.`,
    Practice: 'As many games as you like. Your streak is safe.',
    Duel: 'You and an opponent guess each other’s secrets in turn. The first to crack one wins.',
    Dodging: 'The host gives the true reply that helps you least, until one code is left.',
    'Guess mine': 'You keep the secret, and the page guesses.',
  };
  return (
    <Dialog title="How to play">
      <div class="stack help">
        <p>
          The secret is <strong>{describeSetup(setup)}</strong>. Each guess earns a{' '}
          <Pip kind="bull" /> <strong>bull</strong> for every right {noun} in its place, and a{' '}
          <Pip kind="cow" /> <strong>cow</strong> for every right {noun} out of place.
          {setup.repeats && ` Each ${noun} of the secret counts once at the most.`}
        </p>
        <div class="example">
          <span>Secret</span>
          <Code code={secret} rules={rules} inline />
          <span />
          <span>Guess</span>
          <Code code={guess} rules={rules} marks={reply.places} inline />
          <Score reply={reply} length={rules.length} />
          <p class="muted small">
            {why}{' '}
            {setup.places
              ? 'Each mark is for the place that it stands in.'
              : 'The reply never says which is which.'}
          </p>
        </div>
        <ul>
          {Object.entries(modes).map(([mode, text]) => (
            <li key={mode}>
              <strong>{mode}.</strong> {text}
            </li>
          ))}
        </ul>
        <p>
          <strong>A tip:</strong> split the possibilities rather than hunt for hits. “No match” is
          good news.
        </p>
        <p class="muted small">
          Type {setup.kind === 'digits' ? 'digits' : 'the pegs’ letters'}, then <kbd>Enter</kbd>.{' '}
          <kbd>←</kbd> <kbd>→</kbd> pick a place, <kbd>Esc</kbd> clears the row and <kbd>H</kbd>{' '}
          asks for a hint. <kbd>Shift</kbd> with a {noun} crosses it out. In the notes, a right
          click uses the other tool.
        </p>
      </div>
    </Dialog>
  );
}
