import { checkChoice, checkInteger, checkSeed, isList } from '../checks.js';
import { BullsError } from '../error.js';
import { checkMarks, type Mark } from '../position/marks.js';
import { checkPosition, isWon, MAX_TURNS, nodeOf, type Position } from '../position/position.js';
import { tidyCode } from '../rules/code.js';
import { formatReply } from '../rules/reply.js';
import { score } from '../rules/score.js';
import { dayNumber } from './calendar.js';
import { checkStored, readJson } from './stored.js';

/**
 * Who keeps the secret.
 * - `practice`: it is drawn from a seed, or given.
 * - `daily`: it follows from the date, and the result counts for the statistics.
 * - `dodging`: the host settles on none, and gives the true reply that leaves the most.
 */
export type GameMode = 'practice' | 'daily' | 'dodging';

/** A game against a host, as plain data. It is a `Position` too, so the solver and coach take it. */
export interface Game extends Position {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-game';
  /** Its version. */
  readonly version: 1;
  /** Who keeps the secret. */
  readonly mode: GameMode;
  /** The date of a daily game, as `YYYY-MM-DD`; otherwise null. */
  readonly date: string | null;
  /** The seed that repeats this game, or null if the secret is daily or was given. */
  readonly seed: string | null;
  /** The secret. A dodging host has none until the game is over. */
  readonly secret: string | null;
  /** The guesses after which the game is lost. */
  readonly maxGuesses: number;
  /** `lost` means out of guesses, or given up. */
  readonly status: 'playing' | 'won' | 'lost';
  /** The player's own notes. */
  readonly notes: readonly Mark[];
  /** The steps of hints taken before each guess. The last entry is for the guess to come. */
  readonly hints: readonly number[];
}

export const GAME_FORMAT = 'kit/bulls-game';
export const MODES: readonly GameMode[] = ['practice', 'daily', 'dodging'];
const WHAT = 'Saved game';

/** Reads a saved game. One that is damaged, or from a later version, is refused with the cause. */
export function parseGame(input: string | Uint8Array): Game {
  return checkGame(readJson(WHAT, input));
}

/** Writes a game as JSON, which every later version will read. */
export function formatGame(game: Game): string {
  return `${JSON.stringify(checkGame(game))}\n`;
}

export function checkGame(value: unknown): Game {
  return checkStored(WHAT, GAME_FORMAT, value, (fields) => {
    const { rules, history } = checkPosition(fields);
    const mode = checkChoice('mode', fields.mode, MODES);
    const status = checkChoice('status', fields.status, ['playing', 'won', 'lost'] as const);
    if (mode === 'daily') dayNumber(fields.date);
    if (!isList(fields.hints) || fields.hints.length !== history.length + 1) {
      throw new BullsError('invalid-save', `hints must be a list of ${history.length + 1} counts.`);
    }
    const game: Game = {
      format: GAME_FORMAT,
      version: 1,
      mode,
      rules,
      date: mode === 'daily' ? (fields.date as string) : null,
      seed: fields.seed === null ? null : checkSeed(fields.seed),
      secret:
        mode === 'dodging' && status === 'playing'
          ? null
          : tidyCode(fields.secret, rules, 'secret'),
      maxGuesses: checkInteger(
        'maxGuesses',
        fields.maxGuesses,
        Math.max(1, history.length),
        MAX_TURNS,
      ),
      status,
      history,
      notes: checkMarks(fields.notes, rules),
      hints: Array.from(fields.hints, (steps) => checkInteger('A count of hints', steps, 0, 1e6)),
    };
    checkTruth(game);
    return game;
  });
}

function checkTruth(game: Game): void {
  const { rules, history, secret, status } = game;
  if (secret === null && nodeOf(game).secrets.length === 0) {
    throw new BullsError('invalid-save', 'No secret fits the replies.');
  }
  const lie = history.findIndex(
    ({ guess, reply }) =>
      secret !== null && formatReply(score(secret, guess, rules)) !== formatReply(reply),
  );
  if (lie >= 0)
    throw new BullsError('invalid-save', `Turn ${lie + 1}: The reply does not fit the secret.`);
  if (
    isWon(game) !== (status === 'won') ||
    (status === 'playing' && history.length === game.maxGuesses)
  ) {
    throw new BullsError('invalid-save', `The status "${status}" does not fit the turns.`);
  }
}
