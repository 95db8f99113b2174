// Counts and streaks are worked out from the results, so no clock, time zone or second tab can make them drift.
import { dayNumber } from './calendar.js';
import { checkStatistics, type DailyResult, type Statistics } from './statistics.js';

/** The figures for a statistics screen. */
export interface StatisticsSummary {
  /** The games that were finished. */
  readonly played: number;
  /** Those that were won. */
  readonly won: number;
  /** Guesses per won game, or null without one. */
  readonly mean: number | null;
  /** `histogram[0]` counts the wins in one guess, and so on. */
  readonly histogram: readonly number[];
  /** The days won in a row. It stands through today while today is unplayed. */
  readonly streak: number;
  /** The longest streak ever. */
  readonly longestStreak: number;
  /** Today's result, or null. */
  readonly today: DailyResult | null;
}

type Totals = Pick<StatisticsSummary, 'played' | 'won' | 'mean' | 'histogram'>;

/** The figures of the daily games as of `today`, given as `YYYY-MM-DD`. */
export function summarizeStatistics(statistics: Statistics, today: string): StatisticsSummary {
  const { days } = checkStatistics(statistics);
  return {
    ...addUp(Object.values(days)),
    ...countStreaks(days, dayNumber(today)),
    today: today in days ? days[today] : null,
  };
}

/** The figures of the practice games. */
export function summarizePracticeStatistics(statistics: Statistics): Totals {
  return addUp(Object.values(checkStatistics(statistics).practice));
}

function addUp(results: readonly (DailyResult & { readonly count?: number })[]): Totals {
  const histogram: number[] = [];
  let played = 0;
  for (const { won, guesses, count = 1 } of results) {
    played += count;
    if (!won) continue;
    while (histogram.length < guesses) histogram.push(0);
    histogram[guesses - 1] += count;
  }
  const won = histogram.reduce((sum, games) => sum + games, 0);
  const guesses = histogram.reduce((sum, games, index) => sum + games * (index + 1), 0);
  return { played, won, mean: won > 0 ? guesses / won : null, histogram };
}

function countStreaks(
  days: Statistics['days'],
  today: number,
): { streak: number; longestStreak: number } {
  let streak = 0;
  let longestStreak = 0;
  let winsInARow = 0;
  let previous: number | undefined;
  for (const date of Object.keys(days).sort()) {
    const day = dayNumber(date);
    if (day - 1 !== previous) winsInARow = 0;
    winsInARow = days[date].won ? winsInARow + 1 : 0;
    longestStreak = Math.max(longestStreak, winsInARow);
    // Tomorrow counts too: a player who flew west may have played it already.
    if (Math.abs(day - today) <= 1) streak = winsInARow;
    previous = day;
  }
  return { streak, longestStreak };
}
