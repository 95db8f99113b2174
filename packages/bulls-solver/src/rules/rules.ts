import { checkChoice, checkInteger, checkKeys } from '../checks.js';
import { invalid, refusal } from '../error.js';
import {
  checkList,
  inferSymbols,
  isBlank,
  lowerCaseOf,
  MAX_LISTED_SYMBOLS,
  readLists,
  symbolsOfKey,
  type Lists,
} from './lists.js';
import { DIGITS, findRepeat, joinSymbols, listSymbols, splitSymbols } from './symbols.js';

/** Where a code may start with `0`: anywhere, in guesses but not in the secret, or nowhere. */
export type LeadingZero = 'allowed' | 'guesses-only' | 'never';

/** What a reply tells: the `counts` of bulls and cows, or a mark for each of the `places`. */
export type Feedback = 'counts' | 'places';

/**
 * Rules as a caller writes them. What is left out is as in the classic game, except that with
 * `secrets` the length, the symbols and the repeats are those of the lists.
 */
export interface RulesOptions {
  /** Symbols in a code, from 2 to 8. Default 4. */
  readonly length?: number;
  /**
   * From 2 to 36 symbols, or to 255 with `secrets`: a count, for the first so many of `0-9a-z`; a
   * string of characters or emoji; or a list of names. Default 10.
   */
  readonly symbols?: number | string | readonly string[];
  /** Whether a symbol may stand in a code more than once. Default false. */
  readonly repeats?: boolean;
  /** Default `'allowed'`. The other values need `0` as the first symbol. */
  readonly leadingZero?: LeadingZero;
  /** Whether a guess may repeat a symbol even though the secret cannot. Default false. */
  readonly guessRepeats?: boolean;
  /** Default `'counts'`. With `'places'` a reply marks each place, as in Wordle. */
  readonly feedback?: Feedback;
  /** The only codes or words that may be the secret, in any order and letter case. */
  readonly secrets?: readonly string[];
  /** With `secrets`: what else may be guessed. The secrets always may. */
  readonly guesses?: readonly string[];
}

/** Checked rules. `secrets` and `guesses` are there only where they apply. */
export interface Rules extends RulesOptions {
  /** Symbols in a code. */
  readonly length: number;
  /** The symbols, lowest first. */
  readonly symbols: readonly string[];
  /** Whether a symbol may stand in a code more than once. */
  readonly repeats: boolean;
  /** Where a code may start with `0`. */
  readonly leadingZero: LeadingZero;
  /** Whether a guess may repeat a symbol although the secret cannot. */
  readonly guessRepeats: boolean;
  /** What a reply tells. */
  readonly feedback: Feedback;
}

/** Mastermind: four of six symbols, with repeats. Spread it to give it colours. */
export const MASTERMIND: RulesOptions = /* @__PURE__ */ Object.freeze({
  length: 4,
  symbols: 6,
  repeats: true,
});

export const MAX_CODES = 2_000_000;
const MAX_LENGTH = 8;
const KEYS = [
  'length',
  'symbols',
  'repeats',
  'leadingZero',
  'guessRepeats',
  'feedback',
  'secrets',
  'guesses',
];
const INVALID = 'invalid-rules';

// Rules that were checked are frozen, so they need no second look.
const checked = /* @__PURE__ */ new WeakMap<RulesOptions, Lists | undefined>();

/** Checks rules and fills in the defaults. Rules with over 2,000,000 codes are refused. */
export function createRules(options: RulesOptions = {}): Rules {
  if (checked.has(options)) return options as Rules;
  checkKeys('rules', options, KEYS, INVALID);
  const isListed = options.secrets !== undefined || options.guesses !== undefined;
  const { rules, lists } = isListed ? readListed(options) : readUnlisted(options);
  checked.set(Object.freeze(rules), lists);
  return rules;
}

/** The lists of checked rules that have them. */
export function listsOf(rules: Rules): Lists | undefined {
  return checked.get(rules);
}

/** How many secrets the rules allow. */
export function countCodes(rules?: RulesOptions): number {
  const checkedRules = createRules(rules);
  const { symbols, leadingZero, secrets } = checkedRules;
  if (secrets) return secrets.length;
  const firstSymbols = leadingZero === 'allowed' ? symbols.length : symbols.length - 1;
  return firstSymbols * countEndings({ ...checkedRules, guessRepeats: false }, 1);
}

/** Whether any code of the rules, be it only a guess, may have a symbol more than once. */
export function mayRepeat({ repeats, guessRepeats }: Rules): boolean {
  return repeats || guessRepeats;
}

/** The ways to finish a guess whose first `filled` places are taken. */
export function countEndings(rules: Rules, filled: number): number {
  let count = 1;
  for (let place = filled; place < rules.length; place++) {
    count *= rules.symbols.length - (mayRepeat(rules) ? 0 : place);
  }
  return count;
}

function readUnlisted(options: RulesOptions): { rules: Rules; lists?: Lists } {
  const { length = 4, symbols = 10, repeats = false } = options;
  const { leadingZero = 'allowed', guessRepeats = false } = options;
  const zeros: LeadingZero[] = ['allowed', 'guesses-only', 'never'];
  const rules: Rules = {
    length: checkLength(length),
    symbols: Object.freeze(listSymbols(symbols, DIGITS.length)),
    repeats: checkFlag('repeats', repeats),
    leadingZero: checkChoice('leadingZero', leadingZero, zeros, INVALID),
    guessRepeats: checkFlag('guessRepeats', guessRepeats) && !repeats,
    feedback: checkFeedback(options),
  };
  if (leadingZero !== 'allowed' && rules.symbols[0] !== '0') {
    throw invalid('leadingZero needs "0" as the first symbol.', INVALID);
  }
  if (!repeats && length > rules.symbols.length) {
    throw refusal(INVALID, 'too-few-symbols', { length });
  }
  const codes = countEndings(rules, 0);
  if (codes > MAX_CODES) {
    throw refusal('too-large', 'too-many-codes', { count: codes, limit: MAX_CODES });
  }
  return { rules };
}

function readListed(options: RulesOptions): { rules: Rules; lists?: Lists } {
  const { leadingZero = 'allowed', guessRepeats = false, repeats = true } = options;
  if (leadingZero !== 'allowed' || guessRepeats) {
    throw invalid('With secrets, the lists alone say which codes are allowed.', INVALID);
  }
  let secrets = checkList('secrets', options.secrets, MAX_CODES);
  let guesses =
    options.guesses === undefined ? [] : checkList('guesses', options.guesses, MAX_CODES);
  if (options.symbols === undefined) {
    const lowerCase = lowerCaseOf([...secrets, ...guesses]);
    [secrets, guesses] = [secrets.map(lowerCase), guesses.map(lowerCase)];
  }
  const named = options.symbols ?? inferSymbols([...secrets, ...guesses]);
  const symbols = Object.freeze(listSymbols(named, MAX_LISTED_SYMBOLS));
  const first = secrets.find((secret) => !isBlank(secret));
  const length = checkLength(options.length ?? splitSymbols(first, symbols, 'secret').length);
  const shape = { length, symbols, repeats: checkFlag('repeats', repeats) };
  const lists = readLists({ secret: secrets, guess: guesses }, shape);

  const keys = [...lists.guess.keys()];
  const write = (some: readonly string[]): readonly string[] =>
    Object.freeze(
      some.map((key) => lists.spellings.get(key) ?? joinSymbols(symbolsOfKey(key), symbols)),
    );
  const rules: Rules = {
    ...shape,
    repeats: options.repeats ?? keys.some((key) => findRepeat(symbolsOfKey(key)) !== undefined),
    leadingZero,
    guessRepeats: false,
    feedback: checkFeedback(options),
    secrets: write(keys.filter((key) => lists.secret.has(key))),
    ...(keys.length > lists.secret.size && { guesses: write(keys) }),
  };
  return { rules, lists };
}

function checkLength(length: unknown): number {
  return checkInteger('length', length, 2, MAX_LENGTH, INVALID);
}

function checkFeedback({ feedback = 'counts' }: RulesOptions): Feedback {
  return checkChoice('feedback', feedback, ['counts', 'places'] as const, INVALID);
}

function checkFlag(name: string, value: unknown): boolean {
  return checkChoice(name, value, [true, false], INVALID);
}
