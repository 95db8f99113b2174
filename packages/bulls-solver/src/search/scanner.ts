// The part of a search that looks one move ahead, and where nearly all of its time goes.
import { familiesOf, type Family } from '../engine/families.js';
import type { Node } from '../engine/node.js';
import type { Space } from '../engine/space.js';
import { SCAN_OVERHEAD, Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { BIT, largestPart, missingBits } from '../strategies/measures.js';
import { below, IMPOSSIBLE, sumOver, tabulateFloors } from './floors.js';

/** Work that yields when `pauseAt` is passed. The caller may then resume it or drop it. */
export type Steps<T> = Generator<undefined, T, undefined>;

/** A lower bound on a total and whether it is the total itself, as bound * 2 + exact. */
export type Fact = number;

/** A guess, and a lower bound on its total. */
export interface Contender {
  readonly guess: number;
  readonly floor: number;
}

export class Scanner {
  work = 0;
  pauseAt = Infinity;
  readonly #families: readonly Family[];
  readonly #splitter: Splitter;
  readonly #floors: (Int32Array[] | undefined)[] = [];

  constructor(
    readonly space: Space,
    private readonly maxSize: number,
  ) {
    this.#families = familiesOf(space);
    this.#splitter = new Splitter(space);
  }

  floorsAt(depth: number): Int32Array[] {
    return (this.#floors[depth] ??= tabulateFloors(this.space.length, this.maxSize, depth));
  }

  /** The lowest floor of any guess. It is the total if that guess leaves no more than pairs. */
  *lowestFloor({ secrets, played }: Node, depth: number): Steps<Fact> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const floors = this.floorsAt(below(depth));
    const afterMiss = floors[floors.length - 1];
    let best = IMPOSSIBLE;
    let largest = size;
    const consider = (guess: number): void => {
      const floor = sumOver(floors[1], splitter.split(guess));
      if (floor < best || (floor === best && largest > 2)) {
        best = floor;
        largest = largestPart(splitter.sizes);
      }
      this.work += size + SCAN_OVERHEAD;
    };

    // Candidates come first: a good one often beats all that a guess which cannot win could do.
    splitter.load(secrets);
    for (let i = 0; i < size && best > afterMiss[size - 1]; i++) {
      splitter.chooseFamily(secrets[i]);
      this.work += size + SCAN_OVERHEAD;
      consider(secrets[i]);
    }
    if (best > afterMiss[size]) {
      const symmetry = new Symmetry(this.space, played, secrets);
      for (const family of this.#families) {
        if (!symmetry.isTidy(family.head)) continue;
        if (this.#familyFloor(family, size, floors, 0) >= best) continue;
        for (const guess of family.members()) if (symmetry.isTidy(guess)) consider(guess);
        if (best <= afterMiss[size]) break;
        if (this.work > this.pauseAt) yield;
      }
    }
    return Math.min(size + best, IMPOSSIBLE) * 2 + (largest > 2 ? 0 : 1);
  }

  /**
   * The distinct guesses whose floor is under `bound`, the most promising first. Their order
   * depends on the candidates alone, so a tie falls the same way whatever is in memory.
   */
  *contenders({ secrets, played }: Node, depth: number, bound: number): Steps<Contender[]> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const floors = this.floorsAt(below(depth));
    const symmetry = new Symmetry(this.space, played, secrets);
    const found: (Contender & { estimate: number })[] = [];
    splitter.load(secrets);
    for (const family of this.#families) {
      if (!symmetry.isTidy(family.head)) continue;
      if (size + this.#familyFloor(family, size, floors, 1) >= bound) continue;
      for (const guess of family.members()) {
        if (!symmetry.isTidy(guess)) continue;
        const sizes = splitter.split(guess);
        const floor = size + sumOver(floors[1], sizes);
        const tellsNothing = floor > size && largestPart(sizes) === size;
        if (floor < bound && !tellsNothing && symmetry.isLowest(guess)) {
          found.push({ guess, floor, estimate: missingBits(sizes) + floor * BIT });
          this.work += 8 * SCAN_OVERHEAD;
        }
        if ((this.work += size + SCAN_OVERHEAD) > this.pauseAt) yield;
      }
    }
    return found.sort((a, b) => a.estimate - b.estimate || a.guess - b.guess);
  }

  /** A floor on what any member leaves to do, given that `wins` candidates may be found by it. */
  #familyFloor(
    { head }: Family,
    size: number,
    floors: readonly Int32Array[],
    wins: number,
  ): number {
    const { shared } = this.#splitter;
    this.#splitter.chooseFamily(head);
    this.work += size + SCAN_OVERHEAD;
    const all = shared.length - 1;
    // Candidates that share `count` symbols with a guess can differ only in bulls: from 0 to
    // `count`, or if they share all and do not win, to two fewer.
    let floor = floors[all - 1][Math.max(0, shared[all] - wins)];
    for (let count = 0; count < all; count++) floor += floors[count + 1][shared[count]];
    return floor;
  }
}
