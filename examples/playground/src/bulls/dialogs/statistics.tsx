import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bind, Figures, Segmented } from '../../shell/controls.js';
import { Dialog } from '../../shell/dialog.js';
import { count } from '../../shell/words.js';
import { guessLimit, nameSetup } from '../setup.js';
import { currentGame, sessions } from '../state/current.js';
import { settings } from '../state/settings.js';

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
          {...bind(shown)}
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
        {isDaily && <p class="muted small">Win on days in a row to build a streak.</p>}
      </div>
    </Dialog>
  );
}
