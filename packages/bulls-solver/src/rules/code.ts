import { checkChoice, isList } from '../checks.js';
import { BullsError, quote, type BullsErrorCode } from '../error.js';
import { memoize } from '../memoize.js';
import { createRules, fold, type Rules, type RulesOptions } from './rules.js';

/** What a code is for. The two differ only in whether a leading zero is allowed. */
export type CodeRole = 'guess' | 'secret';

const MAX_TEXT = 1000;

const foldedSymbols = /* @__PURE__ */ memoize(({ symbols }: Rules) => symbols.map(fold));
const separatorOf = /* @__PURE__ */ memoize(({ symbols }: Rules) =>
  symbols.every(canRunTogether) ? '' : ' ',
);

/** Accents, and the vowels and final consonants of Hangul, join the character before them. */
const JOINING = /[\p{M}\u1160-\u11ff]/u;

/** Whether a symbol reads back without spaces around it. ⑩ does not: it folds to two digits. */
function canRunTogether(symbol: string): boolean {
  const isOneCharacter = (text: string): boolean => Array.from(text).length === 1;
  return isOneCharacter(symbol) && isOneCharacter(fold(symbol)) && !JOINING.test(fold(symbol));
}

/**
 * Reads a code as people type it, in any letter case and with or without spaces and commas, and
 * gives its symbols. A code that the rules forbid is refused with the reason.
 */
export function parseCode(text: string, rules?: RulesOptions, role: CodeRole = 'guess'): string[] {
  const checked = createRules(rules);
  checkChoice('role', role, ['guess', 'secret']);
  return readCode(text, checked, role).map((symbol) => checked.symbols[symbol]);
}

/** Writes symbols as a code: run together if each is one character, otherwise with spaces. */
export function formatCode(symbols: readonly string[], rules?: RulesOptions): string {
  if (!isList(symbols) || symbols.some((symbol) => typeof symbol !== 'string')) {
    throw new BullsError('unknown-symbol', 'Symbols must be a list of strings.');
  }
  return tidyCode(symbols.join(' '), createRules(rules));
}

/** The one spelling of a code that results use. */
export function tidyCode(text: unknown, rules: Rules, role?: CodeRole): string {
  return writeCode(readCode(text, rules, role), rules);
}

export function writeCode(code: ArrayLike<number>, rules: Rules): string {
  return Array.from(code, (symbol) => rules.symbols[symbol]).join(separatorOf(rules));
}

/** A code as the numbers of its symbols. */
export function readCode(text: unknown, rules: Rules, role: CodeRole = 'guess'): number[] {
  const { length, symbols, repeats, leadingZero } = rules;
  const refuse = (code: BullsErrorCode, fault: string): BullsError =>
    new BullsError(code, `The ${role} ${quote(text)} ${fault}.`);
  if (typeof text !== 'string') {
    throw new BullsError('unknown-symbol', `The ${role} must be a string, not ${quote(text)}.`);
  }
  if (text.length > MAX_TEXT) throw refuse('wrong-length', 'is too long');

  const names = foldedSymbols(rules);
  const code: number[] = [];
  for (let rest of fold(text).split(/[\s,]+/)) {
    while (rest) {
      const fitting = names.includes(rest) ? [rest] : names.filter((name) => rest.startsWith(name));
      if (fitting.length > 1) throw refuse('unknown-symbol', 'needs spaces between its symbols');
      if (fitting.length === 0) {
        throw refuse(
          'unknown-symbol',
          `has an unknown symbol in place ${code.length + 1}; use ${symbols.join(' ')}`,
        );
      }
      code.push(names.indexOf(fitting[0]));
      rest = rest.slice(fitting[0].length);
    }
  }

  if (code.length !== length) {
    throw refuse('wrong-length', `has length ${code.length}; a code has ${length} symbols`);
  }
  const repeated = code.find((symbol, place) => code.indexOf(symbol) < place);
  if (!repeats && repeated !== undefined) {
    throw refuse('repeated-symbol', `repeats ${symbols[repeated]}, which these rules forbid`);
  }
  const mayLeadWithZero = role === 'secret' ? leadingZero === 'allowed' : leadingZero !== 'never';
  if (code[0] === 0 && !mayLeadWithZero) {
    throw refuse('leading-zero', 'has a leading zero, which these rules forbid');
  }
  return code;
}
