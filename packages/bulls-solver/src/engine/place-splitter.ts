// Splits by the marks of each place. Two candidates get the same marks from a guess exactly when they
// match it in the same places and have the same of its pegs, so those bits serve as the reply.
//
// A guess tells at most the sum of what its places tell one by one, and one that tells little cannot
// make many parts. So a family here is the guesses for which that sum is about the same.
import type { Family } from './families.js';
import { BIT, bitsOf } from './measures.js';
import { sampleOf } from './sample.js';
import type { Space } from './space.js';
import { SCAN_OVERHEAD, Splitter, type Floors } from './splitter.js';
import type { Symmetry } from './symmetry.js';

/** What a place tells is counted in whole units, so many to a bit. */
const UNITS = 256;
/** A family spans 2 ** 5 units, which is an eighth of a bit. */
const FAMILY_SHIFT = 5;
const NONE = -1;

export class PlaceSplitter extends Splitter {
  readonly listingWork: number;
  /** What each peg tells in each place, rounded up. */
  readonly #told: Int32Array;
  /** The candidates for each reply, all 0 between calls, and the replies that have any. */
  readonly #counts: Int32Array;
  readonly #replies: Int32Array;
  /** `#sizes[k]` has room for `k` parts. */
  readonly #sizes: (Int32Array | undefined)[] = [];
  readonly #starts: Int32Array;
  /** Links each guess to the next of its family, by their indexes. */
  #next = new Int32Array(0);
  #chosen = 0;

  constructor(space: Space) {
    super(space, 1);
    this.listingWork = space.length * space.size;
    this.#told = new Int32Array(space.length * space.pegCount);
    this.#counts = new Int32Array(4 ** space.length);
    this.#replies = new Int32Array(space.win + 1);
    this.#starts = new Int32Array(2 * space.length);
  }

  get scanWork(): number {
    // Twice the columns to read, and parts that have to be gathered.
    return 3 * this.size + SCAN_OVERHEAD;
  }

  override load(secrets: readonly number[]): void {
    super.load(secrets);
    const { size } = this;
    const { length, symbolCount, pegCount } = this.space;
    const { withPeg, withSymbolAt } = this.space.countUses(secrets);
    const toldBy = (a: number, b: number): number =>
      bitsOf(size) - bitsOf(a) - bitsOf(b) - bitsOf(size - a - b);
    for (let place = 0; place < length; place++) {
      for (let peg = 0; peg < pegCount; peg++) {
        const matching = withSymbolAt[(peg % symbolCount) * length + place];
        // A match implies a symbol's first peg. Of a later peg, it says nothing.
        const told =
          peg < symbolCount
            ? toldBy(matching, withPeg[peg] - matching)
            : toldBy(matching, 0) + toldBy(withPeg[peg], 0);
        this.#told[place * pegCount + peg] = Math.ceil((told * UNITS) / (size * BIT));
      }
    }
  }

  /** The families that tell most come first. */
  listFamilies(symmetry: Symmetry, maxWork = Infinity): Family[] {
    const { space } = this;
    const sample = sampleOf(space.guesses, Math.ceil(maxWork / space.length));
    const guesses = space.isListed
      ? sample
      : sample.filter((code) => symmetry.usesLowestSymbols(code));
    if (guesses.length > this.#next.length) this.#next = new Int32Array(guesses.length);
    const next = this.#next;
    // No place tells more than two bits.
    const firsts = new Int32Array(((2 * UNITS * space.length) >> FAMILY_SHIFT) + 2).fill(NONE);
    this.#link(guesses, firsts);
    const families: Family[] = [];
    for (const first of firsts.reverse()) {
      const members = (): number[] => {
        const codes: number[] = [];
        for (let index = first; index !== NONE; index = next[index]) codes.push(guesses[index]);
        return codes;
      };
      if (first !== NONE) families.push({ head: guesses[first], members });
    }
    return families;
  }

  chooseFamily(code: number): void {
    this.#chosen = code;
  }

  split(guess: number): Int32Array {
    const { columns, words, size } = this;
    const { length } = this.space;
    const counts = this.#counts;
    const replies = this.#replies;
    const starts = this.#starts;
    for (let place = 0; place < length; place++) {
      starts[2 * place] = this.placeColumn(guess, place);
      starts[2 * place + 1] = this.pegColumn(guess, place);
    }
    let parts = 0;
    for (let i = 0; i < words; i++) {
      let matches = 0;
      let pegs = 0;
      for (let column = 0; column < 2 * length; column += 2) {
        matches = (matches << 1) | columns[starts[column] + i];
        pegs = (pegs << 1) | columns[starts[column + 1] + i];
      }
      for (let left = Math.min(4, size - 4 * i); left > 0; left--) {
        const reply = ((matches & 255) << length) | (pegs & 255);
        replies[parts] = reply;
        // Counts a new part without a branch, which the processor could not predict.
        parts += (counts[reply]++ - 1) >>> 31;
        matches >>= 8;
        pegs >>= 8;
      }
    }
    const win = counts.length - 1;
    const sizes = this.#sizesFor(parts + 1);
    sizes[parts] = counts[win];
    counts[win] = 0;
    for (let part = 0; part < parts; part++) {
      sizes[part] = counts[replies[part]];
      counts[replies[part]] = 0;
    }
    return sizes;
  }

  splitAtBest(): Int32Array {
    const sizes = this.#sizesFor(this.#mostParts());
    for (let part = 0; part < sizes.length; part++) {
      sizes[part] = Math.floor((this.size + part) / sizes.length);
    }
    return sizes;
  }

  familyFloor({ whole }: Floors, wins: number): number {
    // At best each part has a candidate that is found first, and all the others come second.
    const parts = this.#mostParts();
    return (parts - wins) * whole[1] + (this.size - parts) * (whole[2] - whole[1]);
  }

  quickFloor(): number {
    return 0;
  }

  /** Chains the guesses of each family, from its entry in `firsts`. */
  #link(guesses: readonly number[], firsts: Int32Array): void {
    const { length, pegs, pegCount } = this.space;
    const told = this.#told;
    const next = this.#next;
    for (let index = guesses.length - 1; index >= 0; index--) {
      const rank = rankOf(told, pegs, guesses[index], length, pegCount);
      next[index] = firsts[rank];
      firsts[rank] = index;
    }
  }

  /** Of the splits with so many parts, one large part beside single candidates tells least. */
  #mostParts(): number {
    const { size } = this;
    const { length, pegs, pegCount } = this.space;
    const told =
      (((rankOf(this.#told, pegs, this.#chosen, length, pegCount) + 1) << FAMILY_SHIFT) *
        size *
        BIT) /
      UNITS;
    const missing = bitsOf(size) - told;
    let largest = 1;
    while (bitsOf(largest) < missing) largest++;
    return Math.min(size - largest + 1, this.space.win + 1);
  }

  #sizesFor(parts: number): Int32Array {
    return (this.#sizes[parts] ??= new Int32Array(parts));
  }
}

/** The number of a guess's family. It rises with what the guess could tell. */
function rankOf(
  told: Int32Array,
  pegs: Uint16Array,
  guess: number,
  length: number,
  pegCount: number,
): number {
  let sum = 0;
  for (let place = 0; place < length; place++)
    sum += told[place * pegCount + pegs[guess * length + place]];
  return sum >> FAMILY_SHIFT;
}
