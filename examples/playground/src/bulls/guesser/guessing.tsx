import type { Advice } from '@kit/bulls-solver';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { count } from '../../shell/numbers.js';
import { useAnswer } from '../coach/client.js';
import type { Guesser } from '../state/guesser.js';
import { countGuesses } from '../words.js';
import { diagnose } from './diagnosis.js';
import { Mistake } from './mistake.js';
import { ReplyPad } from './reply-pad.js';
import { Thoughts } from './thoughts.js';
import { Turns } from './turns.js';
import './guessing.css';

/** A game in which the page guesses. */
export function Guessing({ guesser }: { readonly guesser: Guesser }): JSX.Element {
  const { seed, opponent, history, editing } = guesser.round;
  const advice = useAnswer<Advice>(
    (coach) => coach.nextGuess(guesser.position, opponent, seed),
    [history, opponent, seed],
  );
  const isWon = advice?.status === 'won';
  const diagnosis =
    advice?.status === 'contradiction'
      ? diagnose(guesser.position, advice.suspects, guesser.told.value)
      : null;
  const isReplying = editing !== null || !(isWon || diagnosis);
  // What a reply has led to takes the focus. What was there at first does not.
  const opened = useRef(history);
  useLayoutEffect(() => {
    if (!isReplying && history !== opened.current) reveal('.pad > :first-child', { focus: true });
  }, [isReplying]);

  function playAgain(): void {
    guesser.restart();
    reveal('#reply', { focus: true });
  }

  return (
    <div class="columns">
      <section class="panel table live" aria-label="Game">
        <div class="sheet">
          <header class="heading">
            <h2>I guess your {guesser.setup.kind === 'digits' ? 'number' : 'colours'}</h2>
            {advice && !isWon && <span class="badge">{count(advice.remaining, 'code')} left</span>}
          </header>
          <Turns guesser={guesser} advice={advice} flagged={diagnosis?.flagged ?? []} />
          <p class="visually-hidden" role="status">
            {advice?.guess && `Guess ${history.length + 1}: ${advice.guess}`}
          </p>
        </div>
        <div class="pad">
          {isReplying ? (
            <ReplyPad guesser={guesser} guess={advice?.guess ?? null} />
          ) : diagnosis ? (
            <Mistake guesser={guesser} diagnosis={diagnosis} />
          ) : (
            <div class="result">
              <h3>Got it in {countGuesses(history.length)}</h3>
            </div>
          )}
          <div class="tools">
            <Button icon={RotateCcw} class={isWon ? 'primary' : undefined} once onClick={playAgain}>
              New game
            </Button>
          </div>
        </div>
      </section>
      <Thoughts guesser={guesser} advice={advice} />
    </div>
  );
}
