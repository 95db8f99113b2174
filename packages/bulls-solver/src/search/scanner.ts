// The part of a search that looks one move ahead, and where nearly all of its time goes.
import { familiesOf, type Family } from '../engine/families.js';
import { BIT, largestPart, missingBits } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import type { Space } from '../engine/space.js';
import { SCAN_OVERHEAD, Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { atLeast, exactly, type Fact } from './fact.js';
import { afterGuess, IMPOSSIBLE, sumOver, tabulateFloors, type Floors } from './floors.js';

/** Work that yields when `pauseAt` is passed. The caller may then resume it or drop it. */
export type Steps<T> = Generator<undefined, T, undefined>;

/** A guess, and a lower bound on its total. */
export interface Contender {
  readonly guess: number;
  readonly floor: number;
}

/** The work of rating a contender and sorting it in. */
const CONTENDER_WORK = 8 * SCAN_OVERHEAD;

export class Scanner {
  /** The work spent so far, at about one unit for a guess scored against a secret. */
  work = 0;
  pauseAt = Infinity;
  readonly #families: readonly Family[];
  readonly #splitter: Splitter;
  readonly #floors: (Floors | undefined)[] = [];

  constructor(
    readonly space: Space,
    private readonly maxSize: number,
  ) {
    this.#families = familiesOf(space);
    this.#splitter = new Splitter(space);
  }

  get mustPause(): boolean {
    return this.work > this.pauseAt;
  }

  floorsAt(depth: number): Floors {
    this.#floors[depth] ??= tabulateFloors(this.space.length, this.maxSize, depth);
    return this.#floors[depth];
  }

  /** The lowest floor of any guess. It is the total if that guess leaves no more than pairs. */
  *lowestFloor({ secrets, played }: Node, depth: number): Steps<Fact> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const floors = this.floorsAt(afterGuess(depth));
    const idealForCandidate = floors.afterMiss[size - 1];
    const idealForOthers = floors.afterMiss[size];
    let best = IMPOSSIBLE;
    let largest = size;
    const consider = (guess: number): void => {
      const floor = sumOver(floors.whole, splitter.split(guess));
      if (floor < best || (floor === best && largest > 2)) {
        best = floor;
        largest = largestPart(splitter.sizes);
      }
      this.work += size + SCAN_OVERHEAD;
    };

    // Candidates come first: a good one often beats all that a guess which cannot win could do.
    splitter.load(secrets);
    for (let i = 0; i < size && best > idealForCandidate; i++) {
      splitter.chooseFamily(secrets[i]);
      this.work += size + SCAN_OVERHEAD;
      consider(secrets[i]);
    }
    if (best > idealForOthers) {
      const symmetry = new Symmetry(this.space, played, secrets);
      for (const family of this.#families) {
        if (!symmetry.usesLowestSymbols(family.head)) continue;
        if (this.#familyFloor(family, size, floors, 0) >= best) continue;
        for (const guess of family.members()) {
          if (symmetry.usesLowestSymbols(guess)) consider(guess);
        }
        if (best <= idealForOthers) break;
        if (this.mustPause) yield;
      }
    }
    const floor = Math.min(size + best, IMPOSSIBLE);
    return largest > 2 ? atLeast(floor) : exactly(floor);
  }

  /**
   * The distinct guesses whose floor is under `bound`, the most promising first. Their order
   * depends on the candidates alone, so a tie falls the same way whatever is in memory.
   */
  *contenders({ secrets, played }: Node, depth: number, bound: number): Steps<Contender[]> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const floors = this.floorsAt(afterGuess(depth));
    const symmetry = new Symmetry(this.space, played, secrets);
    const found: (Contender & { estimate: number })[] = [];
    splitter.load(secrets);
    for (const family of this.#families) {
      if (!symmetry.usesLowestSymbols(family.head)) continue;
      if (size + this.#familyFloor(family, size, floors, 1) >= bound) continue;
      for (const guess of family.members()) {
        if (!symmetry.usesLowestSymbols(guess)) continue;
        const sizes = splitter.split(guess);
        const floor = size + sumOver(floors.whole, sizes);
        const tellsNothing = floor > size && largestPart(sizes) === size;
        if (floor < bound && !tellsNothing && symmetry.isLowest(guess)) {
          found.push({ guess, floor, estimate: missingBits(sizes) + floor * BIT });
          this.work += CONTENDER_WORK;
        }
        this.work += size + SCAN_OVERHEAD;
        if (this.mustPause) yield;
      }
    }
    return found.sort((a, b) => a.estimate - b.estimate || a.guess - b.guess);
  }

  /** A floor on what any member leaves to do, given that `wins` candidates may be found by it. */
  #familyFloor({ head }: Family, size: number, { split }: Floors, wins: number): number {
    const { shared } = this.#splitter;
    this.#splitter.chooseFamily(head);
    this.work += size + SCAN_OVERHEAD;
    const all = shared.length - 1;
    // Candidates that share `count` symbols with a guess can differ only in bulls: from 0 to
    // `count`, or if they share all and do not win, to two fewer.
    let floor = split[all - 1][Math.max(0, shared[all] - wins)];
    for (let count = 0; count < all; count++) floor += split[count + 1][shared[count]];
    return floor;
  }
}
