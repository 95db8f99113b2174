// A record holds each result under a key of its own, never a total, so two records merge by union.
import { checkChoice, checkInteger, checkObject, isList, wrongType } from '../checks.js';
import { at, quote } from '../error.js';
import { MAX_TURNS } from '../position/position.js';
import { hashText } from '../rules/hash.js';
import { dayNumber } from './calendar.js';
import { countHints, type Game, type Progress } from './game.js';
import { checkStored, FORMATS, hasFormat, readJson, writeJson, type Fields } from '../stored.js';
import { checkGameOrView, type GameView } from './view.js';

/** How a game ended. */
export interface DailyResult {
  /** Whether the secret was found. */
  readonly won: boolean;
  /** The guesses made. */
  readonly guesses: number;
  /** The steps of hints taken. */
  readonly hints: number;
}

/** A player's results, as plain data. Keep one record for each set of rules. */
export interface Statistics {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-statistics';
  /** Its version. */
  readonly version: 2;
  /** The result of each daily game, under `YYYY-MM-DD`. */
  readonly days: Readonly<Record<string, DailyResult>>;
  /** The result of each practice game, under a hash of the game, and how often it was played just so. */
  readonly practice: Readonly<Record<string, DailyResult & { readonly count: number }>>;
  /** The secret and the guesses of the last practice game, so that a reload does not count it again. */
  readonly last: string;
}

const MAX_COUNT = 1_000_000_000;

/** The statistics of a new player. */
export function createStatistics(): Statistics {
  return { format: FORMATS.statistics, version: 2, days: {}, practice: {}, last: '' };
}

/** Adds a finished daily game. Any other game, or a second one for its date, changes nothing. */
export function recordGame(statistics: Statistics, game: Game | GameView): Statistics {
  const checked = checkStatistics(statistics);
  const ended = checkGameOrView(game);
  const { date, status } = ended;
  if (date === null || status === 'playing' || date in checked.days) return statistics;
  return { ...checked, days: { ...checked.days, [date]: resultOf(ended) } };
}

/** Adds a finished practice game. Any other game, or the last one once more, changes nothing. */
export function recordPracticeGame(statistics: Statistics, game: Game | GameView): Statistics {
  const checked = checkStatistics(statistics);
  const ended = checkGameOrView(game);
  const last = [ended.secret, ...ended.history.map(({ guess }) => guess)].join();
  if (ended.mode !== 'practice' || ended.status === 'playing' || last === checked.last) {
    return statistics;
  }
  const key = keyOf(['seed' in ended ? ended.seed : null, last]);
  const count = key in checked.practice ? checked.practice[key].count + 1 : 1;
  return {
    ...checked,
    practice: { ...checked.practice, [key]: { ...resultOf(ended), count } },
    last,
  };
}

function resultOf(game: Progress): DailyResult {
  return { won: game.status === 'won', guesses: game.history.length, hints: countHints(game) };
}

function keyOf(value: unknown): string {
  return hashText(JSON.stringify(value)).slice(0, 16);
}

/**
 * The results of both records, such as those of two devices. Merging again changes nothing. Of two
 * results for one date, the better stays.
 */
export function mergeStatistics(ours: Statistics, theirs: Statistics): Statistics {
  const [a, b] = [checkStatistics(ours), checkStatistics(theirs)];
  const last = a.last || b.last;
  return { ...a, days: unite(a.days, b.days), practice: unite(a.practice, b.practice), last };
}

function unite<T extends DailyResult & { readonly count?: number }>(
  ours: Readonly<Record<string, T>>,
  theirs: Readonly<Record<string, T>>,
): Record<string, T> {
  const isBetter = (a: T, b: T): boolean =>
    ((a.count ?? 1) - (b.count ?? 1) ||
      Number(a.won) - Number(b.won) ||
      b.guesses - a.guesses ||
      b.hints - a.hints) > 0;
  const united = { ...ours };
  for (const [key, result] of Object.entries(theirs)) {
    if (!(key in ours) || isBetter(result, ours[key])) united[key] = result;
  }
  return united;
}

/** Reads saved statistics. Damaged ones, or those of a later version, are refused with the cause. */
export function parseStatistics(input: string | Uint8Array): Statistics {
  return checkStatistics(readJson('statistics', input));
}

/** Writes statistics as JSON, which every later version will read. */
export function formatStatistics(statistics: Statistics): string {
  return writeJson('statistics', checkStatistics(statistics));
}

export function checkStatistics(value: unknown): Statistics {
  if (hasFormat('practice', value)) return checkStored('practice', value, migratePractice);
  const read = (fields: Fields): Statistics => {
    // Version 1 has only `days`.
    const { days, practice = {}, last = '' } = fields;
    for (const date of Object.keys(checkObject('days', days))) dayNumber(date);
    if (typeof last !== 'string') throw wrongType('last', 'a string', last);
    return {
      ...createStatistics(),
      days: mapResults('days', days, checkResult),
      practice: mapResults('practice', practice, (result) => ({
        ...checkResult(result),
        count: checkInteger('count', result.count, 1, MAX_COUNT),
      })),
      last,
    };
  };
  return checkStored('statistics', value, read);
}

function mapResults<T>(
  name: string,
  results: unknown,
  check: (result: Fields) => T,
): Record<string, T> {
  const entries = Object.entries(checkObject(name, results)).map(([key, result]): [string, T] => [
    key,
    at('in-field', { name: quote(key) }, () => check(checkObject('result', result))),
  ]);
  return Object.fromEntries(entries);
}

function checkResult(fields: Fields): DailyResult {
  const won = checkChoice('won', fields.won, [true, false]);
  return {
    won,
    guesses: checkInteger('guesses', fields.guesses, won ? 1 : 0, MAX_TURNS),
    hints: checkInteger('hints', fields.hints, 0, MAX_COUNT),
  };
}

/** `kit/bulls-practice` holds totals. Each becomes one result, under a key that only that record gives. */
function migratePractice({ wins, losses, last }: Fields): Statistics {
  if (!isList(wins)) throw wrongType('wins', 'a list', wins);
  if (typeof last !== 'string') throw wrongType('last', 'a string', last);
  checkInteger('wins.length', wins.length, 0, MAX_TURNS);
  const counts = [losses, ...wins].map((count, guesses) =>
    checkInteger(guesses > 0 ? 'wins' : 'losses', count, 0, MAX_COUNT),
  );
  const practice = counts.flatMap((count, guesses) => {
    const result = { won: guesses > 0, guesses, hints: 0, count };
    return count > 0 ? [[keyOf([counts, last, guesses]), result] as const] : [];
  });
  return { ...createStatistics(), practice: Object.fromEntries(practice), last };
}
