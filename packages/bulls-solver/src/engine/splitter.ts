// Counts how guesses split one set of candidates: the hot loop of every strategy and proof.
//
// The candidates are laid out in columns of a byte each. There is a column for each peg, with 1
// where the candidate has it, and one for each symbol in each place, with `length` where the
// candidate matches. The replies to a guess are then the sum of its columns, four candidates to
// an addition. A table of all pairs would need 25 MB for the classic game, and miss the cache.
import type { Space } from './space.js';

/** The most candidates to load, which keeps the columns under 20 MB. */
export const MAX_LOADED = 65_536;
/** The work of one scan, apart from a unit for each candidate. */
export const SCAN_OVERHEAD = 24;

// Column 0 stays empty, and stands in for the places that a short code lacks. Column 1 holds the sum
// of the chosen family's pegs. The columns of the pegs follow, and then those of the places.
const FIRST_PEG = 2;

export class Splitter {
  /** The number of candidates for each reply, as of the last `split` or `splitAtBest`. */
  readonly sizes: Int32Array;
  /** The number of candidates that share 0, 1, 2 … symbols with the family last chosen. */
  readonly shared: Int32Array;
  readonly #space: Space;
  #columns = new Int32Array(0);
  #bytes = new Uint8Array(0);
  /** The length of a column, in words of four candidates. */
  #words = 0;
  /** The last word is filled up with candidates that match nothing. */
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
    const needed = (FIRST_PEG + pegCount + length * symbolCount) * words;
    if (needed > this.#columns.length) {
      this.#columns = new Int32Array(needed);
      this.#bytes = new Uint8Array(this.#columns.buffer);
    } else {
      this.#columns.fill(0, 0, needed);
    }
    const bytes = this.#bytes;
    for (let i = 0; i < secrets.length; i++) {
      for (let place = 0, cell = secrets[i] * length; place < length; place++, cell++) {
        bytes[(FIRST_PEG + pegs[cell]) * words * 4 + i] = 1;
        bytes[(FIRST_PEG + pegCount + place * symbolCount + symbols[cell]) * words * 4 + i] =
          length;
      }
    }
  }

  /** Prepares for the members of the family of `code`, and fills `shared`. */
  chooseFamily(code: number): void {
    const { length, pegs } = this.#space;
    const { shared } = this;
    const columns = this.#columns;
    const words = this.#words;
    // Unrolled for the longest code, as a loop over places costs more than the empty column does.
    const cell = code * length;
    const a = (FIRST_PEG + pegs[cell]) * words;
    const b = (FIRST_PEG + pegs[cell + 1]) * words;
    const c = length > 2 ? (FIRST_PEG + pegs[cell + 2]) * words : 0;
    const d = length > 3 ? (FIRST_PEG + pegs[cell + 3]) * words : 0;
    const e = length > 4 ? (FIRST_PEG + pegs[cell + 4]) * words : 0;
    const f = length > 5 ? (FIRST_PEG + pegs[cell + 5]) * words : 0;
    shared[0] = -this.#padding;
    for (let count = 1; count <= length; count++) shared[count] = 0;
    for (let i = 0; i < words; i++) {
      let sum = columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      if (length > 4) sum += columns[e + i] + columns[f + i];
      columns[words + i] = sum;
      shared[sum & 255]++;
      shared[(sum >> 8) & 255]++;
      shared[(sum >> 16) & 255]++;
      shared[sum >> 24]++;
    }
  }

  /** How `guess`, a member of the chosen family, splits the candidates. */
  split(guess: number): Int32Array {
    const { length, symbols, pegCount, symbolCount } = this.#space;
    const { sizes } = this;
    const columns = this.#columns;
    const words = this.#words;
    const cell = guess * length;
    const first = FIRST_PEG + pegCount;
    const a = (first + symbols[cell]) * words;
    const b = (first + symbolCount + symbols[cell + 1]) * words;
    const c = length > 2 ? (first + 2 * symbolCount + symbols[cell + 2]) * words : 0;
    const d = length > 3 ? (first + 3 * symbolCount + symbols[cell + 3]) * words : 0;
    const e = length > 4 ? (first + 4 * symbolCount + symbols[cell + 4]) * words : 0;
    const f = length > 5 ? (first + 5 * symbolCount + symbols[cell + 5]) * words : 0;
    sizes[0] = -this.#padding;
    for (let reply = 1; reply < sizes.length; reply++) sizes[reply] = 0;
    for (let i = 0; i < words; i++) {
      let sum =
        columns[words + i] + columns[a + i] + columns[b + i] + columns[c + i] + columns[d + i];
      if (length > 4) sum += columns[e + i] + columns[f + i];
      sizes[sum & 255]++;
      sizes[(sum >> 8) & 255]++;
      sizes[(sum >> 16) & 255]++;
      sizes[sum >> 24]++;
    }
    return sizes;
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
        const size = Math.floor(left / (bulls + 1));
        sizes[bulls * length + count] = size;
        left -= size;
      }
    }
    return sizes;
  }
}
