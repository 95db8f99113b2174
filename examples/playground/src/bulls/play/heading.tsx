import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { count } from '../../shell/numbers.js';
import { positionOf, useAnswer } from '../coach/client.js';
import { Code } from '../parts/code.js';
import { DailyTable } from '../state/daily.js';
import { DuelTable } from '../state/duel.js';
import type { Table } from '../state/table.js';
import { describeDate } from '../words.js';
import { NewDay } from './daily.js';

const TITLES = { daily: 'Daily', practice: 'Practice', dodging: 'Dodging host', duel: 'Duel' };

export function Heading({ table }: { readonly table: Table }): JSX.Element {
  const { mode, rules, isPlaying } = table;
  const { date, history, maxGuesses } = table.game;
  return (
    <>
      <header class="heading">
        <h2>{date === null ? TITLES[mode] : describeDate(date)}</h2>
        {table instanceof DailyTable && <Streak days={table.summary.streak} />}
        {table instanceof DuelTable && (
          <span class="muted small">
            Yours is <Code code={table.rivalGame.secret ?? ''} rules={rules} inline />
          </span>
        )}
        {mode === 'dodging' && isPlaying && <Hideouts table={table} />}
        {isPlaying && (
          <span class="badge">
            Guess {Math.min(history.length + 1, maxGuesses)}
            {table.hasLimit && `/${maxGuesses}`}
          </span>
        )}
      </header>
      {table instanceof DailyTable && isPlaying && <NewDay table={table} />}
    </>
  );
}

function Streak({ days }: { readonly days: number }): JSX.Element | null {
  if (days === 0) return null;
  return (
    <span class="badge streak" role="img" aria-label={`Streak: ${count(days, 'day')}`}>
      <Flame /> {days}
    </span>
  );
}

/** How cornered the dodging host is. */
function Hideouts({ table: { game } }: { readonly table: Table }): JSX.Element | null {
  const left = useAnswer((coach) => coach.countCandidates(positionOf(game)), [game.history]);
  return left === undefined ? null : <span class="badge">{count(left, 'code')} left</span>;
}
