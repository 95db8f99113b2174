// Counts how guesses split one set of candidates: the hot loop of every strategy and proof.
//
// The candidates are laid out in columns of a byte each. There is a column for each peg, with 1
// where the candidate has it, and one for each symbol in each place, with `length` where the
// candidate matches. The replies to a guess are then the sum of its columns, four candidates to
// an addition. A table of all pairs would need 25 MB for the classic game, and miss the cache.
import type { Space } from './space.js';

/** The most candidates to load. It keeps the columns under 40 MB, and under 70 MB for lists. */
export const MAX_LOADED = 65_536;
/** The work of one scan, apart from a unit for each candidate. */
export const SCAN_OVERHEAD = 24;

// The columns, in order. The columns of the places follow those of the pegs.
/** Stands in for the places that a short code lacks. */
const EMPTY = 0;
/** The sum of the chosen family's pegs. */
const FAMILY = 1;
/** A partial sum, for codes that are longer than the unrolled loops. */
const PARTIAL = 2;
const FIRST_PEG = 3;

/** The loops add this many places at once: a loop over places costs more than an empty column. */
const UNROLLED = 4;

export class Splitter {
  /** The number of candidates for each reply, as of the last `split` or `splitAtBest`. */
  readonly sizes: Int32Array;
  /** The number of candidates that share 0, 1, 2 … symbols with the family last chosen. */
  readonly shared: Int32Array;
  readonly #space: Space;
  #columns = new Int32Array(0);
  /** The length of a column, in words of four candidates. */
  #words = 0;
  /** The last word is filled up with so many copies of the last candidate. */
  #padding = 0;

  constructor(space: Space) {
    this.#space = space;
    this.sizes = new Int32Array(space.win + 1);
    this.shared = new Int32Array(space.length + 1);
  }

  /** Lays out the candidates that the other methods will split. */
  load(secrets: readonly number[]): void {
    const { length, symbols, pegs, pegCount, symbolCount } = this.#space;
    const words = Math.ceil(secrets.length / 4);
    this.#words = words;
    this.#padding = words * 4 - secrets.length;
    const firstPlace = FIRST_PEG + pegCount;
    const needed = (firstPlace + length * symbolCount) * words;
    if (needed > this.#columns.length) this.#columns = new Int32Array(needed);
    const columns = this.#columns.fill(0, 0, needed);
    for (let i = 0; i < words * 4; i++) {
      const secret = secrets[Math.min(i, secrets.length - 1)];
      const word = i >> 2;
      const shift = (i & 3) * 8;
      for (let place = 0, cell = secret * length; place < length; place++, cell++) {
        columns[(FIRST_PEG + pegs[cell]) * words + word] |= 1 << shift;
        columns[(firstPlace + place * symbolCount + symbols[cell]) * words + word] |=
          length << shift;
      }
    }
  }

  /** Prepares for the members of the family of `code`, and fills `shared`. */
  chooseFamily(code: number): void {
    const { shared } = this;
    const columns = this.#columns;
    const words = this.#words;
    let rest = EMPTY;
    for (let place = UNROLLED; place < shared.length - 1; place++) {
      rest = this.#addColumns(rest, this.#pegColumn(code, place));
    }
    const a = this.#pegColumn(code, 0);
    const b = this.#pegColumn(code, 1);
    const c = this.#pegColumn(code, 2);
    const d = this.#pegColumn(code, 3);
    for (let count = 0; count < shared.length; count++) shared[count] = 0;
    let sum = 0;
    for (let i = 0; i < words; i++) {
      sum = columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      columns[FAMILY * words + i] = sum;
      tally(shared, sum);
    }
    shared[sum >> 24] -= this.#padding;
  }

  /** How `guess`, a member of the chosen family, splits the candidates. */
  split(guess: number): Int32Array {
    const { sizes } = this;
    const columns = this.#columns;
    const words = this.#words;
    const rest = this.#sumOfRest(guess);
    const a = this.#placeColumn(guess, 0);
    const b = this.#placeColumn(guess, 1);
    const c = this.#placeColumn(guess, 2);
    const d = this.#placeColumn(guess, 3);
    for (let reply = 0; reply < sizes.length; reply++) sizes[reply] = 0;
    let sum = 0;
    for (let i = 0; i < words; i++) {
      sum = columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      tally(sizes, sum);
    }
    sizes[sum >> 24] -= this.#padding;
    return sizes;
  }

  /**
   * The replies that `guess`, a member of the chosen family, can get, as one bit for each. For few
   * candidates this is much quicker than `split`. It needs replies under 32: up to five places.
   */
  replies(guess: number): number {
    const columns = this.#columns;
    const words = this.#words;
    const rest = this.#sumOfRest(guess);
    const a = this.#placeColumn(guess, 0);
    const b = this.#placeColumn(guess, 1);
    const c = this.#placeColumn(guess, 2);
    const d = this.#placeColumn(guess, 3);
    let bits = 0;
    for (let i = 0; i < words; i++) {
      const sum =
        columns[rest + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      // A shift reads only the lowest five bits of its count, so the other bytes do no harm.
      bits |= (1 << sum) | (1 << (sum >> 8)) | (1 << (sum >> 16)) | (1 << (sum >> 24));
    }
    return bits;
  }

  /** A split at least as even as that of any member of the chosen family. */
  splitAtBest(): Int32Array {
    const { length, win } = this.#space;
    const { sizes, shared } = this;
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

  /** Where the column for one peg of a code starts. */
  #pegColumn(code: number, place: number): number {
    const { length, pegs } = this.#space;
    return place < length ? (FIRST_PEG + pegs[code * length + place]) * this.#words : EMPTY;
  }

  /** Where the column for the symbol in one place of a code starts. */
  #placeColumn(code: number, place: number): number {
    const { length, symbols, pegCount, symbolCount } = this.#space;
    if (place >= length) return EMPTY;
    const column = FIRST_PEG + pegCount + place * symbolCount + symbols[code * length + place];
    return column * this.#words;
  }

  /** The column that holds the family's sum, and the places of `guess` that are not unrolled. */
  #sumOfRest(guess: number): number {
    let rest = FAMILY * this.#words;
    for (let place = UNROLLED; place < this.#space.length; place++) {
      rest = this.#addColumns(rest, this.#placeColumn(guess, place));
    }
    return rest;
  }

  #addColumns(a: number, b: number): number {
    const columns = this.#columns;
    const words = this.#words;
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
