import type { Advice } from '@kit/bulls-solver';
import { Pencil, RotateCcw, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Button } from '../../shell/controls.js';
import { reveal } from '../../shell/focus.js';
import { count } from '../../shell/words.js';
import { useAnswer, waiting } from '../coach/client.js';
import { Code, Score } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import { describeSetup } from '../setup.js';
import type { Guesser } from '../state/guesser.js';
import { countGuesses } from '../words.js';
import { diagnose, Mistake } from './mistake.js';
import { focusReply, ReplyPad } from './reply-pad.js';
import { Thoughts } from './thoughts.js';
import './guessing.css';

/** A game in which the page guesses. */
export function Guessing({ guesser }: { readonly guesser: Guesser }): JSX.Element {
  const { seed, opponent, history, editing } = guesser.round;
  const advice = useAnswer<Advice>(
    (coach) => coach.nextGuess(guesser.position, opponent, seed),
    [history, opponent, seed],
  );
  const isWon = advice?.status === 'won';
  const diagnosis = advice?.status === 'contradiction' ? diagnose(guesser, advice.suspects) : null;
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
          {isReplying && <ReplyPad guesser={guesser} guess={advice?.guess} />}
          {!isReplying && diagnosis && <Mistake guesser={guesser} {...diagnosis} />}
          {!isReplying && isWon && (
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

interface TurnsProps {
  readonly guesser: Guesser;
  readonly advice: Advice | undefined;
  /** The turns whose replies are wrong. */
  readonly flagged: readonly number[];
}

function Turns({ guesser, advice, flagged }: TurnsProps): JSX.Element {
  const { rules, setup } = guesser;
  const { history, editing } = guesser.round;
  const ref = useCurrentInView(`${history.length} ${editing ?? ''} ${advice?.status ?? ''}`);
  return (
    <div class="board answered" ref={ref} style={{ '--length': rules.length }}>
      <ol aria-label="Guesses">
        {history.map(({ guess, reply }, index) => {
          const turn = index + 1;
          const isSuspect = flagged.includes(turn);
          const isWin = advice?.status === 'won' && turn === history.length;
          const looks = [isSuspect && 'suspect', turn === editing && 'current', isWin && 'won'];
          return (
            <li key={turn} class={['turn', ...looks.filter(Boolean)].join(' ')}>
              <span class="number">{turn}</span>
              <Code code={guess} rules={rules} marks={reply.places} />
              <Button
                class="plain"
                title="Change this reply"
                onClick={() => {
                  guesser.edit(turn);
                  requestAnimationFrame(focusReply);
                }}
              >
                <span class="visually-hidden">
                  Change reply {turn}
                  {isSuspect && ', which may be wrong'}:{' '}
                </span>
                <Score reply={reply} length={rules.length} />
                {isSuspect ? <TriangleAlert /> : <Pencil />}
              </Button>
            </li>
          );
        })}
      </ol>
      {editing === null && (!advice || advice.status === 'open') && (
        <div class="turn current" id="question">
          <span class="number">{history.length + 1}</span>
          {advice ? <Code code={advice.guess} rules={rules} /> : <span class="thinking" />}
          <span class="score">{advice ? 'Is this it?' : waiting('Thinking…')}</span>
        </div>
      )}
      {history.length === 0 && (
        <div class="welcome">
          <p>
            <strong class="task">Think of {describeSetup(setup)}.</strong>
          </p>
          <p>
            Keep the secret to yourself, and count my bulls (right, and in place) and cows (right,
            but out of place).
          </p>
        </div>
      )}
    </div>
  );
}
