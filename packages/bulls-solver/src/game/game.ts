import { checkChoice, checkInteger, checkSeed, isList } from '../checks.js';
import { invalid, refusal } from '../error.js';
import { checkMarks, type Mark } from '../position/marks.js';
import { checkPosition, isWon, MAX_TURNS, nodeOf, type Position } from '../position/position.js';
import { tidyCode } from '../rules/code.js';
import { formatReply } from '../rules/reply.js';
import { score } from '../rules/score.js';
import { dayNumber } from './calendar.js';
import { checkStored, FORMATS, type Fields } from '../stored.js';

/**
 * Who keeps the secret.
 * - `practice`: it is drawn from a seed, or given.
 * - `daily`: it follows from the date, or the host sets it; the result counts for the streak.
 * - `dodging`: the host settles on none, and gives the true reply that leaves the most.
 */
export type GameMode = 'practice' | 'daily' | 'dodging';

/** A game against a host, as plain data. It is a `Position` too, so the solver and coach take it. */
export interface Game extends Position {
  /** The name of the stored format. */
  readonly format: 'kit/bulls-game';
  /** Its version. */
  readonly version: 2;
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

/** What a player may know of a game at any time. */
export type Progress = Omit<Game, 'format' | 'version' | 'seed' | 'secret'>;

export const MODES: readonly GameMode[] = ['practice', 'daily', 'dodging'];
const MAX_HINTS = 1_000_000;

/** Checks a game that a caller passed, and names the two things that are easily taken for one. */
export function checkGame(value: unknown): Game {
  const { format, history } = Object(value) as Fields;
  if (format === FORMATS.view) {
    throw invalid(
      'This needs the game itself, and got a view, which has no secret. Call it where the game is kept.',
      'invalid-save',
    );
  }
  if (format === undefined && isList(history)) {
    throw invalid(
      'This needs a game from createGame or parseGame, and got only rules and a history. ' +
        'addTurn, undoTurn and editReply give such a position; to take a guess back, keep the game from before it.',
      'invalid-save',
    );
  }
  return readGame(value);
}

export function readGame(value: unknown): Game {
  return checkStored('game', value, (fields) => {
    const progress = checkProgress(fields);
    const seed = fields.seed === null ? null : checkSeed(fields.seed);
    const isOpen = progress.mode === 'dodging' && progress.status === 'playing';
    const secret = isOpen ? null : tidyCode(fields.secret, progress.rules, 'secret');
    checkReplies(progress, secret);
    return { format: FORMATS.game, version: 2, ...progress, seed, secret };
  });
}

export function checkProgress(fields: Fields): Progress {
  const { rules, history } = checkPosition(fields);
  const turns = history.length;
  const mode = checkChoice('mode', fields.mode, MODES);
  const status = checkChoice('status', fields.status, ['playing', 'won', 'lost'] as const);
  const maxGuesses = checkInteger('maxGuesses', fields.maxGuesses, Math.max(1, turns), MAX_TURNS);
  if (mode === 'daily') dayNumber(fields.date);
  if (!isList(fields.hints) || fields.hints.length !== turns + 1) {
    throw refusal('invalid-save', 'stored-hints-miscounted', { count: turns + 1 });
  }
  const isOverdue = status === 'playing' && turns === maxGuesses;
  if (isOverdue || isWon({ rules, history }) !== (status === 'won')) {
    throw refusal('invalid-save', 'stored-false-status', { status });
  }
  return {
    mode,
    rules,
    date: mode === 'daily' ? (fields.date as string) : null,
    maxGuesses,
    status,
    history,
    notes: checkMarks(fields.notes, rules),
    hints: Array.from(fields.hints, (steps) => checkInteger('hints', steps, 0, MAX_HINTS)),
  };
}

/** Every reply must be true of the secret or, while a dodging host has none, of some code. */
function checkReplies(position: Position, secret: string | null): void {
  if (secret === null) {
    if (nodeOf(position).secrets.length > 0) return;
    throw refusal('invalid-save', 'stored-no-secret-fits', {});
  }
  for (const [index, { guess, reply }] of position.history.entries()) {
    if (formatReply(score(secret, guess, position.rules)) !== formatReply(reply)) {
      throw refusal('invalid-save', 'stored-false-reply', { turn: index + 1 });
    }
  }
}

/** The steps of hints taken in a whole game. */
export function countHints({ hints }: Progress): number {
  return hints.reduce((sum, steps) => sum + steps);
}

export function checkPlaying<T extends Progress>(game: T): T {
  if (game.status === 'playing') return game;
  throw refusal('game-over', 'game-ended', { status: game.status });
}
