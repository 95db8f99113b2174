// Rules that list their codes. A code is held as a key: a string with one character for each
// symbol, whose character code is the symbol's number. Keys sort as codes do.
import { isList } from '../checks.js';
import { at, BullsError } from '../error.js';
import { message } from '../messages/english.js';
import { fold, PUNCTUATION, splitCode, type CodeRole } from './symbols.js';

/** The checked lists of some rules. */
export interface Lists {
  /** The keys of the secrets. */
  readonly secret: ReadonlySet<string>;
  /** The keys of the guesses, which include the secrets, lowest first, and the place of each. */
  readonly guess: ReadonlyMap<string, number>;
}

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
    throw new BullsError('invalid-rules', message('list-empty', { name }));
  }
  if (list.length > maxCodes) {
    throw new BullsError(
      'too-large',
      message('too-many-codes', { count: list.length, limit: maxCodes }),
    );
  }
  return list as readonly string[];
}

/** The characters that the codes are written in, sorted. */
export function inferSymbols(codes: readonly string[]): string[] {
  const characters = new Set(fold(codes.join(' ')).replace(PUNCTUATION, ''));
  return [...characters].filter((character) => !/[\s,]/.test(character)).sort();
}

/** The keys of a list. A refusal names the list and the line. */
export function readKeys(
  list: readonly string[],
  shape: Parameters<typeof splitCode>[1],
  role: CodeRole,
): string[] {
  const keys: string[] = [];
  for (const [index, text] of list.entries()) {
    if (!isBlank(text)) keys.push(atLine(index + 1, () => keyOf(splitCode(text, shape, role))));
  }
  return keys;
}

/** Runs `read`, and names the line in a refusal. */
export function atLine<T>(line: number, read: () => T): T {
  return at('in-line', { line }, read);
}

export function joinLists(secrets: readonly string[], guesses: readonly string[]): Lists {
  const sorted = [...new Set([...secrets, ...guesses])].sort();
  return { secret: new Set(secrets), guess: new Map(sorted.map((key, code) => [key, code])) };
}
