// Finds the entries of a word list, in the layouts that such lists are published in.
import { refusal } from '../error.js';
import { MAX_CODES } from './rules.js';

/** What may be one code. */
export interface Entry {
  /** Counted from 1. In JSON and in a single row, it is the entry's place in the list. */
  readonly line: number;
  readonly text: string;
}

/** A comment, or the fence around a list that was copied from Markdown. */
const NOT_A_CODE = /^(#|\/\/|```)/;
/** What a spreadsheet or source code leaves around a cell: quotes, separators and `words = [`. */
const CELL = /^(?:[\w ]+= *\[)?[\s,;[]*["']?(.*?)["']?[\s,;\]]*$/;
const NUMBER = /^-?[\p{Nd}.]+(e[+-]?\d+)?%?$/iu;
/** Longer than any code, and short enough for a pattern to be quick. */
const MAX_LINE = 1000;

/** A character that is in one of the `symbols` is never taken for a part of the layout. */
export function readEntries(text: string, symbols: readonly string[] = []): Entry[] {
  const hasSymbol = (characters: RegExp): boolean => symbols.some((each) => characters.test(each));
  const hasQuotesAsSymbols = hasSymbol(/[;"'[\]]/);
  const toEntries = (rows: readonly string[]): Entry[] => {
    if (rows.length > MAX_CODES + 1) {
      throw refusal('too-large', 'list-too-long', { limit: MAX_CODES });
    }
    return rows.flatMap((row, index) => {
      const trimmed = row.trim();
      const isBare = hasQuotesAsSymbols || trimmed.length > MAX_LINE;
      const cell = isBare ? trimmed : trimmed.replace(CELL, '$1').trim();
      const isComment = NOT_A_CODE.test(cell) && !symbols.some((each) => each.includes(cell[0]));
      return cell === '' || isComment ? [] : { line: index + 1, text: cell };
    });
  };

  if (/^\s*(\[\s*[\n"{]|\{\s*")/.test(text) && !hasSymbol(/[[{]/)) {
    const words = readJson(text);
    if (words) return toEntries(words);
  }
  const entries = toEntries(text.split(/\r\n?|\n/, MAX_CODES + 2));
  if (entries.length === 1 && !hasSymbol(/;|\P{M}{2}/u)) {
    const cells = toEntries(entries[0].text.split(/[\t,;]/, MAX_CODES + 2));
    if (cells.every((cell) => Array.from(cell.text).length > 1) && cells.length > 1) return cells;
  }
  if (hasSymbol(/[\d/]/)) return entries;
  return readHunspell(entries) ?? readTable(entries) ?? entries;
}

/** Nothing if the text only starts like JSON, as a list of codes in brackets does. */
function readJson(text: string): string[] | undefined {
  let value: unknown;
  try {
    value = JSON.parse(text.trim());
  } catch {
    return undefined;
  }
  if (Array.isArray(value) && value.every((word) => typeof word === 'string')) return value;
  throw refusal('invalid-rules', 'list-other-json', {});
}

/** A `.dic` file starts with a rough count of its words, and each may have `/FLAGS` after it. */
function readHunspell(entries: readonly Entry[]): Entry[] | undefined {
  const count = entries.at(0)?.text ?? '';
  if (!/^[1-9]\d*$/.test(count)) return undefined;
  const rows = entries.slice(1);
  const words = rows.map(({ line, text }) => ({ line, text: text.split(/[/\t]/, 1)[0] }));
  const isCount = Math.abs(Number(count) - words.length) <= 0.1 * words.length;
  const hasFlags = rows.some(({ text }) => /^\p{L}{2,}\//u.test(text));
  const areWords = words.filter(({ text }) => /\d/.test(text)).length < 0.1 * words.length;
  return areWords && (isCount || hasFlags) ? words : undefined;
}

/** In a table of frequencies most rows have numbers, and the word is the first cell that is none. */
function readTable(entries: readonly Entry[]): Entry[] | undefined {
  if (2 * entries.filter(({ text }) => /\p{Nd}/u.test(text)).length <= entries.length)
    return undefined;
  const rows = entries.map(({ line, text }) => {
    const cells = text
      .slice(0, MAX_LINE)
      .split(/[\t,;|]/.test(text) ? /[\s"]*[\t,;|][\s"]*/ : /\s+/)
      .filter(Boolean);
    const word = cells.find((cell) => !NUMBER.test(cell)) ?? '';
    const isData = cells.some((cell) => NUMBER.test(cell)) && Array.from(word).length > 1;
    return { line, text: word, isData, isWide: cells.length > 1 };
  });
  // A column that keeps repeating itself holds something else, such as parts of speech.
  const words = new Set(rows.filter(({ isData }) => isData).map(({ text }) => text));
  if (2 * words.size < entries.length) return undefined;
  const first = rows.findIndex(({ isData }) => isData);
  const isHeader = ({ isWide }: { isWide: boolean }, index: number): boolean =>
    index < first && isWide;
  return rows
    .filter((row, index) => !isHeader(row, index))
    .map(({ line, text }) => ({ line, text }));
}
