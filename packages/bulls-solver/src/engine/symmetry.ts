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
  /** The symbols of the code being renamed. */
  readonly #renamed: number[] = [];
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
    const { length, symbols, isListed } = this.#space;
    if (isListed) return true;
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
    if (this.#space.isListed) return true;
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
    if (this.#space.isListed) return code;
    return Math.min(...this.#listRenamings().map((renaming) => this.#rename(code, renaming)));
  }

  #listRenamings(): Renaming[] {
    this.#renamings ??= findRenamings(this.#space, this.#played, this.#played, this.#isLive);
    return this.#renamings;
  }

  /** The renamed code, with interchangeable symbols given the lowest names that are free. */
  #rename(code: number, { places, names }: Renaming): number {
    const { length, symbols } = this.#space;
    const renamed = this.#renamed;
    const start = code * length;
    for (let place = 0; place < length; place++) {
      const symbol = symbols[start + places[place]];
      let name = names[symbol];
      if (name === UNNAMED) {
        let earlier = 0;
        while (symbols[start + places[earlier]] !== symbol) earlier++;
        name = earlier < place ? renamed[earlier] : this.#lowestFreeTwin(symbol, names, place);
      }
      renamed[place] = name;
    }
    return this.#space.codeOf(renamed);
  }

  /** The lowest symbol that can stand in for `symbol`, and is in no place before `place`. */
  #lowestFreeTwin(symbol: number, names: readonly number[], place: number): number {
    const isLive = this.#isLive;
    for (let twin = 0; ; twin++) {
      if (names[twin] !== UNNAMED || isLive[twin] !== isLive[symbol]) continue;
      let earlier = 0;
      while (earlier < place && this.#renamed[earlier] !== twin) earlier++;
      if (earlier === place) return twin;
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
