// The best play under a limit on the guesses: the fewest losses, and then the least total, in which
// a lost game counts the guesses that it was allowed. One cost holds both.
import type { Node } from '../engine/node.js';
import { IMPOSSIBLE } from './floors.js';
import { LossSearch } from './losses.js';
import { keyOf, remember } from './memory.js';
import type { Contender, Steps } from './scanner.js';
import type { CostSearch, Search } from './search.js';

/** The cost of a lost game, which outweighs any total. A cost under it is a plain total. */
export const LOSS = IMPOSSIBLE;

/** A cost, taken apart. */
export function readCost(cost: number): { lost: number; total: number } {
  return { lost: Math.floor(cost / LOSS), total: cost % LOSS };
}

export class MostWinsSearch implements CostSearch {
  /** Settles the losses alone. */
  readonly losses: LossSearch;

  /** `search` settles the totals of the positions in which nothing is lost. */
  constructor(private readonly search: Search) {
    this.losses = new LossSearch(search.scanner, search.memory);
  }

  *total(node: Node, depth: number, bound: number): Steps<number> {
    const lost = yield* this.losses.total(node, depth, lossBound(node, bound));
    if (lost === 0) return yield* this.search.total(node, depth, bound);
    if (lost * LOSS >= bound) return lost * LOSS;
    if (depth <= 1) return lost * LOSS + depth * node.secrets.length;

    const key = keyOf('cost', depth, node);
    const known = this.search.memory.get(key);
    if (known !== undefined) return known;
    let best = (lost + 1) * LOSS;
    for (const { guess, floor } of yield* this.contenders(node, depth, best)) {
      if (floor < best) best = Math.min(best, yield* this.totalAfter(node, guess, depth, best));
    }
    remember(this.search.memory, key, best);
    return best;
  }

  *totalAfter(node: Node, guess: number, depth: number, bound: number): Steps<number> {
    const lost = yield* this.losses.totalAfter(node, guess, depth, lossBound(node, bound));
    if (lost === 0) return yield* this.search.totalAfter(node, guess, depth, Math.min(bound, LOSS));
    if (lost * LOSS >= bound) return lost * LOSS;
    let cost = node.secrets.length;
    for (const child of node.children(guess)) cost += yield* this.total(child, depth - 1, Infinity);
    return cost;
  }

  *contenders(node: Node, depth: number, bound: number): Steps<Contender[]> {
    if (bound <= LOSS) return yield* this.search.contenders(node, depth, bound);
    const { secrets } = node;
    const contenders = yield* this.losses.contenders(node, depth, lossBound(node, bound));
    return contenders.map(({ guess, floor }) => {
      // Every game that this guess does not win takes a second guess, if there is one.
      const secondGuesses = secrets.length - (secrets.includes(guess) ? 1 : 0);
      return { guess, floor: floor * LOSS + secrets.length + (depth > 1 ? secondGuesses : 0) };
    });
  }
}

/** The fewest losses that put a cost out of `bound`. No plan loses more than every candidate. */
function lossBound({ secrets }: Node, bound: number): number {
  return Math.min(Math.ceil(bound / LOSS), secrets.length + 1);
}
