// The bridge between strategies, which speak in text, and the engine, which works in numbers.
import { checkObject, isList } from '../checks.js';
import type { Node } from '../engine/node.js';
import type { Space } from '../engine/space.js';
import { at, invalid, quote } from '../error.js';
import { memoize } from '../memoize.js';
import { splitOf } from '../position/candidates.js';
import { checkPosition, nodeOf, positionOf } from '../position/position.js';
import { guessesLeft, keepWinners } from './limit.js';
import type { Choice, Move, Situation, Strategy, StrategyRequest } from './strategy.js';

type Rank = (node: Node, request: StrategyRequest) => Move[];

// What stands behind our own `choose` functions and situations, which spares the trip through text.
const ranks = /* @__PURE__ */ new WeakMap<Strategy['choose'], Rank>();
const nodes = /* @__PURE__ */ new WeakMap<Situation, Node>();

/** Makes a strategy of a function that works in the engine's numbers. */
export function defineStrategy(name: string, rank: Rank): Strategy {
  const choose: Strategy['choose'] = (situation, request) => {
    const node = nodes.get(situation) ?? nodeOf(checkPosition(situation));
    checkObject('request', request);
    return rank(node, request).map((move) => ({ ...move, guess: node.space.write(move.guess) }));
  };
  ranks.set(choose, rank);
  return Object.freeze({ name, choose });
}

/** Asks any strategy for its guesses. Whatever it answers, the last guess of a game can win. */
export function consult(strategy: Strategy, node: Node, request: StrategyRequest): Move[] {
  const rank = ranks.get(strategy.choose);
  const moves = rank ? rank(node, request) : consultCallers(strategy, node, request);
  return guessesLeft(node, request) === 1 ? keepWinners(node, moves, request.count) : moves;
}

/** Asks a strategy of the caller's own, and checks its answer. */
function consultCallers(strategy: Strategy, node: Node, request: StrategyRequest): Move[] {
  const answer = strategy.choose(situationOf(node), request);
  // An async strategy is refused below. Its own failure must not end the process as well.
  if (answer instanceof Promise) answer.catch(() => undefined);
  return at(
    'in-field',
    { name: `Strategy ${quote(strategy.name)}` },
    () => {
      const choices: unknown = typeof answer === 'string' ? [{ guess: answer }] : answer;
      if (!isList(choices) || choices.length === 0) {
        throw invalid('It must give a guess, or a list of { guess }.');
      }
      return choices.map((choice) => {
        const { guess, exact, total, won } = checkObject('choice', choice) as Partial<Choice>;
        return { guess: node.space.read(guess), exact: exact !== false, total, won };
      });
    },
    'invalid-strategy',
  );
}

/** A plain object, so that a strategy may spread it or take it apart. */
function situationOf(node: Node): Situation {
  const { space, secrets } = node;
  let candidates: string[] | undefined;
  const situation: Situation = {
    ...positionOf(node),
    get candidates() {
      return (candidates ??= secrets.map((secret) => space.write(secret)));
    },
    get guesses() {
      return guessesOf(space);
    },
    split: (guess) => splitOf(node, space.read(guess)),
  };
  nodes.set(situation, node);
  return situation;
}

const guessesOf = /* @__PURE__ */ memoize((space: Space) =>
  Object.freeze(space.guesses.map((guess) => space.write(guess))),
);
