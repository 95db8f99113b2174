// Branch and bound for the fewest losses: the candidates that are not found within the depth.
//
// As in search.ts, a result under the bound is exact, and any other is a lower bound. Losses are far
// cheaper to settle than totals, since the first plan that loses nothing ends the search.
import type { Node } from '../engine/node.js';
import { atLeast, boundOf, exactly, isExact, type Fact } from './fact.js';
import { keyOf, remember, type Memory } from './memory.js';
import type { Contender, Scanner, Steps } from './scanner.js';
import type { CostSearch } from './search.js';

/** The cost is the number of losses. */
export class LossSearch implements CostSearch {
  constructor(
    private readonly scanner: Scanner,
    private readonly memory: Memory,
  ) {}

  *total(node: Node, depth: number, bound: number): Steps<number> {
    const size = node.secrets.length;
    if (size <= depth) return 0;
    if (depth <= 1) return size - depth;

    const key = keyOf('lost', depth, node);
    let fact = this.memory.get(key) ?? atLeast(this.scanner.lossFloorsAt(depth).whole[size]);
    if (!isExact(fact) && boundOf(fact) < bound) {
      fact = yield* this.#tryGuesses(node, depth, boundOf(fact), bound);
      remember(this.memory, key, fact);
    }
    return boundOf(fact);
  }

  *totalAfter(node: Node, guess: number, depth: number, bound: number): Steps<number> {
    const floors = this.scanner.lossFloorsAt(depth - 1).whole;
    const children = yield* this.scanner.partition(node, guess);
    let lost = children.reduce((sum, { secrets }) => sum + floors[secrets.length], 0);
    // The largest parts lose most, so they are the likeliest to refute the guess.
    for (const child of children.sort((a, b) => b.secrets.length - a.secrets.length)) {
      if (lost >= bound) break;
      const lostByOthers = lost - floors[child.secrets.length];
      lost = lostByOthers + (yield* this.total(child, depth - 1, bound - lostByOthers));
    }
    return lost;
  }

  contenders(node: Node, depth: number, bound: number): Steps<Contender[]> {
    return this.scanner.lossContenders(node, depth, bound);
  }

  /** The losses of a position if they are under `bound`. They are known to be at least `floor`. */
  *#tryGuesses(node: Node, depth: number, floor: number, bound: number): Steps<Fact> {
    const { scanner } = this;
    let best: number;
    if (depth === 2) {
      // The last guess wins for one candidate of each part, so a floor is the losses themselves.
      best = yield* scanner.lowestLossFloor(node, depth, bound);
    } else if (floor === 0 && (yield* this.totalAfter(node, node.secrets[0], depth, 1)) === 0) {
      // With guesses to spare any candidate will do, which saves listing the contenders.
      best = 0;
    } else {
      best = bound;
      for (const contender of yield* this.contenders(node, depth, bound)) {
        if (best <= floor) break;
        if (contender.floor >= best) continue;
        best = Math.min(best, yield* this.totalAfter(node, contender.guess, depth, best));
      }
    }
    return best < bound ? exactly(best) : atLeast(bound);
  }
}
