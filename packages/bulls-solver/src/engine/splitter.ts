// Counts how guesses split one set of candidates: the hot loop of every strategy and proof.
//
// The candidates are laid out in columns of a byte each. There is a column for each peg, which marks
// the candidates that have it, and one for each symbol in each place, which marks those that match.
// The replies to a guess then follow from its columns, four candidates to an operation. A table of
// all pairs would need 25 MB for the classic game, and miss the cache.
import type { Family } from './families.js';
import type { Space } from './space.js';
import type { Symmetry } from './symmetry.js';

/** The most candidates to load. It keeps the columns under 40 MB for up to 36 symbols. */
export const MAX_LOADED = 65_536;
/** The work of one scan, apart from a unit for each candidate. */
export const SCAN_OVERHEAD = 24;
/** The columns before this one are a splitter's own. Those of the places follow those of the pegs. */
const FIRST_PEG = 3;

/** Lower bounds on a cost. Each table is indexed by a number of candidates. */
export interface Floors {
  /** For candidates that form one position. */
  readonly whole: Int32Array;
  /**
   * `split[k]` is for candidates that are spread over at most `k` positions. For more positions
   * than a code has places, it goes only up to `FEW` candidates.
   */
  readonly split: readonly Int32Array[];
  /** For candidates that are spread over all the replies that do not win. */
  readonly afterMiss: Int32Array;
}

/** Up to so many candidates, the number of parts says nearly as much as their sizes. */
export const FEW = 40;

export abstract class Splitter {
  protected columns = new Int32Array(0);
  /** The length of a column, in words of four candidates. */
  protected words = 0;
  /** The number of candidates. The last word is filled up with copies of the last one. */
  protected size = 0;

  constructor(
    protected readonly space: Space,
    /** What the column of a place holds for a match. That of a peg holds 1. */
    private readonly match: number,
  ) {}

  /** Lays out the candidates that the other methods will split. */
  load(secrets: readonly number[]): void {
    const { match } = this;
    const { length, symbols, pegs, pegCount, symbolCount } = this.space;
    const words = Math.ceil(secrets.length / 4);
    this.words = words;
    this.size = secrets.length;
    const firstPlace = FIRST_PEG + pegCount;
    const needed = (firstPlace + length * symbolCount) * words;
    if (needed > this.columns.length) this.columns = new Int32Array(needed);
    const columns = this.columns.fill(0, 0, needed);
    for (let i = 0; i < words * 4; i++) {
      const secret = secrets[Math.min(i, secrets.length - 1)];
      const word = i >> 2;
      const shift = (i & 3) * 8;
      for (let place = 0, cell = secret * length; place < length; place++, cell++) {
        columns[(FIRST_PEG + pegs[cell]) * words + word] |= 1 << shift;
        columns[(firstPlace + place * symbolCount + symbols[cell]) * words + word] |=
          match << shift;
      }
    }
  }

  /** The work of `listFamilies`. */
  abstract readonly listingWork: number;

  /** The work of one look at the candidates, for a guess or a family. */
  abstract get scanWork(): number;

  /**
   * The guesses, in groups that one look can rule out. It may leave out what `symmetry` does, and
   * takes a sample if `maxWork` is under `listingWork`.
   */
  abstract listFamilies(symmetry: Symmetry, maxWork?: number): readonly Family[];

  /** Prepares for the family of `code`, which the methods below speak of. */
  abstract chooseFamily(code: number): void;

  /** The sizes of the parts of a member, the win last. The next call overwrites them. */
  abstract split(guess: number): Int32Array;

  /** A split at least as even as that of any member. */
  abstract splitAtBest(): Int32Array;

  /** A floor on what any member leaves to do, given that `wins` candidates may be found by it. */
  abstract familyFloor(floors: Floors, wins: number): number;

  /** A floor on what one member leaves to do, if there is a quicker way to it than `split`, or 0. */
  abstract quickFloor(guess: number, floors: Floors): number;

  /** Where the column for one peg of a code starts. A place that it lacks has column 0. */
  protected pegColumn(code: number, place: number): number {
    const { length, pegs } = this.space;
    return place < length ? (FIRST_PEG + pegs[code * length + place]) * this.words : 0;
  }

  /** The same for the symbol in one place of a code. */
  protected placeColumn(code: number, place: number): number {
    const { length, symbols, pegCount, symbolCount } = this.space;
    if (place >= length) return 0;
    const column = FIRST_PEG + pegCount + place * symbolCount + symbols[code * length + place];
    return column * this.words;
  }
}
