import type { Node } from '../engine/node.js';
import { afterGuess } from '../search/floors.js';
import type { Scanner, Steps } from '../search/scanner.js';
import type { CostSearch } from '../search/search.js';
import { greedyTree } from './greedy-tree.js';
import { joinTrees, keyOf, type PlayTree } from './tree.js';

/** Writes out plans. A search keeps costs and no moves, but with those in memory the moves are quick to find. */
export class Planner {
  constructor(
    private readonly search: CostSearch,
    private readonly scanner: Scanner,
  ) {}

  *bestTree(node: Node, depth: number): Steps<PlayTree> {
    const { search } = this;
    // Games that are past the limit are lost, and are played on only to make the plan whole.
    if (depth <= 0) return yield* greedyTree(this.scanner, node);
    if (node.secrets.length <= 2 || depth === 1) {
      return yield* this.treeAfter(node, node.secrets[0], depth);
    }
    const bound = (yield* search.total(node, depth, Infinity)) + 1;
    for (const { guess, floor } of yield* search.contenders(node, depth, bound)) {
      if (floor < bound && (yield* search.totalAfter(node, guess, depth, bound)) < bound) {
        return yield* this.treeAfter(node, guess, depth);
      }
    }
    throw new Error('No guess reaches the cost that the search found.');
  }

  *treeAfter(node: Node, guess: number, depth: number): Steps<PlayTree> {
    const next: Record<string, PlayTree> = {};
    for (const child of node.children(guess)) {
      next[keyOf(child)] = yield* this.bestTree(child, afterGuess(depth));
    }
    return joinTrees(node.space.write(guess), node.secrets.length, next);
  }
}
