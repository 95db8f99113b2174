import { checkInteger, checkKeys, checkSeed, isList, wrongType } from '../checks.js';
import type { Space } from '../engine/space.js';
import { MAX_TURNS, type Position } from '../position/position.js';
import { checkBook, type Book } from '../strategies/book.js';
import { findStrategy, type StrategyName } from '../strategies/built-in.js';
import { DEFAULT_WORK, type Strategy, type StrategyRequest } from '../strategies/strategy.js';

/** How the solver picks its guesses. */
export interface SolverOptions {
  /** Default: `optimal` with a limit, a book or marks for each place, otherwise `expected-size`. */
  readonly strategy?: StrategyName | Strategy;
  /**
   * The guesses that the whole game may take. The solver then aims at the best chance to finish in
   * time, and after that at the fewest guesses. Default: the game's own; `Infinity` lifts it.
   */
  readonly maxGuesses?: number;
  /** Your own books for `optimal`, tried before the built-in ones. Those of other rules are ignored. */
  readonly books?: readonly Book[];
  /** The budget of a move, at about one unit for a guess scored against a secret. Default 10,000,000. */
  readonly maxWork?: number;
  /** Varies the play of `optimal`, at no cost, and of `consistent`. Without it, nothing is random. */
  readonly seed?: string | number;
}

/** Checks the options, which may also hold `otherKeys`. `position` may be a game with a limit. */
export function readOptions(
  options: SolverOptions,
  space: Space,
  otherKeys: readonly string[] = [],
  position?: Position,
): { strategy: Strategy; request: StrategyRequest } {
  const keys = ['strategy', 'maxWork', 'seed', 'maxGuesses', 'books', ...otherKeys];
  checkKeys('options', options, keys);
  const { maxWork = DEFAULT_WORK, seed, maxGuesses = limitOf(position), books } = options;
  const request = {
    count: 1,
    maxWork: checkInteger('maxWork', maxWork, 1),
    seed: seed === undefined ? seed : checkSeed(seed),
    ...(checkInteger('maxGuesses', maxGuesses, 1) < Infinity && { maxGuesses }),
    ...(books !== undefined && { books: checkBooks(books) }),
  };
  return { strategy: findStrategy(options.strategy, space, request), request };
}

/** A game that was given no limit has `MAX_TURNS` for one. */
function limitOf(position?: Position & { readonly maxGuesses?: unknown }): number {
  const limit = position?.maxGuesses;
  const isLimit = typeof limit === 'number' && Number.isInteger(limit) && limit > 0;
  return isLimit && limit < MAX_TURNS ? limit : Infinity;
}

function checkBooks(books: unknown): readonly Book[] {
  if (isList(books)) return books.map(checkBook);
  throw wrongType('books', 'a list of books', books);
}
