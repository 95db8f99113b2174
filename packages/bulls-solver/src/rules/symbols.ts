// Symbols as text, and the two conversions between a code's text and the numbers of its symbols.
import { checkInteger, isList, wrongType } from '../checks.js';
import { quote, refusal } from '../error.js';
import { memoize } from '../memoize.js';

/** What a code is for. The rules may allow a guess that could not be the secret. */
export type CodeRole = 'guess' | 'secret';

export const DIGITS = '0123456789abcdefghijklmnopqrstuvwxyz';
const MAX_TEXT = 1000;

/** What people write between and around the symbols of a code, besides spaces and commas. */
export const PUNCTUATION = /[\p{Pd}.;:|·、()[\]"“”]|(?<!^)\//gu;
/** Accents, and the vowels and final consonants of Hangul, join the character before them. */
const JOINING = /[\p{M}\u1160-\u11ff]/u;

/** Turkish and its neighbours pair I with ı, and İ with i. */
export const TURKISH_LETTER = /[ıİ]/;

export function lowerCase(text: string, isTurkish = false): string {
  return (isTurkish ? text.replaceAll('I', 'ı') : text).replaceAll('İ', 'i').toLowerCase();
}

/** Typed text without the differences that a player cannot see or does not mean. */
export function fold(text: string): string {
  return foldIn(text, false);
}

function foldIn(text: string, isTurkish: boolean): string {
  return lowerCase(text.normalize('NFKC'), isTurkish)
    .replaceAll('ς', 'σ') // Lowering a capital sigma gives either, by its place.
    .replace(/\p{VS}/gu, ''); // Variation selectors, which some keyboards add to emoji.
}

/** Checks the `symbols` of rules, and gives them as a list. */
export function listSymbols(symbols: unknown, maxCount: number): string[] {
  const code = 'invalid-rules';
  if (typeof symbols === 'string') {
    const characters = new Intl.Segmenter().segment(symbols.slice(0, MAX_TEXT));
    return listSymbols(
      Array.from(characters, ({ segment }) => segment),
      maxCount,
    );
  }
  const count = isList(symbols) ? symbols.length : symbols;
  const most = isList(symbols) ? maxCount : DIGITS.length;
  const size = checkInteger('symbols', count, 2, most, code);
  const isTurkish =
    isList(symbols) &&
    symbols.some((each) => typeof each === 'string' && TURKISH_LETTER.test(each));
  const seen = new Set<string>();
  return Array.from(isList(symbols) ? symbols : DIGITS.slice(0, size), (symbol) => {
    if (typeof symbol !== 'string' || !/^[^\s,\p{Cc}\p{Bidi_C}]{1,32}$/u.test(fold(symbol))) {
      throw refusal(code, 'symbol-malformed', { given: quote(symbol) });
    }
    if (seen.has(foldIn(symbol, isTurkish))) {
      throw refusal(code, 'symbol-listed-twice', { given: quote(symbol) });
    }
    seen.add(foldIn(symbol, isTurkish));
    return symbol;
  });
}

/** How the codes of some symbols are read and written. */
const spellingOf = /* @__PURE__ */ memoize((symbols: readonly string[]) => {
  const isTurkish = symbols.some((symbol) => TURKISH_LETTER.test(symbol));
  const names = symbols.map((symbol) => foldIn(symbol, isTurkish));
  return {
    isTurkish,
    names,
    numbers: new Map(names.map((name, number) => [name, number])),
    separator: symbols.every(canRunTogether) ? '' : ' ',
  };
});

/** Whether a symbol reads back without spaces around it. ⑩ does not: it folds to two digits. */
function canRunTogether(symbol: string): boolean {
  const isOneCharacter = (text: string): boolean => Array.from(text).length === 1;
  return isOneCharacter(symbol) && isOneCharacter(fold(symbol)) && !JOINING.test(fold(symbol));
}

export function joinSymbols(code: ArrayLike<number>, symbols: readonly string[]): string {
  const { separator } = spellingOf(symbols);
  let text = symbols[code[0]];
  for (let place = 1; place < code.length; place++) text += separator + symbols[code[place]];
  return text;
}

/** The number of one symbol, in any letter case. */
export function readSymbol(text: unknown, symbols: readonly string[]): number {
  const { isTurkish, numbers } = spellingOf(symbols);
  const number = typeof text === 'string' ? numbers.get(foldIn(text, isTurkish).trim()) : undefined;
  if (number !== undefined) return number;
  throw refusal('unknown-symbol', 'unknown-symbol', { given: quote(text), symbols });
}

/** The numbers of the symbols in a text, however many there are. */
export function splitSymbols(text: unknown, symbols: readonly string[], role: CodeRole): number[] {
  if (typeof text !== 'string') throw wrongType(role, 'a string', text, 'unknown-symbol');
  if (text.length > MAX_TEXT) {
    throw refusal('wrong-length', 'code-too-long', { role, given: quote(text) });
  }

  const { isTurkish, names, numbers, separator } = spellingOf(symbols);
  const spaced = foldIn(text, isTurkish).replace(PUNCTUATION, (mark) =>
    names.some((name) => name.includes(mark)) ? mark : ' ',
  );
  const code: number[] = [];
  for (let rest of spaced.split(/[\s,]+/)) {
    while (rest) {
      // Where each symbol is one character, only the next character can be one.
      const likeliest = separator ? rest : rest[0];
      const fitting = numbers.has(likeliest)
        ? [likeliest]
        : names.filter((name) => rest.startsWith(name));
      if (fitting.length > 1) {
        const wrong = { role, given: quote(text) };
        throw refusal('unknown-symbol', 'code-needs-spaces', wrong);
      }
      const number = numbers.get(fitting[0]);
      if (number === undefined) {
        const wrong = { role, given: quote(text), place: code.length + 1, symbols };
        throw refusal('unknown-symbol', 'code-unknown-symbol', wrong);
      }
      code.push(number);
      rest = rest.slice(fitting[0].length);
    }
  }
  return code;
}

/** Like `splitSymbols`, for a code of a known length, with repeats or without. */
export function splitCode(
  text: unknown,
  { length, symbols, repeats }: { length: number; symbols: readonly string[]; repeats: boolean },
  role: CodeRole,
): number[] {
  const code = splitSymbols(text, symbols, role);
  if (code.length !== length) {
    const wrong = { role, given: quote(text), found: code.length, length };
    throw refusal('wrong-length', 'code-wrong-length', wrong);
  }
  const repeated = repeats ? undefined : findRepeat(code);
  if (repeated !== undefined) {
    const wrong = { role, given: quote(text), symbol: symbols[repeated] };
    throw refusal('repeated-symbol', 'code-repeats', wrong);
  }
  return code;
}

/** The first symbol that a code has twice. */
export function findRepeat(code: readonly number[]): number | undefined {
  return code.find((symbol, place) => code.indexOf(symbol) < place);
}
