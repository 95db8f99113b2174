// Branch and bound for the least total: the guesses needed, summed over all candidates.
//
// Both methods take a bound. A result under it is the total; any other is a lower bound, and shows
// only that the bound cannot be beaten. Nearly every guess is a bad one, so the aim is to refute it
// cheaply, by raising the floors of its parts in stages until their sum reaches the bound.
import type { Node } from '../engine/node.js';
import { below, IMPOSSIBLE } from './floors.js';
import type { Fact, Scanner, Steps } from './scanner.js';

/** What is known of sets of candidates. The keys are the sets themselves, so none can be mistaken. */
export type Memory = Map<string, Fact>;

/** Above this size, trying each candidate for a floor costs more than it saves. */
const MAX_SCANNED = 400;
/** About 200 MB. Forgetting costs time, and never changes a total. */
const MAX_REMEMBERED = 1_000_000;

export class Search {
  constructor(
    readonly scanner: Scanner,
    private readonly memory: Memory = new Map(),
  ) {}

  /** The total of a position under the best play, with `depth` guesses left. */
  *total(node: Node, depth: number, bound = IMPOSSIBLE): Steps<number> {
    return (yield* this.#learn(node, depth, bound)) >> 1;
  }

  /** The total of a position if `guess` is played first. */
  *totalAfter(node: Node, guess: number, depth: number, bound = IMPOSSIBLE): Steps<number> {
    const { scanner } = this;
    const size = node.secrets.length;
    const bySize = scanner.floorsAt(below(depth))[1];
    let total = size;
    let parts = node.children(guess).map((child) => {
      const floor = bySize[child.secrets.length];
      total += floor;
      return { child, floor, weight: child.secrets.length ** 2, open: child.secrets.length > 2 };
    });
    if ((scanner.work += 32 * size + 2000) > scanner.pauseAt) yield;

    // Each round asks every open part to rise by some of the gap: first by none, which takes only
    // a look one move ahead; then by its share, far cheaper to prove than a total; then by all.
    for (const round of ['look', 'share', 'all']) {
      // The largest part shows most at a look, and is the likeliest not to fit a depth, which is
      // what a wide gap waits for. Otherwise it goes last, when the gap is smallest.
      const order = round === 'look' || bound - total > size / 4 ? -1 : 1;
      parts = parts.filter(({ open }) => open).sort((a, b) => order * (a.weight - b.weight));
      let weights = parts.reduce((sum, { weight }) => sum + weight, 0);
      for (const part of parts) {
        if (total >= bound) return total;
        const share = round === 'look' ? 0 : round === 'all' ? 1 : part.weight / weights;
        const fact = yield* this.#learn(
          part.child,
          below(depth),
          part.floor + Math.ceil((bound - total) * share),
        );
        total += (fact >> 1) - part.floor;
        part.floor = fact >> 1;
        part.open = fact % 2 === 0;
        weights -= part.weight;
      }
    }
    return total;
  }

  /** Raises the floor of a position until it is the total or reaches `bound`. */
  *#learn(node: Node, depth: number, bound: number): Steps<Fact> {
    const { scanner, memory } = this;
    const size = node.secrets.length;
    const key = [depth, ...node.secrets].join();
    const known = memory.get(key);
    let fact =
      known ??
      (size > MAX_SCANNED
        ? 2 * scanner.floorsAt(depth)[1][size]
        : yield* scanner.lowestFloor(node, depth));
    // A loose bound lets every guess in, so tighter ones are tried first.
    for (let step = 2 + (size >> 2); fact % 2 === 0 && fact >> 1 < bound; step *= 4) {
      const limit = Math.min(bound, (fact >> 1) + step);
      let best = limit;
      for (const { guess, floor } of yield* scanner.contenders(node, depth, limit)) {
        if (floor < best && best > fact >> 1)
          best = Math.min(best, yield* this.totalAfter(node, guess, depth, best));
      }
      // No plan within the depth costs more than that depth for every secret.
      fact = best > depth * size ? IMPOSSIBLE * 2 : best * 2 + (best < limit ? 1 : 0);
    }
    if (memory.size >= MAX_REMEMBERED) memory.clear();
    if (fact !== known) memory.set(key, fact);
    return fact;
  }
}
