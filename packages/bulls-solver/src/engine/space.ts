// Inside the engine a code is its number in the sorted list of all codes, and a reply is the
// number bulls * (length + 1) + cows, which is also bulls * length + shared symbols.
import { memoize } from '../memoize.js';
import { readCode, writeCode, type CodeRole } from '../rules/code.js';
import type { Reply } from '../rules/reply.js';
import { countEndings, type Rules } from '../rules/rules.js';

/** Every code of one set of rules. */
export class Space {
  readonly length: number;
  readonly symbolCount: number;
  readonly size: number;
  /** Codes with a leading zero sort first, so a ban only moves the start of the list. */
  readonly firstSecret: number;
  readonly firstGuess: number;
  /** The winning reply, which is the highest. */
  readonly win: number;
  /** The symbols of all codes, end to end. */
  readonly symbols: Uint8Array;
  /**
   * Like `symbols`, but a second or third use of a symbol in a code has a number of its own. Two
   * codes share as many symbols as pegs, with repeats or without.
   */
  readonly pegs: Uint8Array;
  readonly pegCount: number;
  readonly #strides: number[];

  constructor(readonly rules: Rules) {
    const { length, repeats, leadingZero } = rules;
    const symbolCount = (this.symbolCount = rules.symbols.length);
    this.length = length;
    this.size = countEndings(rules, 0);
    this.#strides = Array.from({ length }, (_, place) => countEndings(rules, place + 1));
    this.firstSecret = leadingZero === 'allowed' ? 0 : this.#strides[0];
    this.firstGuess = leadingZero === 'never' ? this.#strides[0] : 0;
    this.win = length * (length + 1);
    this.pegCount = symbolCount * (repeats ? length : 1);
    const symbols = (this.symbols = new Uint8Array(this.size * length));
    const pegs = (this.pegs = repeats ? new Uint8Array(symbols.length) : symbols);

    const uses = new Uint8Array(symbolCount);
    const fill = (place: number, first: number): void => {
      const stride = this.#strides[place];
      for (let symbol = 0; symbol < symbolCount; symbol++) {
        if (uses[symbol] > 0 && !repeats) continue;
        for (let code = first; code < first + stride; code++) {
          symbols[code * length + place] = symbol;
          pegs[code * length + place] = symbol + uses[symbol] * symbolCount;
        }
        uses[symbol]++;
        if (place + 1 < length) fill(place + 1, first);
        uses[symbol]--;
        first += stride;
      }
    };
    fill(0, 0);
  }

  symbolsOf(code: number): Uint8Array {
    return this.symbols.subarray(code * this.length, (code + 1) * this.length);
  }

  codeOf(symbols: ArrayLike<number>): number {
    let code = 0;
    for (let place = 0; place < this.length; place++) {
      let rank = symbols[place];
      for (let before = 0; before < place && !this.rules.repeats; before++) {
        if (symbols[before] < symbols[place]) rank--;
      }
      code += rank * this.#strides[place];
    }
    return code;
  }

  read(text: unknown, role?: CodeRole): number {
    return this.codeOf(readCode(text, this.rules, role));
  }

  write(code: number): string {
    return writeCode(this.symbolsOf(code), this.rules);
  }

  packReply({ bulls, cows }: Reply): number {
    return bulls * (this.length + 1) + cows;
  }

  unpackReply(reply: number): Reply {
    return { bulls: Math.floor(reply / (this.length + 1)), cows: reply % (this.length + 1) };
  }

  codesFrom(first: number): number[] {
    // Pushed, as all lists of candidates are: a second kind of array makes the hot code recompile.
    const codes: number[] = [];
    for (let code = first; code < this.size; code++) codes.push(code);
    return codes;
  }
}

export const spaceOf = /* @__PURE__ */ memoize((rules: Rules) => new Space(rules));
