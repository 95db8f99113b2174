import { summarizeStatistics } from '@kit/bulls-solver/game';
import { Flame } from 'lucide-preact';
import type { JSX } from 'preact';
import { coach, useAnswer } from '../coach/client.js';
import { today } from '../state/clock.js';
import { openStatistics } from '../state/statistics.js';
import type { Table } from '../state/table.js';
import { count, describeDate } from '../words.js';

export function Heading({ table }: { readonly table: Table }): JSX.Element {
  const { mode, date, status, history, maxGuesses } = table.game.value;
  const title = mode === 'dodging' ? 'Dodging host' : 'Practice';
  return (
    <>
      <header class="heading">
        <h2>{date === null ? title : describeDate(date)}</h2>
        {mode === 'daily' && <Streak table={table} />}
        {mode === 'dodging' && status === 'playing' && <Hideouts table={table} />}
        {status === 'playing' && (
          <span class="badge">
            Guess {history.length + 1}
            {mode === 'daily' && `/${maxGuesses}`}
          </span>
        )}
      </header>
      {date !== null && date !== today.value && (
        <div class="callout new-day" role="status">
          <p>
            A new puzzle is out.
            {status === 'playing' && ' This one still counts if you finish it first.'}
          </p>
          <button
            type="button"
            onClick={() => {
              table.restart();
            }}
          >
            Play today’s
          </button>
        </div>
      )}
    </>
  );
}

function Streak({ table }: { readonly table: Table }): JSX.Element | null {
  const { streak } = summarizeStatistics(openStatistics(table.setup).value, today.value);
  if (streak === 0) return null;
  return (
    <span class="badge streak" role="img" aria-label={`Streak: ${count(streak, 'day')}`}>
      <Flame /> {streak}
    </span>
  );
}

/** How cornered the dodging host is. */
function Hideouts({ table }: { readonly table: Table }): JSX.Element | null {
  const { rules, history } = table.game.value;
  const left = useAnswer(() => coach.countCandidates({ rules, history }), [history]);
  return left === undefined ? null : <span class="badge">{count(left, 'code')} left</span>;
}
