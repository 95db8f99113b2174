// The part of a search that looks one move ahead, and where nearly all of its time goes.
import { createSplitter } from '../engine/create-splitter.js';
import type { Family } from '../engine/families.js';
import { BIT, largestPart, missingBits, tellsNothing } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import type { Space } from '../engine/space.js';
import { SCAN_OVERHEAD, type Floors, type Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { atLeast, boundOf, exactly, type Fact } from './fact.js';
import { afterGuess, IMPOSSIBLE, sumOver, tabulateFloors } from './floors.js';

/** Work that yields when `pauseAt` is passed. The caller may then resume it or drop it. */
export type Steps<T> = Generator<undefined, T, undefined>;

/** A guess, and a lower bound on its cost. */
export interface Contender {
  readonly guess: number;
  readonly floor: number;
}

/** The work of rating a contender and sorting it in. */
const CONTENDER_WORK = 8 * SCAN_OVERHEAD;
/** The work of making the parts of a guess: so much for each candidate, and so much besides. */
const PARTITION_WORK = { each: 32, fixed: 2000 };

export class Scanner {
  /** The work spent so far, at about one unit for a guess scored against a secret. */
  work = 0;
  pauseAt = Infinity;
  readonly #splitter: Splitter;
  readonly #floors: (Floors | undefined)[] = [];
  readonly #lossFloors: (Floors | undefined)[] = [];

  constructor(
    readonly space: Space,
    private readonly maxSize: number,
  ) {
    this.#splitter = createSplitter(space);
  }

  get mustPause(): boolean {
    return this.work > this.pauseAt;
  }

  /** Floors on totals. */
  floorsAt(depth: number): Floors {
    this.#floors[depth] ??= this.#tabulate((turn) => (turn > depth ? IMPOSSIBLE : turn));
    return this.#floors[depth];
  }

  /** Floors on the candidates that are not found within the depth. */
  lossFloorsAt(depth: number): Floors {
    this.#lossFloors[depth] ??= this.#tabulate((turn) => (turn > depth ? 1 : 0));
    return this.#lossFloors[depth];
  }

  /** The positions that `guess` can lead to. */
  *partition(node: Node, guess: number): Steps<Node[]> {
    this.work += PARTITION_WORK.each * node.secrets.length + PARTITION_WORK.fixed;
    if (this.mustPause) yield;
    return node.children(guess);
  }

  /** The lowest floor of any guess. It is the total if that guess leaves no more than pairs. */
  lowestFloor(node: Node, depth: number): Steps<Fact> {
    const floors = this.floorsAt(afterGuess(depth));
    return this.#findLowest(node, floors, node.secrets.length, IMPOSSIBLE);
  }

  /** The lowest floor on the losses of any guess, or `bound` if that is lower. */
  *lowestLossFloor(node: Node, depth: number, bound: number): Steps<number> {
    return boundOf(yield* this.#findLowest(node, this.lossFloorsAt(depth - 1), 0, bound));
  }

  /**
   * The distinct guesses whose floor is under `bound`, the most promising first. Their order
   * depends on the candidates alone, so a tie falls the same way whatever is in memory.
   */
  contenders(node: Node, depth: number, bound: number): Steps<Contender[]> {
    return this.#listUnder(node, this.floorsAt(afterGuess(depth)), node.secrets.length, bound);
  }

  /** Like `contenders`, with floors on the losses. */
  lossContenders(node: Node, depth: number, bound: number): Steps<Contender[]> {
    return this.#listUnder(node, this.lossFloorsAt(depth - 1), 0, bound);
  }

  #tabulate(costOf: (turn: number) => number): Floors {
    return tabulateFloors(this.space, Math.max(2, this.maxSize), costOf);
  }

  /** The floor of a guess is `guessCost` and the `floors` of its parts. */
  *#findLowest(
    { secrets, played }: Node,
    floors: Floors,
    guessCost: number,
    bound: number,
  ): Steps<Fact> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const idealForCandidate = floors.afterMiss[size - 1];
    const idealForOthers = floors.afterMiss[size];
    let best = bound;
    let largest = size;
    const consider = (guess: number): void => {
      this.work += splitter.scanWork;
      // A tie is of use if it leaves only pairs, which shows that the floor is the total.
      const limit = guessCost > 0 && largest > 2 ? best + 1 : best;
      if (splitter.quickFloor(guess, floors) >= limit) return;
      const sizes = splitter.split(guess);
      const floor = sumOver(floors.whole, sizes);
      if (floor < limit) {
        best = floor;
        largest = largestPart(sizes);
      }
    };

    // Candidates come first: a good one often beats all that a guess which cannot win could do.
    splitter.load(secrets);
    for (let i = 0; i < size && best > idealForCandidate; i++) {
      splitter.chooseFamily(secrets[i]);
      this.work += splitter.scanWork;
      consider(secrets[i]);
    }
    if (best > idealForOthers) {
      const symmetry = new Symmetry(this.space, played, secrets);
      for (const family of this.#listFamilies(symmetry)) {
        if (this.#familyFloor(family, floors, 0) >= best) continue;
        for (const guess of family.members()) {
          if (symmetry.usesLowestSymbols(guess)) consider(guess);
        }
        if (best <= idealForOthers) break;
        if (this.mustPause) yield;
      }
    }
    const floor = Math.min(guessCost + best, IMPOSSIBLE);
    return largest > 2 ? atLeast(floor) : exactly(floor);
  }

  *#listUnder(
    { secrets, played }: Node,
    floors: Floors,
    guessCost: number,
    bound: number,
  ): Steps<Contender[]> {
    const size = secrets.length;
    const splitter = this.#splitter;
    const symmetry = new Symmetry(this.space, played, secrets);
    const found: (Contender & { estimate: number })[] = [];
    splitter.load(secrets);
    for (const family of this.#listFamilies(symmetry)) {
      if (guessCost + this.#familyFloor(family, floors, 1) >= bound) continue;
      for (const guess of family.members()) {
        if (!symmetry.usesLowestSymbols(guess)) continue;
        this.work += splitter.scanWork;
        if (this.mustPause) yield;
        if (guessCost + splitter.quickFloor(guess, floors) >= bound) continue;
        const sizes = splitter.split(guess);
        const floor = guessCost + sumOver(floors.whole, sizes);
        if (floor < bound && !tellsNothing(sizes, size) && symmetry.isLowest(guess)) {
          found.push({ guess, floor, estimate: missingBits(sizes) + floor * BIT });
          this.work += CONTENDER_WORK;
        }
      }
    }
    return found.sort((a, b) => a.estimate - b.estimate || a.guess - b.guess);
  }

  #listFamilies(symmetry: Symmetry): readonly Family[] {
    this.work += this.#splitter.listingWork;
    return this.#splitter.listFamilies(symmetry);
  }

  #familyFloor({ head }: Family, floors: Floors, wins: number): number {
    this.#splitter.chooseFamily(head);
    this.work += this.#splitter.scanWork;
    return this.#splitter.familyFloor(floors, wins);
  }
}
