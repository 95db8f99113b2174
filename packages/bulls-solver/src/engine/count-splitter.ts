// Splits by bulls and cows. A match counts `length` and a shared peg 1, so the replies to a guess are
// the sum of its columns. A family is all the orders of one choice of symbols.
import { familiesOf, type Family } from './families.js';
import type { Space } from './space.js';
import { FEW, SCAN_OVERHEAD, Splitter, type Floors } from './splitter.js';
import type { Symmetry } from './symmetry.js';

// Our own columns.
/** Stands in for the places that a short code lacks. */
const EMPTY = 0;
/** The sum of the chosen family's pegs. */
const FAMILY = 1;
/** A partial sum, for codes that are longer than the unrolled loops. */
const PARTIAL = 2;

/** The loops add this many places at once: a loop over places costs more than an empty column. */
const UNROLLED = 4;

export class CountSplitter extends Splitter {
  readonly listingWork = 0;
  /** The number of candidates for each reply. */
  readonly #sizes: Int32Array;
  /** The number of candidates that share 0, 1, 2 … symbols with the chosen family. */
  readonly #shared: Int32Array;

  constructor(space: Space) {
    super(space, space.length);
    this.#sizes = new Int32Array(space.win + 1);
    this.#shared = new Int32Array(space.length + 1);
  }

  get scanWork(): number {
    return this.size + SCAN_OVERHEAD;
  }

  listFamilies(symmetry: Symmetry): Family[] {
    return familiesOf(this.space).filter(({ head }) => symmetry.usesLowestSymbols(head));
  }

  chooseFamily(code: number): void {
    const shared = this.#shared;
    const { columns, words } = this;
    let rest = EMPTY;
    for (let place = UNROLLED; place < shared.length - 1; place++) {
      rest = this.#addColumns(rest, this.pegColumn(code, place));
    }
    const a = this.pegColumn(code, 0);
    const b = this.pegColumn(code, 1);
    const c = this.pegColumn(code, 2);
    const d = this.pegColumn(code, 3);
    for (let count = 0; count < shared.length; count++) shared[count] = 0;
    let sum = 0;
    for (let i = 0; i < words; i++) {
      sum = columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      columns[FAMILY * words + i] = sum;
      tally(shared, sum);
    }
    shared[sum >> 24] -= 4 * words - this.size;
  }

  split(guess: number): Int32Array {
    const sizes = this.#sizes;
    const { columns, words } = this;
    const rest = this.#sumOfRest(guess);
    const a = this.placeColumn(guess, 0);
    const b = this.placeColumn(guess, 1);
    const c = this.placeColumn(guess, 2);
    const d = this.placeColumn(guess, 3);
    for (let reply = 0; reply < sizes.length; reply++) sizes[reply] = 0;
    let sum = 0;
    for (let i = 0; i < words; i++) {
      sum = columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      tally(sizes, sum);
    }
    sizes[sum >> 24] -= 4 * words - this.size;
    return sizes;
  }

  /** Finds which replies can come, as one bit for each. That takes replies under 32: up to five places. */
  quickFloor(guess: number, { split }: Floors): number {
    const { size } = this;
    const { win } = this.space;
    if (size > FEW || win >= 32) return 0;
    const { columns, words } = this;
    const rest = this.#sumOfRest(guess);
    const a = this.placeColumn(guess, 0);
    const b = this.placeColumn(guess, 1);
    const c = this.placeColumn(guess, 2);
    const d = this.placeColumn(guess, 3);
    let bits = 0;
    for (let i = 0; i < words; i++) {
      const sum =
        columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      // A shift reads only the lowest five bits of its count, so the other bytes do no harm.
      bits |= (1 << sum) | (1 << (sum >> 8)) | (1 << (sum >> 16)) | (1 << (sum >> 24));
    }
    const wins = (bits >> win) & 1;
    return split[countBits(bits) - wins][size - wins];
  }

  familyFloor({ split }: Floors, wins: number): number {
    const shared = this.#shared;
    const all = shared.length - 1;
    // Candidates that share `count` symbols with a guess can differ only in bulls: from 0 to
    // `count`, or if they share all and do not win, to two fewer.
    let floor = split[all - 1][Math.max(0, shared[all] - wins)];
    for (let count = 0; count < all; count++) floor += split[count + 1][shared[count]];
    return floor;
  }

  splitAtBest(): Int32Array {
    const { length, win } = this.space;
    const sizes = this.#sizes;
    const shared = this.#shared;
    sizes[win] = Math.min(shared[length], 1);
    for (let count = 0; count <= length; count++) {
      // With every symbol shared, all bulls is the win, and one bull fewer cannot happen.
      const mostBulls = count < length ? count : length - 2;
      let left = count < length ? shared[count] : shared[count] - sizes[win];
      for (let bulls = mostBulls; bulls >= 0; bulls--) {
        const size = (left / (bulls + 1)) | 0;
        sizes[bulls * length + count] = size;
        left -= size;
      }
    }
    return sizes;
  }

  /** The column that holds the family's sum, and the places of `guess` that are not unrolled. */
  #sumOfRest(guess: number): number {
    let rest = FAMILY * this.words;
    for (let place = UNROLLED; place < this.space.length; place++) {
      rest = this.#addColumns(rest, this.placeColumn(guess, place));
    }
    return rest;
  }

  #addColumns(a: number, b: number): number {
    const { columns, words } = this;
    for (let i = 0; i < words; i++) columns[PARTIAL * words + i] = columns[a + i] + columns[b + i];
    return PARTIAL * words;
  }
}

/** Counts each of the four bytes of a word. */
function tally(counts: Int32Array, word: number): void {
  counts[word & 255]++;
  counts[(word >> 8) & 255]++;
  counts[(word >> 16) & 255]++;
  counts[word >> 24]++;
}

/** Adds up the bits in pairs, then in fours, then in bytes. */
function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((fours + (fours >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
