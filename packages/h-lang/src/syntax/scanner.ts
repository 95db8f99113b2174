import type { Report } from './diagnostic.js';
import { splitLines, type Line } from './text.js';
import type { Span } from './tree.js';

/** `standard` takes what people type. `hoj` refuses what Herbert Online Judge refuses. */
export type Dialect = 'standard' | 'hoj';

/** What to colour a token as. */
export type TokenKind =
  | 'command'
  | 'procedure'
  | 'parameter'
  | 'number'
  | 'operator'
  | 'punctuation'
  | 'title'
  | 'invalid';

/** A token. White space lies between tokens. */
export interface Token extends Span {
  readonly kind: TokenKind;
  /** Its characters, with full-width ones made ASCII. */
  readonly text: string;
}

/** What editors and keyboards put in place of ASCII. Each has a one-character stand-in, so offsets hold. */
const VARIANTS = /[\uff01-\uff5e\u2212\u200b]/g;
const TOKEN = /([slr])|([a-z])|([A-Z])|(\d+)|([+-])|([(),:])|[^\sa-zA-Z\d(),:+-]+/g;
/** In the order of the groups of `TOKEN`. */
const KINDS = ['command', 'procedure', 'parameter', 'number', 'operator', 'punctuation'] as const;
const DEFINITION_HEAD = /^\s*([a-zA-Z])\s*(?:\([^():]*\)\s*)?:/;

function toAscii(character: string): string {
  if (character === '\u2212') return '-';
  return character === '\u200b' ? ' ' : String.fromCharCode(character.charCodeAt(0) - 0xfee0);
}

/**
 * Whether a line on top is prose. Nearly any word scans as H, so the sign is that its letters mean
 * nothing here. One stray letter is more likely a slip, and so is a botched definition.
 */
function isTitle(text: string, known: string): boolean {
  if (/^([a-zA-Z]\s*[(:]|[a-z]+(\(|:\S))/.test(text)) return false;
  if (/^(#|\/\/|;)/.test(text)) return true;
  const letters = text.match(/\p{L}/gu) ?? [];
  const strangers = letters.filter((letter) => !known.includes(letter)).length;
  return strangers > 1 || strangers === letters.length;
}

/** How many of the first lines are a title. A main line must remain below them. */
function countTitleLines(lines: readonly Line[]): number {
  const names = new Set(lines.map(({ text }) => DEFINITION_HEAD.exec(text)?.[1]));
  const known = `slrSLR${[...names].join('')}`;
  const lastMain = lines.findLastIndex(({ text }) => !text.includes(':'));
  let count = 0;
  while (count < lastMain && isTitle(lines[count].text.trim(), known)) count++;
  return count;
}

function describe(text: string): string {
  const point = text.codePointAt(0) ?? 0;
  return point > 32 && point < 127
    ? `"${text[0]}"`
    : `U+${point.toString(16).toUpperCase().padStart(4, '0')}`;
}

/** Cuts a source into the tokens of each line that has any. */
export function scan(source: string, dialect: Dialect, report: Report): Token[][] {
  if (dialect === 'hoj') {
    // A BOM belongs to the file, not to the program.
    const loose = /(?:(?!^\ufeff)[^\S\r\n\u2028\u2029]|[\uff01-\uff5e\u2212\u200b])+/g;
    for (const { index: start, 0: text } of source.matchAll(loose)) {
      const span = { start, end: start + text.length };
      report('not-hoj', span, 'HOJ refuses spaces and full-width characters.', 'Use bare ASCII.');
    }
  }
  const lines = splitLines(source.replace(VARIANTS, toAscii)).filter(({ text }) => text.trim());
  const titleLines = countTitleLines(lines);
  return lines.map((line, row) => {
    if (row < titleLines) {
      const text = line.text.trim();
      const start = line.start + line.text.indexOf(text);
      const title: Token = { kind: 'title', text, start, end: start + text.length };
      if (dialect === 'hoj') report('not-hoj', title, 'HOJ refuses a title.', 'Remove it.');
      else
        report(
          'title',
          title,
          'This line is skipped as a title.',
          'If it is code, check its letters.',
        );
      return [title];
    }
    return Array.from(line.text.matchAll(TOKEN), (match) => {
      const [text] = match;
      const start = line.start + match.index;
      const kind: TokenKind = KINDS.find((_, group) => match[group + 1]) ?? 'invalid';
      const token = { kind, text, start, end: start + text.length };
      if (kind === 'invalid') {
        const mend = 'H has only letters, digits and ( ) , : + -';
        report('unexpected-character', token, `Unexpected character ${describe(text)}.`, mend);
      }
      return token;
    });
  });
}
