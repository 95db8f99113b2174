// Practice games have no date to tell them apart, so their record holds counts, not results.
import { checkInteger, isList, wrongType } from '../checks.js';
import { MAX_TURNS } from '../position/position.js';
import type { Game } from './game.js';
import type { StatisticsSummary } from './statistics.js';
import { checkStored, FORMATS, readJson, writeJson } from './stored.js';
import { checkGameOrView, type GameView } from './view.js';
import { summarizeWins } from './wins.js';

/** A player's record of practice games, as plain data. Keep one for each set of rules. */
export interface PracticeStatistics {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-practice';
  /** Its version. */
  readonly version: 1;
  /** `wins[0]` counts the wins in one guess, and so on. */
  readonly wins: readonly number[];
  /** The games that were lost or given up. */
  readonly losses: number;
  /** The secret and the guesses of the last game, so that a reload does not count it again. */
  readonly last: string;
}

const MAX_GAMES = 1_000_000_000;

/** The record of a new player. */
export function createPracticeStatistics(): PracticeStatistics {
  return { format: FORMATS.practice, version: 1, wins: [], losses: 0, last: '' };
}

/** Adds a finished practice game. Any other game, or the last one once more, changes nothing. */
export function recordPracticeGame(
  practice: PracticeStatistics,
  game: Game | GameView,
): PracticeStatistics {
  const checked = checkPractice(practice);
  const { mode, status, secret, history } = checkGameOrView(game);
  const last = [secret, ...history.map(({ guess }) => guess)].join();
  if (mode !== 'practice' || status === 'playing' || last === checked.last) return practice;
  if (status === 'lost') return { ...checked, losses: checked.losses + 1, last };
  const wins = [...checked.wins];
  while (wins.length < history.length) wins.push(0);
  wins[history.length - 1]++;
  return { ...checked, wins, last };
}

/** The figures for a statistics screen. */
export function summarizePracticeStatistics(
  practice: PracticeStatistics,
): Pick<StatisticsSummary, 'played' | 'won' | 'mean' | 'histogram'> {
  const { wins, losses } = checkPractice(practice);
  const summary = summarizeWins(wins);
  return { played: summary.won + losses, ...summary };
}

/** Reads a saved record. A damaged one, or that of a later version, is refused with the cause. */
export function parsePracticeStatistics(text: string): PracticeStatistics {
  return checkPractice(readJson('practice', text));
}

/** Writes the record as JSON, which every later version will read. */
export function formatPracticeStatistics(practice: PracticeStatistics): string {
  return writeJson(checkPractice(practice));
}

function checkPractice(value: unknown): PracticeStatistics {
  return checkStored('practice', value, ({ wins, losses, last }) => {
    if (!isList(wins)) throw wrongType('wins', 'a list', wins);
    if (typeof last !== 'string') throw wrongType('last', 'a string', last);
    checkInteger('wins.length', wins.length, 0, MAX_TURNS);
    return {
      format: FORMATS.practice,
      version: 1,
      wins: Array.from(wins, (games) => checkInteger('wins', games, 0, MAX_GAMES)),
      losses: checkInteger('losses', losses, 0, MAX_GAMES),
      last,
    };
  });
}
