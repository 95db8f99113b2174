import type { Advice } from '@kit/bulls-solver';
import { Pencil, TriangleAlert } from 'lucide-preact';
import type { JSX } from 'preact';
import { Button } from '../../shell/controls.js';
import { waiting } from '../coach/client.js';
import { Code, Score } from '../parts/code.js';
import { useCurrentInView } from '../parts/hooks.js';
import { describeSetup } from '../setup.js';
import type { Guesser } from '../state/guesser.js';
import { focusReply } from './reply-pad.js';

interface TurnsProps {
  readonly guesser: Guesser;
  readonly advice: Advice | undefined;
  /** The turns whose replies are wrong. */
  readonly flagged: readonly number[];
}

export function Turns({ guesser, advice, flagged }: TurnsProps): JSX.Element {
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
