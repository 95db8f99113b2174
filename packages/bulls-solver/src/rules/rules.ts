import { checkChoice, checkInteger, checkKeys, isList } from '../checks.js';
import { BullsError, quote } from '../error.js';

/** Where a code may start with `0`: anywhere, in guesses but not in the secret, or nowhere. */
export type LeadingZero = 'allowed' | 'guesses-only' | 'never';

/** Rules as a caller writes them. What is left out is as in the classic game. */
export interface RulesOptions {
  /** Symbols in a code, from 2 to 6. Default 4. */
  readonly length?: number;
  /**
   * From 2 to 36 symbols: a count, for the first so many of `0-9a-z`; a string of characters or
   * emoji; or a list of names. Default 10.
   */
  readonly symbols?: number | string | readonly string[];
  /** Whether a symbol may stand in a code more than once. Default false. */
  readonly repeats?: boolean;
  /** Default `'allowed'`. The other values need `0` as the first symbol. */
  readonly leadingZero?: LeadingZero;
}

/** Checked rules, with nothing left out. */
export interface Rules extends Required<RulesOptions> {
  /** The symbols, lowest first. */
  readonly symbols: readonly string[];
}

/** Mastermind: four of six symbols, with repeats. Spread it to give it colours. */
export const MASTERMIND: RulesOptions = { length: 4, symbols: 6, repeats: true };

const MAX_CODES = 2_000_000;
const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';

// Rules that were checked are frozen, so they need no second look.
const checked = /* @__PURE__ */ new WeakSet();

/** Checks rules and fills in the defaults. Rules with over 2,000,000 codes are refused. */
export function createRules(options: RulesOptions = {}): Rules {
  if (checked.has(options)) return options as Rules;
  const code = 'invalid-rules';
  checkKeys('Rules', options, ['length', 'symbols', 'repeats', 'leadingZero'], code);
  const { length = 4, symbols = 10, repeats = false, leadingZero = 'allowed' } = options;
  const rules: Rules = Object.freeze({
    length: checkInteger('length', length, 2, 6, code),
    symbols: Object.freeze(listSymbols(symbols)),
    repeats: checkChoice('repeats', repeats, [true, false], code),
    leadingZero: checkChoice<LeadingZero>(
      'leadingZero',
      leadingZero,
      ['allowed', 'guesses-only', 'never'],
      code,
    ),
  });
  if (leadingZero !== 'allowed' && rules.symbols[0] !== '0') {
    throw new BullsError(code, 'leadingZero needs "0" as the first symbol.');
  }
  const codes = countEndings(rules, 0);
  if (codes === 0) {
    throw new BullsError(code, `Length ${length} needs ${length} symbols or more, or repeats.`);
  }
  if (codes > MAX_CODES) {
    throw new BullsError(
      'too-large',
      `These rules have ${codes} codes; the limit is ${MAX_CODES}.`,
    );
  }
  checked.add(rules);
  return rules;
}

/** How many secrets the rules allow. */
export function countCodes(rules?: RulesOptions): number {
  const checked = createRules(rules);
  const withLeadingZero = checked.leadingZero === 'allowed' ? 0 : countEndings(checked, 1);
  return countEndings(checked, 0) - withLeadingZero;
}

/** The ways to finish a code whose first `filled` places are taken. */
export function countEndings({ length, symbols, repeats }: Rules, filled: number): number {
  let count = 1;
  for (let place = filled; place < length; place++) count *= symbols.length - (repeats ? 0 : place);
  return count;
}

/** Typed text without the differences that a player cannot see or does not mean. */
export function fold(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('ς', 'σ') // Lowering a capital sigma gives either, by its place.
    .replace(/\p{VS}/gu, ''); // Variation selectors, which some keyboards add to emoji.
}

function listSymbols(symbols: unknown): string[] {
  const code = 'invalid-rules';
  if (typeof symbols === 'string') {
    const characters = new Intl.Segmenter().segment(symbols.slice(0, 1000));
    return listSymbols(Array.from(characters, ({ segment }) => segment));
  }
  const count = isList(symbols) ? symbols.length : symbols;
  const size = checkInteger('The count of symbols', count, 2, DIGITS.length, code);
  const seen = new Set<string>();
  return Array.from(isList(symbols) ? symbols : DIGITS.slice(0, size), (symbol) => {
    if (typeof symbol !== 'string' || !/^[^\s,\p{Cc}\p{Bidi_C}]{1,32}$/u.test(fold(symbol))) {
      throw new BullsError(
        code,
        `A symbol must be 1 to 32 characters without spaces or commas, not ${quote(symbol)}.`,
      );
    }
    if (seen.has(fold(symbol))) throw new BullsError(code, `${quote(symbol)} is listed twice.`);
    seen.add(fold(symbol));
    return symbol;
  });
}
