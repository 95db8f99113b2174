import { splitMargins } from './margins.js';
import { findProse } from './prose.js';
import type { Report } from './report.js';
import { splitLines, type Line } from './text.js';
import type { Token, TokenKind } from './token.js';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const MINUS_SIGN = /\u2212/g;
/** A number, a single letter or sign, or a run of characters that H does not have. */
const TOKEN = /\d+|[a-zA-Z(),:|+-]|[^\sa-zA-Z\d(),:|+-]+/g;
const FOREIGN_COMMENT = /^(\/\*|\*\/|;)/;
/** The tournament's editor marked a breakpoint so. */
const BREAKPOINT_MARK = '|';

export interface Scan {
  /** Every token, in source order. */
  readonly tokens: readonly Token[];
  /** For each line of code, the tokens that the parser is to read. */
  readonly lines: readonly (readonly Token[])[];
}

function kindOf(text: string, commands: string): TokenKind {
  const first = text[0];
  if (first >= 'a' && first <= 'z') return commands.includes(first) ? 'command' : 'procedure';
  if (first >= 'A' && first <= 'Z') return 'parameter';
  if (first >= '0' && first <= '9') return 'number';
  if (first === '+' || first === '-') return 'operator';
  return '(),:|'.includes(first) ? 'punctuation' : 'invalid';
}

function tokenOf({ start, text }: Line, kind: TokenKind): Token {
  return { kind, text, start, end: start + text.length };
}

/** Replaces one character by one, so that offsets hold. */
function toAscii(source: string): string {
  return source.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')).replace(MINUS_SIGN, '-');
}

function scanCode(line: Line, commands: string, report: Report): Token[] {
  const tokens: Token[] = [];
  for (const match of line.text.matchAll(TOKEN)) {
    const text = match[0];
    const token = tokenOf({ start: line.start + match.index, text }, kindOf(text, commands));
    if (FOREIGN_COMMENT.test(text)) {
      report('foreign-comment', token, { character: text[0] });
    } else if (token.kind === 'invalid') {
      const [character] = text;
      report('unexpected-character', token, { character, codePoint: text.codePointAt(0) ?? 0 });
    }
    if (text === BREAKPOINT_MARK) report('hoj-breakpoint-mark', token, {});
    tokens.push(token);
  }
  return tokens;
}

/** Cuts a source into tokens. */
export function scan(source: string, commands: string, report: Report): Scan {
  const splits = splitLines(toAscii(source))
    .filter(({ text }) => /\S/.test(text))
    .map((line) => splitMargins(line, commands));
  const prose = findProse(splits, commands);
  const tokens: Token[] = [];
  const lines: Token[][] = [];

  function addNonCode(
    line: Line,
    kind: TokenKind,
    key: 'title' | 'hoj-fence' | 'hoj-comment',
  ): void {
    const asWritten = source.slice(line.start, line.start + line.text.length);
    const token = tokenOf(kind === 'comment' ? { ...line, text: asWritten } : line, kind);
    tokens.push(token);
    report(key, token, {});
  }

  for (const split of splits) {
    if (prose.has(split)) {
      addNonCode(split.whole, 'title', 'title');
      continue;
    }
    const code = scanCode(split.code, commands, report);
    for (const token of code) tokens.push(token);
    const meaningful = code.filter(({ text }) => text !== BREAKPOINT_MARK);
    if (meaningful.length > 0) lines.push(meaningful);
    for (const fence of split.fences) addNonCode(fence, 'punctuation', 'hoj-fence');
    if (split.comment) addNonCode(split.comment, 'comment', 'hoj-comment');
  }
  return { tokens: tokens.sort((a, b) => a.start - b.start), lines };
}
