import { checkInteger, checkKeys, checkSeed } from '../checks.js';
import type { Space } from '../engine/space.js';
import { findStrategy, type StrategyName } from '../strategies/built-in.js';
import type { Strategy, StrategyRequest } from '../strategies/strategy.js';

/** How the solver picks its guesses. */
export interface SolverOptions {
  /** Default: `optimal` for the classic game and Mastermind, otherwise `expected-size`. */
  readonly strategy?: StrategyName | Strategy;
  /** The budget of a move, at about one unit for a guess scored against a secret. Default 10,000,000. */
  readonly maxWork?: number;
  /** Varies the play of `optimal`, at no cost, and of `consistent`. Without it, nothing is random. */
  readonly seed?: string | number;
}

const DEFAULT_WORK = 10_000_000;

/** Checks the options, which may also hold `otherKeys`. */
export function readOptions(
  options: SolverOptions,
  space: Space,
  otherKeys: readonly string[] = [],
): { strategy: Strategy; request: StrategyRequest } {
  checkKeys('Options', options, ['strategy', 'maxWork', 'seed', ...otherKeys]);
  const { strategy, maxWork = DEFAULT_WORK, seed } = options;
  return {
    strategy: findStrategy(strategy, space),
    request: {
      count: 1,
      maxWork: checkInteger('maxWork', maxWork, 1),
      seed: seed === undefined ? seed : checkSeed(seed),
    },
  };
}
