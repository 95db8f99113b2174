import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { positionOf, useAnswer } from '../coach/client.js';
import { Code } from '../parts/code.js';
import type { Session } from '../state/session.js';
import { MODES } from '../state/settings.js';
import { describeDate } from '../words.js';
import { NewDay, Streak } from './daily.js';

export function Heading({ session }: { readonly session: Session }): JSX.Element {
  const { mode, rules, duel, isPlaying } = session;
  const { date, history, maxGuesses } = session.game;
  return (
    <>
      <header class="heading">
        <h2>{date === null ? MODES[mode] : describeDate(date)}</h2>
        {mode === 'daily' && <Streak />}
        {duel && (
          <span class="muted small">
            Yours is <Code code={duel.sides[1].game.secret ?? ''} rules={rules} inline />
          </span>
        )}
        {mode === 'dodging' && isPlaying && <Hideouts session={session} />}
        {isPlaying && (
          <span class="badge">
            Guess {Math.min(history.length + 1, maxGuesses)}
            {(mode === 'daily' || duel) && `/${maxGuesses}`}
          </span>
        )}
      </header>
      {mode === 'daily' && isPlaying && <NewDay />}
    </>
  );
}

/** How cornered the dodging host is. */
function Hideouts({ session: { game } }: { readonly session: Session }): JSX.Element | null {
  const left = useAnswer((coach) => coach.countCandidates(positionOf(game)), [game.history]);
  return left === undefined ? null : <span class="badge">{count(left, 'code')} left</span>;
}
