// Guesses that a renaming turns into one another split the candidates alike, provided that it
// leaves the history as it is. Only the lowest of each such class needs to be tried.
//
// A symbol is live if some candidate has it. Two kinds of symbols are interchangeable among
// themselves: the dead ones, and the live ones that have not been played.
import { findRenamings, UNNAMED, type Renaming } from './renaming.js';
import type { Space } from './space.js';

const NONE = -1;

export class Symmetry {
  readonly #space: Space;
  readonly #played: readonly number[];
  readonly #isLive: Uint8Array;
  /** For each symbol, the next lower one that it is interchangeable with, or `NONE`. */
  readonly #lowerTwin: number[] = [];
  #renamings?: Renaming[];

  constructor(space: Space, played: readonly number[], secrets: readonly number[]) {
    const isLive = markSymbols(space, secrets);
    const isPlayed = markSymbols(space, played);
    // A zero that may not lead is like no other symbol.
    if (space.isZeroSpecial) {
      isLive[0] = 1;
      isPlayed[0] = 1;
    }
    let lastDead = NONE;
    let lastUnplayed = NONE;
    for (let symbol = 0; symbol < space.symbolCount; symbol++) {
      if (!isLive[symbol]) {
        this.#lowerTwin.push(lastDead);
        lastDead = symbol;
      } else if (!isPlayed[symbol]) {
        this.#lowerTwin.push(lastUnplayed);
        lastUnplayed = symbol;
      } else {
        this.#lowerTwin.push(NONE);
      }
    }
    this.#space = space;
    this.#played = played;
    this.#isLive = isLive;
  }

  /**
   * Whether the code brings in interchangeable symbols lowest first. This is the quick half of
   * `isLowest`. If the head of a family fails it, so do all its members.
   */
  usesLowestSymbols(code: number): boolean {
    const { length, symbols } = this.#space;
    const start = code * length;
    for (let cell = start; cell < start + length; cell++) {
      const twin = this.#lowerTwin[symbols[cell]];
      if (twin === NONE) continue;
      let earlier = start;
      while (earlier < cell && symbols[earlier] !== twin) earlier++;
      if (earlier === cell) return false;
    }
    return true;
  }

  /** Whether `code` is the lowest of its class. */
  isLowest(code: number): boolean {
    if (!this.usesLowestSymbols(code)) return false;
    // The first renaming changes nothing, and in most positions it is the only one.
    const renamings = this.#listRenamings();
    for (let i = 1; i < renamings.length; i++) {
      if (this.#rename(code, renamings[i]) < code) return false;
    }
    return true;
  }

  /** The lowest guess of the class of `code`. */
  lowest(code: number): number {
    return Math.min(...this.#listRenamings().map((renaming) => this.#rename(code, renaming)));
  }

  #listRenamings(): Renaming[] {
    this.#renamings ??= findRenamings(this.#space, this.#played, this.#played, this.#isLive);
    return this.#renamings;
  }

  /** The renamed code, with interchangeable symbols given the lowest names that are free. */
  #rename(code: number, { places, names }: Renaming): number {
    const { length, symbols } = this.#space;
    const original: number[] = [];
    const renamed: number[] = [];
    for (const place of places) {
      const symbol = symbols[code * length + place];
      const earlier = original.indexOf(symbol);
      const name = earlier >= 0 ? renamed[earlier] : names[symbol];
      original.push(symbol);
      renamed.push(name === UNNAMED ? this.#lowestFreeTwin(symbol, names, renamed) : name);
    }
    return this.#space.codeOf(renamed);
  }

  #lowestFreeTwin(symbol: number, names: readonly number[], taken: readonly number[]): number {
    const isLive = this.#isLive;
    for (let twin = 0; ; twin++) {
      const isTwin = names[twin] === UNNAMED && isLive[twin] === isLive[symbol];
      if (isTwin && !taken.includes(twin)) return twin;
    }
  }
}

/** For each symbol, 1 if any of the codes has it. */
function markSymbols(
  { length, symbols, symbolCount }: Space,
  codes: readonly number[],
): Uint8Array {
  const marks = new Uint8Array(symbolCount);
  for (let i = 0; i < codes.length; i++) {
    for (let place = 0; place < length; place++) marks[symbols[codes[i] * length + place]] = 1;
  }
  return marks;
}
