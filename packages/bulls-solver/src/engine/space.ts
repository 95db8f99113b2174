// Inside the engine a code is its number in the sorted list of all codes, and a reply is a number too.
import { memoize } from '../memoize.js';
import { readCode, writeCode, type CodeRole } from '../rules/code.js';
import { keyOf, symbolsOfKey, type Lists } from '../rules/lists.js';
import { countEndings, listsOf, mayRepeat, type Rules } from '../rules/rules.js';
import { findRepeat } from '../rules/symbols.js';
import { SCORINGS, type Scoring } from './feedback.js';

/** Every code of one set of rules. */
export class Space {
  readonly length: number;
  readonly symbolCount: number;
  readonly size: number;
  /** Whether a code, be it only a guess, may have a symbol more than once. */
  readonly repeats: boolean;
  /** Whether a leading zero is banned, at least in secrets. */
  readonly isZeroSpecial: boolean;
  /** Whether the codes come from lists, and so have no symmetry to rely on. */
  readonly isListed: boolean;
  readonly scoring: Scoring;
  /** The winning reply, which is the highest. */
  readonly win: number;
  /** The symbols of all codes, end to end. */
  readonly symbols: Uint8Array;
  /**
   * Like `symbols`, but a second or third use of a symbol in a code has a number of its own. Two
   * codes share as many symbols as pegs, with repeats or without.
   */
  readonly pegs: Uint16Array;
  readonly pegCount: number;
  /** For each place, how many codes share the symbols up to and including it. */
  readonly #strides: number[];
  readonly #lists: Lists | undefined;
  #secrets?: readonly number[];
  #guesses?: readonly number[];

  constructor(readonly rules: Rules) {
    const { length } = rules;
    const lists = listsOf(rules);
    this.#lists = lists;
    this.length = length;
    this.symbolCount = rules.symbols.length;
    this.size = lists?.guess.size ?? countEndings(rules, 0);
    this.repeats = mayRepeat(rules);
    this.isZeroSpecial = rules.leadingZero !== 'allowed';
    this.isListed = lists !== undefined;
    this.pegCount = this.symbolCount * (this.repeats ? length : 1);
    this.symbols = new Uint8Array(this.size * length);
    this.pegs = new Uint16Array(this.size * length);
    this.#strides = Array.from({ length }, (_, place) => countEndings(rules, place + 1));
    this.scoring = SCORINGS[rules.feedback](this);
    this.win = this.scoring.win;
    if (lists) this.#fillFromList(lists);
    else this.#fill(0, 0, new Uint8Array(this.symbolCount));
  }

  /** The codes that may be the secret, lowest first. */
  get secrets(): readonly number[] {
    this.#secrets ??= this.#listCodes((code) => this.isSecret(code));
    return this.#secrets;
  }

  /** The codes that may be guessed, lowest first. They include the secrets. */
  get guesses(): readonly number[] {
    this.#guesses ??= this.#listCodes((code) => this.isGuess(code));
    return this.#guesses;
  }

  isSecret(code: number): boolean {
    const { guesses, guessRepeats } = this.rules;
    if (guesses) return this.#lists?.secret.has(keyOf(this.symbolsOf(code))) === true;
    if (guessRepeats && findRepeat(this.symbolsOf(code)) !== undefined) return false;
    return !this.isZeroSpecial || this.symbols[code * this.length] !== 0;
  }

  isGuess(code: number): boolean {
    return this.rules.leadingZero !== 'never' || this.symbols[code * this.length] !== 0;
  }

  /** How many of the codes have each peg, and each symbol in each place, by symbol and then place. */
  countUses(codes: readonly number[]): { withPeg: Int32Array; withSymbolAt: Int32Array } {
    const { length, pegs, symbols } = this;
    const withPeg = new Int32Array(this.pegCount);
    const withSymbolAt = new Int32Array(this.symbolCount * length);
    for (const code of codes) {
      for (let place = 0, cell = code * length; place < length; place++, cell++) {
        withPeg[pegs[cell]]++;
        withSymbolAt[symbols[cell] * length + place]++;
      }
    }
    return { withPeg, withSymbolAt };
  }

  symbolsOf(code: number): number[] {
    const { length } = this;
    const symbols: number[] = [];
    for (let place = 0; place < length; place++) symbols.push(this.symbols[code * length + place]);
    return symbols;
  }

  /** The number of a code that the rules allow. */
  codeOf(symbols: readonly number[]): number {
    if (this.#lists) return this.#lists.guess.get(keyOf(symbols)) ?? -1;
    let code = 0;
    for (let place = 0; place < this.length; place++) {
      // Without repeats, a symbol is ranked among those that earlier places left free.
      let rank = symbols[place];
      for (let before = 0; before < place && !this.repeats; before++) {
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

  #listCodes(isWanted: (code: number) => boolean): number[] {
    // Pushed, as all lists of candidates are: a second kind of array makes the hot code recompile.
    const codes: number[] = [];
    for (let code = 0; code < this.size; code++) if (isWanted(code)) codes.push(code);
    return codes;
  }

  #fillFromList({ guess }: Lists): void {
    const { length, symbolCount, symbols, pegs } = this;
    const uses = new Uint8Array(symbolCount);
    guess.forEach((code, key) => {
      uses.fill(0);
      symbolsOfKey(key).forEach((symbol, place) => {
        symbols[code * length + place] = symbol;
        pegs[code * length + place] = symbol + uses[symbol] * symbolCount;
        uses[symbol]++;
      });
    });
  }

  /** Writes the codes from `first` on that share their symbols before `place`, counted in `uses`. */
  #fill(place: number, first: number, uses: Uint8Array): void {
    const { length, symbolCount, symbols, pegs } = this;
    const stride = this.#strides[place];
    let start = first;
    for (let symbol = 0; symbol < symbolCount; symbol++) {
      if (uses[symbol] > 0 && !this.repeats) continue;
      for (let code = start; code < start + stride; code++) {
        symbols[code * length + place] = symbol;
        pegs[code * length + place] = symbol + uses[symbol] * symbolCount;
      }
      uses[symbol]++;
      if (place + 1 < length) this.#fill(place + 1, start, uses);
      uses[symbol]--;
      start += stride;
    }
  }
}

export const spaceOf = /* @__PURE__ */ memoize((rules: Rules) => new Space(rules));
