import { checkChoice, isList, wrongType } from '../checks.js';
import { BullsError, quote, refusal } from '../error.js';
import { memoize } from '../memoize.js';
import { keyOf } from './lists.js';
import { createRules, listsOf, mayRepeat, type Rules, type RulesOptions } from './rules.js';
import { joinSymbols, splitCode, type CodeRole } from './symbols.js';

export type { CodeRole };

/**
 * Reads a code as people type it, in any letter case and with or without spaces, commas or dashes, and
 * gives its symbols. A code that the rules forbid is refused with the reason.
 */
export function parseCode(text: string, rules?: RulesOptions, role: CodeRole = 'guess'): string[] {
  const checked = createRules(rules);
  checkChoice('role', role, ['guess', 'secret']);
  return readCode(text, checked, role).map((symbol) => checked.symbols[symbol]);
}

/** Writes symbols as a code: run together if each is one character, otherwise with spaces. */
export function formatCode(symbols: readonly string[], rules?: RulesOptions): string {
  if (!isList(symbols)) throw wrongType('symbols', 'a list', symbols, 'unknown-symbol');
  const odd = symbols.findIndex((symbol) => typeof symbol !== 'string');
  if (odd >= 0) throw wrongType(`symbols[${odd}]`, 'a string', symbols[odd], 'unknown-symbol');
  return tidyCode(symbols.join(' '), createRules(rules));
}

/** The one spelling of a code that results use. */
export function tidyCode(text: unknown, rules: Rules, role?: CodeRole): string {
  return writeCode(readCode(text, rules, role), rules);
}

export function writeCode(code: ArrayLike<number>, rules: Rules): string {
  const spelling = listsOf(rules)?.spellings.get(keyOf(Array.from(code)));
  return spelling ?? joinSymbols(code, rules.symbols);
}

/** A code as the numbers of its symbols. */
export function readCode(text: unknown, rules: Rules, role: CodeRole = 'guess'): number[] {
  try {
    return readAsTyped(text, rules, role);
  } catch (error) {
    // Capitals can hide a word's spelling: ΚΑΛΟΣ is καλός, and STRASSE is straße.
    const isCapitals =
      typeof text === 'string' && text === text.toUpperCase() && /\p{Lu}/u.test(text);
    const words = isCapitals ? wordsByCapitals(rules).get(text.normalize().trim()) : undefined;
    if (words?.length === 1) return readAsTyped(words[0], rules, role);
    const wrong = { role, given: quote(text) };
    if (words) throw refusal('unknown-symbol', 'code-ambiguous', { ...wrong, words });
    // To name the letters that a list happens to use would help no player of a word game.
    const hasOtherLetter = error instanceof BullsError && error.key === 'code-unknown-symbol';
    if (!rules.secrets || !hasOtherLetter || !/^\p{L}+$/u.test(String(text))) throw error;
    throw refusal('unknown-symbol', 'code-not-listed', wrong);
  }
}

const wordsByCapitals = /* @__PURE__ */ memoize(({ secrets = [], guesses = secrets }: Rules) => {
  const words = new Map<string, string[]>();
  for (const word of guesses) {
    // Greek capitals drop their accents. Other alphabets are raised as usual.
    const capitals = word.toLocaleUpperCase('el');
    words.set(capitals, [...(words.get(capitals) ?? []), word]);
  }
  return words;
});

function readAsTyped(text: unknown, rules: Rules, role: CodeRole): number[] {
  const { length, symbols, leadingZero } = rules;
  const repeats = role === 'secret' ? rules.repeats : mayRepeat(rules);
  const code = splitCode(text, { length, symbols, repeats }, role);
  const mayLeadWithZero = role === 'secret' ? leadingZero === 'allowed' : leadingZero !== 'never';
  if (code[0] === 0 && !mayLeadWithZero) {
    throw refusal('leading-zero', 'code-leading-zero', { role, given: quote(text) });
  }
  if (listsOf(rules)?.[role].has(keyOf(code)) === false) {
    throw refusal('unknown-symbol', 'code-not-listed', { role, given: quote(text) });
  }
  return code;
}
