import type { Split } from '../position/candidates.js';
import type { Position } from '../position/position.js';
import type { Book } from './book.js';

/** The budget of a move, unless the caller gives one. */
export const DEFAULT_WORK = 10_000_000;

/** A way to pick the next guess. Pass your own wherever the name of a strategy goes. */
export interface Strategy {
  /** What results call it. */
  readonly name: string;
  /**
   * Gives a guess, or several with the best first. It is asked only while the game is open and a
   * secret fits, and must give the same answer to the same arguments.
   */
  readonly choose: (situation: Situation, request: StrategyRequest) => string | readonly Choice[];
}

/** A position, with what a strategy needs to know about it. The lists are made on first use. */
export interface Situation extends Position {
  /** The secrets that fit, lowest first. */
  readonly candidates: readonly string[];
  /** Every guess that the rules allow, lowest first. */
  readonly guesses: readonly string[];
  /** How a guess would divide the candidates. */
  readonly split: (guess: string) => Split;
}

/** What the caller asks of a strategy. */
export interface StrategyRequest {
  /** How many guesses are wanted, at most. */
  readonly count: number;
  /** The budget: about one unit for each guess scored against a secret. */
  readonly maxWork: number;
  /** The caller's seed, if any. */
  readonly seed?: string;
  /** The guesses that the whole game may take, if there is a limit. */
  readonly maxGuesses?: number;
  /** The caller's books, if any. */
  readonly books?: readonly Book[];
}

/** A guess, and what the strategy knows about it. */
export interface Choice {
  /** The guess. */
  readonly guess: string;
  /** False if the budget cut the strategy short. Default true. */
  readonly exact?: boolean;
  /** The guesses still needed, this one included, summed over all candidates. */
  readonly total?: number;
  /** Under a limit, how many of the candidates will be found in time. */
  readonly won?: number;
}

/** A `Choice` in the engine's numbers. */
export type Move = Omit<Choice, 'guess'> & { readonly guess: number; readonly exact: boolean };
