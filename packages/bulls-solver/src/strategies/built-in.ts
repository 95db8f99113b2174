import { checkChoice } from '../checks.js';
import type { Space } from '../engine/space.js';
import { rankCandidates } from './consistent.js';
import { defineStrategy } from './consult.js';
import { rankInTime } from './limit.js';
import { findBooks } from './look-up.js';
import {
  fewParts,
  largestPart,
  missingBits,
  sumOfSquares,
  type Measure,
} from '../engine/measures.js';
import { rankOptimally } from './optimal.js';
import type { Strategy, StrategyRequest } from './strategy.js';

/** The name of one of our strategies. */
export type StrategyName =
  'optimal' | 'expected-size' | 'entropy' | 'minimax' | 'most-parts' | 'consistent';

function greedy(name: StrategyName, measure: Measure): Strategy {
  return defineStrategy(name, (node, request) => rankInTime(node, measure, request));
}

/** Our strategies by name, for a menu or for your own strategy to fall back on. */
export const STRATEGIES: Readonly<Record<StrategyName, Strategy>> = /* @__PURE__ */ Object.freeze({
  optimal: /* @__PURE__ */ defineStrategy('optimal', rankOptimally),
  'expected-size': /* @__PURE__ */ greedy('expected-size', sumOfSquares),
  entropy: /* @__PURE__ */ greedy('entropy', missingBits),
  minimax: /* @__PURE__ */ greedy('minimax', largestPart),
  'most-parts': /* @__PURE__ */ greedy('most-parts', fewParts),
  consistent: /* @__PURE__ */ defineStrategy('consistent', rankCandidates),
});

/** True of `optimal` under any name, such as that of the perfect opponent. */
export function playsOptimally({ choose }: Strategy): boolean {
  return choose === STRATEGIES.optimal.choose;
}

export function findStrategy(
  strategy: Partial<Strategy> | string | null | undefined,
  space: Space,
  request: StrategyRequest,
): Strategy {
  if (strategy === undefined) {
    const { rules } = space;
    // Elsewhere the positions stay too large for a search to pay.
    const searchPays =
      request.maxGuesses !== undefined ||
      rules.feedback === 'places' ||
      findBooks(rules, request).length > 0;
    return searchPays ? STRATEGIES.optimal : STRATEGIES['expected-size'];
  }
  const isCallersOwn = typeof strategy === 'object' && typeof strategy?.choose === 'function';
  if (isCallersOwn) return strategy as Strategy;
  const names = Object.keys(STRATEGIES) as StrategyName[];
  return STRATEGIES[checkChoice('strategy', strategy, names, 'invalid-strategy')];
}
