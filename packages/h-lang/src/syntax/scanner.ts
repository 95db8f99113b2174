import { countTitleLines } from './prose.js';
import type { Report } from './report.js';
import { splitLines, type Line } from './text.js';
import type { Token, TokenKind } from './token.js';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const MINUS_SIGN = /\u2212/g;
/** White space and look-alikes of ASCII. A BOM belongs to the file, not to the program. */
const NOT_BARE_ASCII = /((?!^\ufeff)[^\S\r\n]|[\uff01-\uff5e\u2212])+/g;
/** A number, a single letter or sign, or a run of characters that H does not have. */
const TOKEN = /\d+|[a-zA-Z(),:+-]|[^\sa-zA-Z\d(),:+-]+/g;

export interface Scan {
  /** Every token, in source order. */
  readonly tokens: readonly Token[];
  /** The tokens of each line of code. */
  readonly lines: readonly (readonly Token[])[];
}

function kindOf(text: string): TokenKind {
  const first = text[0];
  if (first >= 'a' && first <= 'z') return 'slr'.includes(first) ? 'command' : 'procedure';
  if (first >= 'A' && first <= 'Z') return 'parameter';
  if (first >= '0' && first <= '9') return 'number';
  if (first === '+' || first === '-') return 'operator';
  return '(),:'.includes(first) ? 'punctuation' : 'invalid';
}

function tokenAt(start: number, text: string, kind: TokenKind): Token {
  return { kind, text, start, end: start + text.length };
}

/** Replaces one character by one, so that offsets hold. */
function toAscii(source: string): string {
  return source.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')).replace(MINUS_SIGN, '-');
}

function trim({ start, text }: Line): Line {
  return { start: start + text.search(/\S/), text: text.trim() };
}

function scanCode(line: Line, report: Report): Token[] {
  const tokens: Token[] = [];
  for (const match of line.text.matchAll(TOKEN)) {
    const text = match[0];
    const token = tokenAt(line.start + match.index, text, kindOf(text));
    if (token.kind === 'invalid') {
      const [character] = text;
      report('unexpected-character', token, { character, codePoint: text.codePointAt(0) ?? 0 });
    }
    tokens.push(token);
  }
  return tokens;
}

/** Cuts a source into tokens. */
export function scan(source: string, report: Report): Scan {
  for (const match of source.matchAll(NOT_BARE_ASCII)) {
    report('hoj-spacing', { start: match.index, end: match.index + match[0].length }, {});
  }
  const filled = splitLines(toAscii(source))
    .map(trim)
    .filter(({ text }) => text !== '');
  const titles = filled
    .slice(0, countTitleLines(filled))
    .map(({ start, text }) => tokenAt(start, text, 'title'));
  for (const title of titles) report('title', title, {});
  const lines = filled.slice(titles.length).map((line) => scanCode(line, report));
  return { tokens: [titles, ...lines].flat(), lines };
}
