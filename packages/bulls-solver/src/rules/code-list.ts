// A list of codes as a text file: one code or word to a line.
import { isList, wrongType } from '../checks.js';
import { BullsError, quote } from '../error.js';
import { message } from '../messages/english.js';
import { atLine } from './lists.js';
import { createRules, MAX_CODES, type RulesOptions } from './rules.js';
import { fold, listSymbols, PUNCTUATION, splitSymbols } from './symbols.js';

interface Line {
  /** Counted from 1. */
  readonly number: number;
  readonly text: string;
}

/** A comment, or the fence around a list that was copied from Markdown. */
const NOT_A_CODE = /^(#|\/\/|```)/;
/** What a spreadsheet leaves around a cell: quotes, and the separators of empty columns. */
const CELL = /^[\s,;]*["']?(.*?)["']?[\s,;]*$/;
/** Without `symbols`, anything else is likelier a slip than a symbol. */
const UNLIKELY_SYMBOL = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]/u;
/** Longer than any code, and short enough for a pattern to be quick. */
const MAX_LINE = 1000;

/**
 * Reads a list of codes or words, one to a line, for the `secrets` or `guesses` of rules. Letter
 * case, blank lines, a BOM, quotes and lines that start with `#` do not matter. A code that does not
 * fit is refused with its line. Without a `length`, the commonest one in the list is taken.
 */
export function parseCodeList(
  text: string,
  rules: Pick<RulesOptions, 'length' | 'symbols' | 'repeats'> = {},
): string[] {
  if (typeof text !== 'string') {
    throw wrongType('text', 'a string', text);
  }
  const symbols = rules.symbols === undefined ? undefined : listSymbols(rules.symbols, Infinity);
  const lines = readLines(text, symbols);
  const lengths = lines.map((line) =>
    atLine(line.number, () =>
      symbols ? splitSymbols(line.text, symbols, 'secret').length : countLetters(line.text),
    ),
  );
  // Each code stays on its own line, so that the rules name the right one in a refusal.
  const secrets = new Array<string>(lines.at(-1)?.number ?? 0).fill('');
  for (const line of lines) secrets[line.number - 1] = line.text;
  const length = rules.length ?? commonest(lengths);
  return [...(createRules({ symbols, repeats: rules.repeats, length, secrets }).secrets ?? [])];
}

/** Writes a list of codes, one to a line. */
export function formatCodeList(codes: readonly string[]): string {
  if (!isList(codes)) throw wrongType('codes', 'a list', codes);
  return codes.map((code) => `${code}\n`).join('');
}

function readLines(text: string, symbols: readonly string[] = []): Line[] {
  const rows = text.split(/\r\n?|\n/, MAX_CODES + 2);
  if (rows.length > MAX_CODES + 1) {
    throw new BullsError('too-large', message('list-too-long', { limit: MAX_CODES }));
  }
  const isSymbol = (character: string): boolean => symbols.some((each) => each.includes(character));
  const hasQuotesAsSymbols = [';', '"', "'"].some(isSymbol);
  return rows.flatMap((row, index) => {
    const trimmed = row.trim();
    const isBare = hasQuotesAsSymbols || trimmed.length > MAX_LINE;
    const cell = isBare ? trimmed : trimmed.replace(CELL, '$1').trim();
    const isSkipped = cell === '' || (NOT_A_CODE.test(cell) && !isSymbol(cell[0]));
    return isSkipped ? [] : { number: index + 1, text: cell };
  });
}

/** The length of a word, or of single characters with spaces or dashes between them. */
function countLetters(text: string): number {
  const pieces = fold(text)
    .replace(PUNCTUATION, ' ')
    .trim()
    .split(/[\s,]+/);
  const letters = Array.from(pieces.join(''));
  if (pieces.length > 1 && pieces.length < letters.length) {
    throw new BullsError('wrong-length', message('list-several-codes', { given: quote(text) }));
  }
  const stray = letters.find((letter) => UNLIKELY_SYMBOL.test(letter));
  if (stray === undefined) return letters.length;
  throw new BullsError(
    'unknown-symbol',
    message('list-stray-character', {
      given: quote(text),
      character: quote(stray),
      codePoint: stray.codePointAt(0) ?? 0,
    }),
  );
}

function commonest(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a).at(0)?.[0];
}
