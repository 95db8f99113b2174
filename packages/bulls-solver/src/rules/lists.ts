// Rules that list their codes. A code is held as a key: a string with one character for each
// symbol, whose character code is the symbol's number. Keys sort as codes do.
import { isList, wrongType } from '../checks.js';
import { at, refusal } from '../error.js';
import {
  fold,
  joinSymbols,
  lowerCase,
  PUNCTUATION,
  splitCode,
  TURKISH_LETTER,
  type CodeRole,
} from './symbols.js';

/** The checked lists of some rules. */
export interface Lists {
  /** The keys of the secrets. */
  readonly secret: ReadonlySet<string>;
  /** The keys of the guesses, which include the secrets, lowest first, and the place of each. */
  readonly guess: ReadonlyMap<string, number>;
  /** The words that are not spelled as their symbols in a row, such as Greek ones that end in ς. */
  readonly spellings: ReadonlyMap<string, string>;
}

/** The engine holds a symbol in a byte. */
export const MAX_LISTED_SYMBOLS = 255;
/** One word beyond ASCII, with nothing between its letters. */
const FOREIGN_WORD = /^(?=.*\P{ASCII})[\p{L}\p{M}]+$/u;

export function keyOf(code: readonly number[]): string {
  return String.fromCharCode(...code);
}

export function symbolsOfKey(key: string): number[] {
  const code: number[] = [];
  for (let place = 0; place < key.length; place++) code.push(key.charCodeAt(place));
  return code;
}

/** Blank entries do not count, so that the lines of a file can be passed as they are. */
export function isBlank(text: unknown): boolean {
  return typeof text === 'string' && text.trim() === '';
}

export function checkList(name: string, list: unknown, maxCodes: number): readonly string[] {
  if (!isList(list) || list.every(isBlank)) {
    throw refusal('invalid-rules', 'list-empty', { name });
  }
  if (list.length > maxCodes) {
    throw refusal('too-large', 'too-many-codes', { count: list.length, limit: maxCodes });
  }
  return Array.from(list, (text, index) => {
    if (typeof text === 'string') return text;
    throw wrongType(`Line ${index + 1} of ${name}`, 'a string', text, 'unknown-symbol');
  });
}

/** Gives the function that puts a word in small letters, as the language of `words` does. */
export function lowerCaseOf(words: readonly string[]): (word: string) => string {
  // A borrowed name or two do not make a list Turkish.
  const isTurkish = 100 * words.filter((word) => TURKISH_LETTER.test(word)).length >= words.length;
  return (word) => lowerCase(word.normalize(), isTurkish);
}

/** The characters that the codes are written in, sorted. */
export function inferSymbols(codes: readonly string[]): string[] {
  const characters = new Set(fold(codes.join(' ')).replace(PUNCTUATION, ''));
  const symbols = [...characters].filter((character) => !/[\s,]/.test(character)).sort();
  if (symbols.length <= MAX_LISTED_SYMBOLS) return symbols;
  const size = { count: symbols.length, limit: MAX_LISTED_SYMBOLS };
  throw refusal('too-large', 'list-too-many-letters', size);
}

/** Checks both lists. A refusal names the line. */
export function readLists(
  words: Readonly<Record<CodeRole, readonly string[]>>,
  shape: Parameters<typeof splitCode>[1],
): Lists {
  const { symbols } = shape;
  // Symbols that the host spelled in another way, such as in capitals, are shown in that way.
  const areLetters = symbols.every((each) => fold(each) === each && Array.from(each).length === 1);
  const spellings = new Map<string, string>();
  const readKey = (text: string, role: CodeRole): string => {
    const code = splitCode(text, shape, role);
    const word = text.trim();
    const isKept = areLetters && FOREIGN_WORD.test(word) && FOREIGN_WORD.test(fold(word));
    if (isKept && word === word.toLowerCase() && word !== joinSymbols(code, symbols)) {
      spellings.set(keyOf(code), word);
    }
    return keyOf(code);
  };
  const readKeys = (role: CodeRole): string[] =>
    words[role].flatMap((text, index) =>
      isBlank(text) ? [] : at('in-line', { line: index + 1 }, () => readKey(text, role)),
    );
  const secret = new Set(readKeys('secret'));
  const sorted = [...new Set([...secret, ...readKeys('guess')])].sort();
  return { secret, guess: new Map(sorted.map((key, code) => [key, code])), spellings };
}
