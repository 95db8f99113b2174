import { calendarDate, summarizeStatistics, type Statistics } from '@kit/bulls-solver/game';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { Figures } from '../parts/figures.js';
import { nameSetup } from '../setup.js';
import { today } from '../state/clock.js';
import { openStatistics } from '../state/statistics.js';
import { dailyGuesses } from '../state/table.js';
import { count, describeDate } from '../words.js';
import type { SetupDialogProps } from './rules.js';

const RECENT_DAYS = 14;
const DAY_MS = 86_400_000;

export function StatisticsDialog({ setup, onClose }: SetupDialogProps): JSX.Element {
  const statistics = openStatistics(setup).value;
  const summary = summarizeStatistics(statistics, today.value);
  const { played, won, mean, histogram } = summary;
  const rows = Math.max(histogram.length, dailyGuesses(setup));
  const most = Math.max(1, ...histogram);
  return (
    <Dialog title={`Daily statistics · ${nameSetup(setup)}`} onClose={onClose}>
      <div class="stack">
        <Figures
          of={{
            Played: played,
            Won: played > 0 ? `${Math.round((100 * won) / played)}%` : '–',
            Average: mean?.toFixed(1) ?? '–',
            Streak: summary.streak,
            Best: summary.longestStreak,
          }}
        />
        <h3>Wins by number of guesses</h3>
        <ol class="histogram">
          {Array.from({ length: rows }, (_, index) => {
            const wins = histogram.at(index) ?? 0;
            const isToday = summary.today?.won && summary.today.guesses === index + 1;
            return (
              <li key={index}>
                <span class="number">{index + 1}</span>
                <span class={isToday ? 'wins today' : 'wins'} style={{ '--share': wins / most }} />
                <span>
                  {wins > 0 && count(wins, 'win')}
                  {isToday && ', with today'}
                </span>
              </li>
            );
          })}
        </ol>
        <h3>The last two weeks</h3>
        <RecentDays statistics={statistics} />
        <p class="muted small">Win on days in a row to build a streak. Only daily puzzles count.</p>
      </div>
    </Dialog>
  );
}

function RecentDays({ statistics: { days } }: { readonly statistics: Statistics }): JSX.Element {
  const dates = Array.from({ length: RECENT_DAYS }, (_, index) =>
    calendarDate(Date.parse(today.value) - (RECENT_DAYS - 1 - index) * DAY_MS, 'UTC'),
  );
  return (
    <div class="recent-days">
      {dates.map((date) => {
        const result = date in days ? days[date] : null;
        const outcome = result ? (result.won ? `won in ${result.guesses}` : 'lost') : 'not played';
        const label = `${describeDate(date)}: ${outcome}`;
        return (
          <span
            key={date}
            class={result?.won ? 'won' : undefined}
            role="img"
            aria-label={label}
            title={label}
          >
            <small>
              {describeDate(date).slice(0, 2)} {Number(date.slice(8))}
            </small>
            {result ? (result.won ? result.guesses : '×') : '·'}
          </span>
        );
      })}
    </div>
  );
}
