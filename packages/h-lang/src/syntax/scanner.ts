// Cuts a line of code into tokens. It knows only H itself: clean-up.ts has removed everything else.
import type { Report } from './diagnostic.js';
import type { Line } from './text.js';
import type { Span } from './tree.js';

/** What to colour a token as. */
export type TokenKind =
  | 'command'
  | 'procedure'
  | 'parameter'
  | 'number'
  | 'operator'
  | 'punctuation'
  | 'comment'
  | 'title'
  | 'invalid';

/** A token. White space lies between tokens. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** Its characters as they are read: code is in ASCII, and a command in lower case. */
  readonly text: string;
}

/** A number, a single letter or sign, or a run of characters that H does not have. */
const TOKEN = /\d+|[a-zA-Z(),:+-]|[^\sa-zA-Z\d(),:+-]+/g;

function kindOf(first: string, commands: string): TokenKind {
  if (first >= 'a' && first <= 'z') return commands.includes(first) ? 'command' : 'procedure';
  if (first >= 'A' && first <= 'Z') return 'parameter';
  if (first >= '0' && first <= '9') return 'number';
  if (first === '+' || first === '-') return 'operator';
  return '(),:'.includes(first) ? 'punctuation' : 'invalid';
}

export function createToken(kind: TokenKind, start: number, text: string): Token {
  return { kind, text, start, end: start + text.length };
}

export function scan(line: Line, commands: string, report: Report): Token[] {
  const tokens: Token[] = [];
  for (const { 0: text, index } of line.text.matchAll(TOKEN)) {
    const token = createToken(kindOf(text[0], commands), line.start + index, text);
    if (token.kind === 'invalid') {
      const [character] = text;
      report('unexpected-character', token, { character, codePoint: text.codePointAt(0) ?? 0 });
    }
    tokens.push(token);
  }
  return tokens;
}
