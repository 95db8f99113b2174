// Only the result of each date is stored. Counts and streaks are worked out from those, so no
// clock, time zone or second tab can make them drift.
import { checkChoice, checkInteger, checkObject } from '../checks.js';
import { at } from '../error.js';
import { MAX_TURNS } from '../position/position.js';
import { dayNumber } from './calendar.js';
import { countHints, type Game } from './game.js';
import { checkStored, FORMATS, readJson, writeJson } from './stored.js';
import { checkGameOrView, type GameView } from './view.js';
import { summarizeWins } from './wins.js';

/** How the daily game of one date ended. */
export interface DailyResult {
  /** Whether the secret was found. */
  readonly won: boolean;
  /** The guesses made. */
  readonly guesses: number;
  /** The steps of hints taken. */
  readonly hints: number;
}

/** A player's record of daily games, as plain data. Keep one for each set of rules. */
export interface Statistics {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-statistics';
  /** Its version. */
  readonly version: 1;
  /** The result of each date that was played, under `YYYY-MM-DD`. */
  readonly days: Readonly<Record<string, DailyResult>>;
}

/** The figures for a statistics screen. */
export interface StatisticsSummary {
  /** The daily games that were finished. */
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

/** The statistics of a new player. */
export function createStatistics(): Statistics {
  return { format: FORMATS.statistics, version: 1, days: {} };
}

/** Adds a finished daily game. Any other game, or a second one for its date, changes nothing. */
export function recordGame(statistics: Statistics, game: Game | GameView): Statistics {
  const checked = checkStatistics(statistics);
  const ended = checkGameOrView(game);
  const { date, status, history } = ended;
  if (date === null || status === 'playing' || date in checked.days) return statistics;
  const result = {
    won: status === 'won',
    guesses: history.length,
    hints: countHints(ended),
  };
  return { ...checked, days: { ...checked.days, [date]: result } };
}

/** The figures as of `today`, given as `YYYY-MM-DD`. */
export function summarizeStatistics(statistics: Statistics, today: string): StatisticsSummary {
  const { days } = checkStatistics(statistics);
  const results = Object.values(days);
  const wins = results.filter(({ won }) => won).map(({ guesses }) => guesses);
  const histogram = new Array<number>(wins.reduce((a, b) => Math.max(a, b), 0)).fill(0);
  for (const guesses of wins) histogram[guesses - 1]++;
  return {
    played: results.length,
    ...summarizeWins(histogram),
    ...countStreaks(days, dayNumber(today)),
    today: today in days ? days[today] : null,
  };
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

/** Reads saved statistics. Damaged ones, or those of a later version, are refused with the cause. */
export function parseStatistics(input: string | Uint8Array): Statistics {
  return checkStatistics(readJson('statistics', input));
}

/** Writes statistics as JSON, which every later version will read. */
export function formatStatistics(statistics: Statistics): string {
  return writeJson(checkStatistics(statistics));
}

function checkStatistics(value: unknown): Statistics {
  return checkStored('statistics', value, (fields) => {
    const days: Record<string, DailyResult> = {};
    for (const [date, result] of Object.entries(checkObject('days', fields.days))) {
      dayNumber(date);
      days[date] = at('in-field', { name: date }, () => checkResult(result));
    }
    return { format: FORMATS.statistics, version: 1, days };
  });
}

function checkResult(value: unknown): DailyResult {
  const fields = checkObject('result', value);
  const won = checkChoice('won', fields.won, [true, false]);
  return {
    won,
    guesses: checkInteger('guesses', fields.guesses, won ? 1 : 0, MAX_TURNS),
    hints: checkInteger('hints', fields.hints, 0, 1e9),
  };
}
