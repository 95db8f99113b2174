// Branch and bound for the least total: the guesses needed, summed over all candidates.
//
// Both methods take a bound. A result under it is the total; any other is a lower bound, and shows
// only that the bound cannot be beaten. Nearly every guess is a bad one, so the aim is to refute it
// cheaply, by raising the floors of its parts in stages until their sum reaches the bound.
import type { Node } from '../engine/node.js';
import { atLeast, boundOf, exactly, isExact, type Fact } from './fact.js';
import { afterGuess, IMPOSSIBLE } from './floors.js';
import { keyOf, remember, type Memory } from './memory.js';
import type { Contender, Scanner, Steps } from './scanner.js';

/** Finds the least cost of positions, with `depth` guesses left. */
export interface CostSearch {
  /** The cost of a position under the best play. */
  total(node: Node, depth: number, bound: number): Steps<number>;
  /** The cost of a position if `guess` is played first. */
  totalAfter(node: Node, guess: number, depth: number, bound: number): Steps<number>;
  /** The guesses that might cost less than `bound`, the most promising first. */
  contenders(node: Node, depth: number, bound: number): Steps<Contender[]>;
}

/** The candidates that give one reply to the guess on trial. */
interface Part {
  readonly node: Node;
  /** How far its total is likely to lie above its floor, relative to the other parts. */
  readonly weight: number;
  floor: number;
  /** Whether the floor is known to be the total. */
  isSolved: boolean;
}

/**
 * The gap is what the floors of the parts must still gain to reach the bound. Each stage asks more
 * of a part than the last, and costs more:
 * - `look`: none of the gap, which takes only a look one move ahead.
 * - `share`: its share of the gap, by weight, which is far cheaper to prove than a total.
 * - `all`: the whole gap. A part that cannot rise so far ends up solved.
 */
const STAGES = ['look', 'share', 'all'] as const;
type Stage = (typeof STAGES)[number];

/** Above this size, trying each candidate for a floor costs more than it saves. */
const MAX_SCANNED = 400;

/** The cost is the total, or `IMPOSSIBLE` if some game would pass the depth. */
export class Search implements CostSearch {
  constructor(
    readonly scanner: Scanner,
    readonly memory: Memory = new Map(),
  ) {}

  *total(node: Node, depth: number, bound = IMPOSSIBLE): Steps<number> {
    return boundOf(yield* this.#raiseFloor(node, depth, Math.min(bound, IMPOSSIBLE)));
  }

  *totalAfter(node: Node, guess: number, depth: number, bound = IMPOSSIBLE): Steps<number> {
    const { scanner } = this;
    const size = node.secrets.length;
    const depthOfParts = afterGuess(depth);
    const floors = scanner.floorsAt(depthOfParts).whole;
    const children = yield* scanner.partition(node, guess);
    let parts = children.map((child) => createPart(child, floors));
    let total = parts.reduce((sum, { floor }) => sum + floor, size);

    for (const stage of STAGES) {
      // The largest part gains most from a look. A wide gap closes only if some part cannot keep to
      // the depth, and that is likeliest of the largest too. Otherwise the largest goes last, when
      // the others have narrowed the gap for it.
      const isGapWide = bound - total > size / 4;
      parts = parts
        .filter(({ isSolved }) => !isSolved)
        .sort(stage === 'look' || isGapWide ? largestFirst : smallestFirst);
      let weightLeft = parts.reduce((sum, { weight }) => sum + weight, 0);
      for (const part of parts) {
        if (total >= bound) return total;
        const rise = Math.ceil((bound - total) * shareOfGap(stage, part.weight / weightLeft));
        const fact = yield* this.#raiseFloor(part.node, depthOfParts, part.floor + rise);
        total += boundOf(fact) - part.floor;
        part.floor = boundOf(fact);
        part.isSolved = isExact(fact);
        weightLeft -= part.weight;
      }
    }
    return total;
  }

  contenders(node: Node, depth: number, bound: number): Steps<Contender[]> {
    return this.scanner.contenders(node, depth, bound);
  }

  /** Raises the floor of a position until it is the total or reaches `bound`. */
  *#raiseFloor(node: Node, depth: number, bound: number): Steps<Fact> {
    const { scanner, memory } = this;
    const size = node.secrets.length;
    const key = keyOf('total', depth, node);
    const known = memory.get(key);
    let fact = known;
    if (size > MAX_SCANNED) fact ??= atLeast(scanner.floorsAt(depth).whole[size]);
    fact ??= yield* scanner.lowestFloor(node, depth);

    // Iterative deepening: a loose bound lets every guess in, so tighter ones are tried first.
    let step = 2 + Math.floor(size / 4);
    while (!isExact(fact) && boundOf(fact) < bound) {
      const floor = boundOf(fact);
      fact = yield* this.#tryGuesses(node, depth, floor, Math.min(bound, floor + step));
      step *= 4;
    }
    if (fact !== known) remember(memory, key, fact);
    return fact;
  }

  /** The total of a position if it is under `bound`. It is known to be at least `floor`. */
  *#tryGuesses(node: Node, depth: number, floor: number, bound: number): Steps<Fact> {
    let best = bound;
    for (const contender of yield* this.scanner.contenders(node, depth, bound)) {
      if (best <= floor) break;
      if (contender.floor >= best) continue;
      best = Math.min(best, yield* this.totalAfter(node, contender.guess, depth, best));
    }
    // No plan within the depth costs more than that depth for every secret.
    if (best > depth * node.secrets.length) return atLeast(IMPOSSIBLE);
    return best < bound ? exactly(best) : atLeast(best);
  }
}

function createPart(node: Node, floors: Int32Array): Part {
  const size = node.secrets.length;
  // One or two candidates are simply guessed in turn, which meets their floor.
  return { node, weight: size * size, floor: floors[size], isSolved: size <= 2 };
}

function largestFirst(a: Part, b: Part): number {
  return b.weight - a.weight;
}

function smallestFirst(a: Part, b: Part): number {
  return a.weight - b.weight;
}

function shareOfGap(stage: Stage, shareOfWeight: number): number {
  if (stage === 'look') return 0;
  return stage === 'share' ? shareOfWeight : 1;
}
