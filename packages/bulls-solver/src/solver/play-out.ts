import type { Node } from '../engine/node.js';
import { invalid, quote } from '../error.js';
import { MAX_TURNS } from '../position/position.js';
import { consult } from '../strategies/consult.js';
import type { Move, Strategy, StrategyRequest } from '../strategies/strategy.js';

/** Every position that a strategy reaches from `root`, with its move there, depth first. */
export function* playOut(
  root: Node,
  strategy: Strategy,
  request: StrategyRequest,
  isWanted: (node: Node) => boolean = () => true,
): Generator<{ node: Node; move: Move }> {
  const open = [root];
  for (let node = open.pop(); node; node = open.pop()) {
    if (node.played.length - root.played.length >= MAX_TURNS) {
      throw invalid(
        `Strategy ${quote(strategy.name)} has not won after ${MAX_TURNS} guesses.`,
        'invalid-strategy',
      );
    }
    const [move] = consult(strategy, node, request);
    yield { node, move };
    // Most positions are the last of their game, and splitting them would only make garbage.
    if (node.secrets.length === 1 && node.secrets[0] === move.guess) continue;
    open.push(...node.children(move.guess).filter(isWanted));
  }
}
