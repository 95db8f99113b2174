// What only the daily puzzle shows.
import { dailySecret, type DailyResult } from '@kit/bulls-solver/game';
import { RotateCcw } from 'lucide-preact';
import type { JSX } from 'preact';
import { reveal } from '../../shell/focus.js';
import { ask } from '../../shell/question.js';
import { Code } from '../parts/code.js';
import { Figures } from '../parts/figures.js';
import { countdown, today } from '../state/clock.js';
import type { DailyTable } from '../state/daily.js';
import { choose } from '../state/settings.js';
import { countGuesses, describeDate } from '../words.js';

async function playToday(table: DailyTable): Promise<void> {
  const { date, game, isUnderWay } = table;
  const question = {
    title: `Leave the puzzle of ${describeDate(date)}?`,
    body:
      game.history.length > 0
        ? 'It will count as played and lost, which ends a streak.'
        : 'Your notes and hints for it will be gone, and a day left out ends a streak.',
    yes: 'Leave it',
    no: 'Finish it first',
  };
  if (isUnderWay && !(await ask(question))) return;
  if (table.date === date) table.restart();
  reveal('#entry', { focus: true });
}

/** Says so, if the puzzle on the table is not today's. */
export function NewDay({ table }: { readonly table: DailyTable }): JSX.Element | null {
  if (table.isToday) return null;
  return (
    <div class="callout new-day" role="status">
      <p>
        {table.date < today.value ? 'A new puzzle is out.' : 'Today has another puzzle.'}
        {table.isPlaying && ' This one still counts if you finish it first.'}
      </p>
      <button type="button" onClick={() => void playToday(table)}>
        Play today’s
      </button>
    </div>
  );
}

export function DailyFigures({ table }: { readonly table: DailyTable }): JSX.Element {
  const { streak, longestStreak, today: result } = table.summary;
  const next = result ? countdown.value : 'Now';
  return <Figures of={{ Streak: streak, 'Best streak': longestStreak, 'Next puzzle': next }} />;
}

export function KeepPractising(): JSX.Element {
  return (
    <button
      type="button"
      onClick={() => {
        choose({ mode: 'practice' });
        reveal('#entry', { focus: true });
      }}
    >
      <RotateCcw /> Keep practising
    </button>
  );
}

interface RecordedProps {
  readonly table: DailyTable;
  readonly result: DailyResult;
}

/** Today's puzzle, which was played before and whose guesses are no longer kept. */
export function Recorded({ table, result: { won, guesses } }: RecordedProps): JSX.Element {
  return (
    <section class="panel table recorded" aria-label="Game">
      <header class="heading">
        <h2>{describeDate(today.value)}</h2>
      </header>
      <div class="result">
        <h3>
          You {won ? 'won this one in' : 'lost this one after'} {countGuesses(guesses)}
        </h3>
        <p class="reveal">
          The secret was{' '}
          <Code code={dailySecret(today.value, table.rules)} rules={table.rules} inline />
        </p>
        <DailyFigures table={table} />
        <div class="row">
          <KeepPractising />
        </div>
      </div>
    </section>
  );
}
