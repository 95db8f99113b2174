import { checkChoice, checkObject, isList } from '../checks.js';
import type { Node } from '../engine/node.js';
import { at, BullsError, quote } from '../error.js';
import { rankGreedily } from './greedy.js';
import { emptyParts, largestPart, missingBits, sumOfSquares, type Measure } from './measures.js';
import {
  defineStrategy,
  NodeSituation,
  type Choice,
  type Move,
  type Strategy,
  type StrategyRequest,
} from './strategy.js';

/** The name of one of our strategies. */
export type StrategyName = 'expected-size' | 'entropy' | 'minimax' | 'most-parts';

function greedy(name: StrategyName, measure: Measure): Strategy {
  return defineStrategy(name, (node, request) => rankGreedily(node, measure, request));
}

/** Our strategies by name, for a menu or for your own strategy to fall back on. */
export const strategies: Readonly<Record<StrategyName, Strategy>> = {
  'expected-size': /* @__PURE__ */ greedy('expected-size', sumOfSquares),
  entropy: /* @__PURE__ */ greedy('entropy', missingBits),
  minimax: /* @__PURE__ */ greedy('minimax', largestPart),
  'most-parts': /* @__PURE__ */ greedy('most-parts', emptyParts),
};

export function findStrategy(strategy: unknown = 'expected-size'): Strategy {
  if (typeof (strategy as Partial<Strategy> | null)?.choose === 'function')
    return strategy as Strategy;
  const names = Object.keys(strategies) as StrategyName[];
  return strategies[checkChoice('strategy', strategy, names, 'invalid-strategy')];
}

/** Asks any strategy for its guesses, and checks them. */
export function consult(strategy: Strategy, node: Node, request: StrategyRequest): Move[] {
  const answer = strategy.choose(new NodeSituation(node), request);
  return at(
    `Strategy ${quote(strategy.name)}`,
    () => {
      const choices: unknown = typeof answer === 'string' ? [{ guess: answer }] : answer;
      if (!isList(choices) || choices.length === 0) {
        throw new BullsError('invalid-strategy', 'It gave no guess.');
      }
      return choices.slice(0, request.count).map((choice) => {
        const { guess, exact, total } = checkObject('A choice', choice) as Partial<Choice>;
        return { guess: node.space.read(guess), exact: exact !== false, total };
      });
    },
    'invalid-strategy',
  );
}
