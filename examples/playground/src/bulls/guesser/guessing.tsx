import type { Advice } from '@kit/bulls-solver';
import { OPPONENTS, type OpponentName } from '@kit/bulls-solver/game';
import { Pencil, RotateCcw, TriangleAlert, Undo2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { coach, useAnswer } from '../coach/client.js';
import { Code, Prose, Score } from '../parts/code.js';
import { Confirm } from '../parts/confirm.js';
import { isWide, useCurrentInView } from '../parts/hooks.js';
import { SplitChart } from '../review/chart.js';
import { describeSetup } from '../setup.js';
import type { Guesser } from '../state/guesser.js';
import { choose, settings } from '../state/settings.js';
import { capitalize, count } from '../words.js';
import { Mistake } from './mistake.js';
import { focusReply, ReplyPad } from './reply-pad.js';
import './guessing.css';

interface Props {
  readonly guesser: Guesser;
  readonly advice: Advice | undefined;
}

/** A game in which the page guesses. */
export function Guessing({ guesser }: { readonly guesser: Guesser }): JSX.Element {
  const { seed, history, editing } = guesser.round.value;
  const { opponent } = settings.value;
  const [isRestarting, setRestarting] = useState(false);
  const advice = useAnswer<Advice>(
    () => coach.nextGuess(guesser.position, opponent, seed),
    [history, opponent, seed],
  );
  const isWon = advice?.status === 'won';
  const isStuck = advice?.status === 'contradiction';
  const mistake = isStuck && <Mistake guesser={guesser} suspects={advice.suspects} />;
  return (
    <div class="columns">
      <section class="panel table live" aria-label="Game">
        <header class="heading">
          <h2>I guess your {guesser.setup.kind === 'digits' ? 'number' : 'colours'}</h2>
          {advice && !isWon && <span class="badge">{count(advice.remaining, 'code')} left</span>}
        </header>
        <Turns guesser={guesser} advice={advice} />
        <p class="visually-hidden" role="status">
          {advice?.guess && `Guess ${history.length + 1}: ${advice.guess}`}
        </p>
        {editing !== null || !(isWon || isStuck) ? (
          <ReplyPad guesser={guesser} guess={advice?.guess ?? null} />
        ) : isWon ? (
          <div class="result" role="status">
            <h3>Got it in {count(history.length, 'guess', 'guesses')}</h3>
          </div>
        ) : (
          mistake
        )}
        <div class="tools">
          <button
            type="button"
            aria-disabled={history.length === 0}
            onClick={() => {
              guesser.undo();
            }}
          >
            <Undo2 /> Undo
          </button>
          <button
            type="button"
            class={isWon ? 'primary' : undefined}
            onClick={() => {
              if (isWon || history.length === 0) guesser.restart();
              else setRestarting(true);
            }}
          >
            <RotateCcw /> New game
          </button>
        </div>
      </section>
      <Thoughts guesser={guesser} advice={advice} />
      {isRestarting && (
        <Confirm
          action="Start again"
          consequence="The replies that you have given will be gone."
          onConfirm={() => {
            guesser.restart();
          }}
          onClose={() => {
            setRestarting(false);
          }}
        />
      )}
    </div>
  );
}

function Turns({ guesser, advice }: Props): JSX.Element {
  const { rules, setup } = guesser;
  const { history, editing } = guesser.round.value;
  const ref = useCurrentInView(`${history.length} ${editing ?? ''} ${advice?.status ?? ''}`);
  const suspects = advice?.status === 'contradiction' ? advice.suspects : [];
  return (
    <div class="board answered" ref={ref} style={{ '--length': rules.length }}>
      <ol aria-label="Guesses">
        {history.map(({ guess, reply }, index) => {
          const turn = index + 1;
          const isSuspect = suspects.some((suspect) => suspect.turn === turn);
          const isWin = advice?.status === 'won' && turn === history.length;
          const looks = [isSuspect && 'suspect', turn === editing && 'current', isWin && 'won'];
          return (
            <li key={turn} class={['turn', ...looks.filter(Boolean)].join(' ')}>
              <span class="number">{turn}</span>
              <Code code={guess} rules={rules} />
              <button
                type="button"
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
              </button>
            </li>
          );
        })}
      </ol>
      {editing === null && (!advice || advice.status === 'open') && (
        <div class="turn current" id="question">
          <span class="number">{history.length + 1}</span>
          {advice ? <Code code={advice.guess} rules={rules} /> : <span class="thinking" />}
          <span class="score">{advice ? 'Is this it?' : 'Thinking…'}</span>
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

function Thoughts({ guesser, advice }: Props): JSX.Element {
  const otherwise = {
    won: 'That was your secret. Try me with another.',
    contradiction: 'No code fits all your replies, so I have nothing left to guess.',
  };
  return (
    <section class="panel stack" aria-labelledby="thoughts">
      <h2 id="thoughts">Your opponent</h2>
      <label class="field">
        My level, and my average in the classic game
        <select
          value={settings.value.opponent}
          onChange={({ currentTarget }) => {
            choose({ opponent: currentTarget.value as OpponentName });
          }}
        >
          {Object.values(OPPONENTS).map(({ name, mean }) => (
            <option key={name} value={name}>
              {capitalize(name)}: {mean.toFixed(2)} guesses
            </option>
          ))}
        </select>
      </label>
      <p class="muted small">
        {isWide.value && 'Type the bulls, then the cows, then Enter. '}Press any earlier reply to
        change it. If one is mistaken, I will point at it once no code fits.
      </p>
      <h3>My reasoning</h3>
      <p>
        {advice?.status === 'open' ? (
          <>
            I play <Code code={advice.guess} rules={guesser.rules} inline />.{' '}
            <Prose text={advice.reason.text} rules={guesser.rules} />
          </>
        ) : advice ? (
          otherwise[advice.status]
        ) : (
          'Thinking…'
        )}
      </p>
      {advice?.status === 'open' && advice.remaining > 1 && (
        <SplitChart name="My guess" split={advice} rules={guesser.rules} />
      )}
    </section>
  );
}
