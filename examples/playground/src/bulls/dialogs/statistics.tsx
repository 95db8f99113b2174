import type { Statistics } from '@kit/bulls-solver/game';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../../shell/dialog.js';
import { count } from '../../shell/numbers.js';
import { Segmented } from '../../shell/controls.js';
import { Figures } from '../parts/figures.js';
import { guessLimit, nameSetup } from '../setup.js';
import { daysAgo } from '../state/clock.js';
import { currentGame, sessions } from '../state/current.js';
import { settings } from '../state/settings.js';
import { describeDate } from '../words.js';

const RECENT_DAYS = 14;

export function StatisticsDialog(): JSX.Element {
  const shown = useSignal<'daily' | 'practice'>(
    settings.peek().mode === 'practice' ? 'practice' : 'daily',
  );
  const isDaily = shown.value === 'daily';
  const { setup } = currentGame();
  const { results } = sessions.value;
  const { streak, longestStreak, today } = results.daily.value;
  const { played, won, mean, histogram } = results[shown.value].value;
  const rows = Math.max(histogram.length, guessLimit(setup));
  const most = Math.max(1, ...histogram);
  return (
    <Dialog title={`Statistics · ${nameSetup(setup)}`}>
      <div class="stack statistics">
        <Segmented
          label="Games"
          options={{ daily: 'Daily', practice: 'Practice' }}
          value={shown.value}
          onChange={(games) => (shown.value = games)}
        />
        <Figures
          of={{
            Played: played,
            Won: played > 0 ? `${Math.round((100 * won) / played)}%` : '–',
            Average: mean?.toFixed(1) ?? '–',
            ...(isDaily && { Streak: streak, Best: longestStreak }),
          }}
        />
        <h3>Wins by number of guesses</h3>
        <ol class="histogram">
          {Array.from({ length: rows }, (_, index) => {
            const wins = histogram.at(index) ?? 0;
            const isToday = isDaily && today?.won && today.guesses === index + 1;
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
        {isDaily && (
          <>
            <h3>The last two weeks</h3>
            <RecentDays days={results.days.value} />
            <p class="muted small">Win on days in a row to build a streak.</p>
          </>
        )}
      </div>
    </Dialog>
  );
}

function RecentDays({ days }: Pick<Statistics, 'days'>): JSX.Element {
  const dates = Array.from({ length: RECENT_DAYS }, (_, index) => daysAgo(RECENT_DAYS - 1 - index));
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
