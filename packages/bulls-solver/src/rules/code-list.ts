// A list of codes as a text file.
import { checkKeys, isList, wrongType } from '../checks.js';
import { at, quote, refusal } from '../error.js';
import { readEntries } from './list-file.js';
import { createRules, type RulesOptions } from './rules.js';
import { fold, listSymbols, PUNCTUATION, splitSymbols } from './symbols.js';

/** Options of `parseCodeList`. */
export interface CodeListOptions {
  /** Told of the lines that a stated `length` left out, if there are any. */
  readonly onLeftOut?: (lines: readonly { readonly line: number; readonly text: string }[]) => void;
}

/** Without `symbols`, anything else is likelier a typo than a symbol. */
const UNLIKELY_SYMBOL = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]/u;
/** What a decoder leaves for bytes of another encoding. */
const UNDECODED = '\ufffd';

/**
 * Reads a list of codes or words, for the `secrets` or `guesses` of rules: one to a line, a table of
 * frequencies, a row of CSV, a JSON list or a Hunspell dictionary. With a `length`, lines that are
 * no code of that length are left out. Without one, such a line is refused.
 */
export function parseCodeList(
  text: string,
  rules: Pick<RulesOptions, 'length' | 'symbols' | 'repeats'> = {},
  options: CodeListOptions = {},
): string[] {
  if (typeof text !== 'string') throw wrongType('text', 'a string', text);
  checkKeys('options', options, ['onLeftOut']);
  const symbols = rules.symbols === undefined ? undefined : listSymbols(rules.symbols, Infinity);
  const entries = readEntries(text, symbols);
  const lengths = entries.map((entry) => measure(entry.text, symbols));
  const length = rules.length ?? commonest(lengths.filter(Boolean));
  const kept = entries.filter((_, index) => lengths[index] === length);
  const leftOut = entries.filter((_, index) => lengths[index] !== length);

  // With several words to a line, a list would shrink to the odd word that stands alone.
  const rows = leftOut.filter((entry) => {
    const words = entry.text.split(/[\s,;"']+/);
    return words.length > 1 && words.every((word) => measure(word, symbols) === length);
  });
  const mayLeaveOut = rules.length !== undefined && kept.length > rows.length;
  // In the wrong encoding, a list would lose just its words with accents.
  const refused = leftOut.find((entry) => !mayLeaveOut || entry.text.includes(UNDECODED));
  if (refused) at('in-line', { line: refused.line }, () => refuse(refused.text, length, symbols));

  // Each code stays on its own line, so that the rules name the right one in a refusal.
  const secrets = new Array<string>(kept.at(-1)?.line ?? 0).fill('');
  for (const entry of kept) secrets[entry.line - 1] = entry.text;
  const checked = createRules({ symbols, repeats: rules.repeats, length, secrets });
  if (leftOut.length > 0) options.onLeftOut?.(leftOut);
  return [...(checked.secrets ?? [])];
}

/** Writes a list of codes, one to a line. */
export function formatCodeList(codes: readonly string[]): string {
  if (!isList(codes)) throw wrongType('codes', 'a list', codes);
  return codes.map((code) => `${code}\n`).join('');
}

/** The length of a code, or 0 if the text is none. */
function measure(text: string, symbols?: readonly string[]): number {
  if (!symbols) {
    const { letters, isOneCode, stray } = splitLetters(text);
    return isOneCode && stray === undefined ? letters.length : 0;
  }
  try {
    return splitSymbols(text, symbols, 'secret').length;
  } catch {
    return 0;
  }
}

/** One code is a word, or single characters with spaces or dashes between them. */
function splitLetters(text: string): { letters: string[]; isOneCode: boolean; stray?: string } {
  const pieces = fold(text)
    .replace(PUNCTUATION, ' ')
    .trim()
    .split(/[\s,]+/);
  const word = pieces.join('');
  const letters = Array.from(word);
  const isOneCode = pieces.length === 1 || pieces.length === letters.length;
  return { letters, isOneCode, stray: UNLIKELY_SYMBOL.exec(word)?.[0] };
}

/** Says why a line is no code of the list. */
function refuse(text: string, length = 2, symbols?: readonly string[]): never {
  const given = quote(text.replaceAll('\t', ' '));
  const { letters, isOneCode, stray } = splitLetters(text);
  if (stray === UNDECODED || (!symbols && stray !== undefined)) {
    const wrong = { given, character: quote(stray), codePoint: stray.codePointAt(0) ?? 0 };
    throw refusal('unknown-symbol', 'list-stray-character', wrong);
  }
  if (!symbols && !isOneCode) {
    throw refusal('wrong-length', 'list-several-codes', { given });
  }
  const found = (symbols ? splitSymbols(text, symbols, 'secret') : letters).length;
  const wrong = { role: 'secret', given, found, length } as const;
  throw refusal('wrong-length', 'code-wrong-length', wrong);
}

function commonest(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}
