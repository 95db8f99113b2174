// Guesses that a renaming turns into one another split the candidates alike, provided that it
// leaves the history as it is. Only the lowest of each such class needs to be tried.
import { findRenamings, type Renaming } from './renaming.js';
import type { Space } from './space.js';

export class Symmetry {
  readonly #space: Space;
  readonly #played: readonly number[];
  readonly #live: Uint8Array;
  /**
   * Symbols not yet played are interchangeable, and so are those in no candidate. This links each
   * to the next lower one of its kind, or holds -1.
   */
  readonly #lower: number[] = [];
  #renamings?: Renaming[];

  constructor(space: Space, played: readonly number[], secrets: readonly number[]) {
    const { length, symbols, symbolCount } = space;
    this.#space = space;
    this.#played = played;
    const live = (this.#live = new Uint8Array(symbolCount));
    const seen = new Uint8Array(symbolCount);
    for (let place = 0; place < length; place++) {
      for (let i = 0; i < secrets.length; i++) live[symbols[secrets[i] * length + place]] = 1;
      for (const guess of played) seen[symbols[guess * length + place]] = 1;
    }
    // A zero that may not lead is like no other symbol.
    if (space.firstSecret > 0) live[0] = seen[0] = 1;
    const last = [-1, -1];
    for (let symbol = 0; symbol < symbolCount; symbol++) {
      const unique = live[symbol] && seen[symbol];
      this.#lower.push(unique ? -1 : last[live[symbol]]);
      if (!unique) last[live[symbol]] = symbol;
    }
  }

  /** Whether interchangeable symbols first appear in order. True of a family's head, or of none. */
  isTidy(code: number): boolean {
    const { length, symbols } = this.#space;
    const start = code * length;
    for (let cell = start; cell < start + length; cell++) {
      const lower = this.#lower[symbols[cell]];
      if (lower < 0) continue;
      let before = start;
      while (before < cell && symbols[before] !== lower) before++;
      if (before === cell) return false;
    }
    return true;
  }

  /** Whether `code` is the lowest of its class. */
  isLowest(code: number): boolean {
    if (!this.isTidy(code)) return false;
    // The first renaming changes nothing, and in most positions it is the only one.
    const all = this.#all();
    for (let i = 1; i < all.length; i++) if (this.#rename(code, all[i]) < code) return false;
    return true;
  }

  /** The lowest guess of the class of `code`. */
  lowest(code: number): number {
    return Math.min(...this.#all().map((each) => this.#rename(code, each)));
  }

  #all(): Renaming[] {
    return (this.#renamings ??= findRenamings(this.#space, this.#played, this.#played, this.#live));
  }

  /** The renamed code, with interchangeable symbols given the lowest names that are free. */
  #rename(code: number, { places, names }: Renaming): number {
    const { length, symbols } = this.#space;
    const old: number[] = [];
    const renamed: number[] = [];
    for (const place of places) {
      const symbol = symbols[code * length + place];
      let name = old.includes(symbol) ? renamed[old.indexOf(symbol)] : names[symbol];
      if (name < 0) {
        name = 0;
        while (
          names[name] >= 0 ||
          this.#live[name] !== this.#live[symbol] ||
          renamed.includes(name)
        ) {
          name++;
        }
      }
      old.push(symbol);
      renamed.push(name);
    }
    return this.#space.codeOf(renamed);
  }
}
