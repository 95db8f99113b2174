import type { Report } from './diagnostic.js';
import { splitLines } from './text.js';
import type { Span } from './tree.js';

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

const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** All that is not bare ASCII but passes for it. A BOM belongs to the file, not to the program. */
const LOOSE = /((?!^\ufeff)[^\S\r\n]|[\uff01-\uff5e\u2212])+/g;
const TOKEN = /([slr])|([a-z])|([A-Z])|(\d+)|([+-])|([(),:])|[^\sa-zA-Z\d(),:+-]+/g;
/** In the order of the groups of `TOKEN`. */
const KINDS = ['command', 'procedure', 'parameter', 'number', 'operator', 'punctuation'] as const;
/** How code starts and prose does not: as a definition, perhaps a botched one, or with three commands. */
const HEAD = /^([a-zA-Z]\s*[(:]|[a-z]+(\(|:\S)|[slr]{3})/;

/**
 * Whether a line on top is prose. Nearly any word scans as H, so the sign is that its letters mean
 * nothing here. One stray letter is more likely a slip.
 */
function isTitle(text: string, known: Set<string>): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  const strangers = letters.filter((letter) => !known.has(letter)).length;
  return !HEAD.test(text) && (/^[#/;]/.test(text) || strangers > 1 || strangers === letters.length);
}

/** The first character. Beyond ASCII it goes by number, for it may be invisible or pass for another. */
function nameOf(text: string): string {
  const point = text.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? '';
  return /^[!-~]/.test(text) ? `"${text[0]}"` : `character U+${point}`;
}

/** Cuts a source into the tokens of each line that has any. */
export function scan(source: string, report: Report): Token[][] {
  for (const { index: start, 0: text } of source.matchAll(LOOSE)) {
    const span = { start, end: start + text.length };
    report('not-hoj', span, 'HOJ refuses spaces and wide characters.', 'Use bare ASCII.');
  }
  // One character for one, so that offsets hold.
  const ascii = source
    .replace(FULL_WIDTH, (wide) => wide.normalize('NFKC'))
    .replace(/\u2212/g, '-');
  const lines = splitLines(ascii)
    .map(({ start, text }) => ({ start: start + text.search(/\S/), text: text.trim() }))
    .filter(({ text }) => text);
  const known = new Set('slrSLR');
  for (const { text } of lines) if (HEAD.test(text)) known.add(text[0]);
  // A main line must remain below the title.
  const lastMain = lines.findLastIndex(({ text }) => !text.includes(':'));
  let inTitle = true;

  return lines.map((line, row) => {
    inTitle &&= row < lastMain && isTitle(line.text, known);
    return Array.from(line.text.matchAll(inTitle ? /.+/g : TOKEN), (match) => {
      const [text] = match;
      const start = line.start + match.index;
      const kind: TokenKind = inTitle
        ? 'title'
        : (KINDS.find((_, group) => match[group + 1]) ?? 'invalid');
      const token = { kind, text, start, end: start + text.length };
      if (inTitle) report('title', token, 'This line is a title, not code.', 'Remove it.');
      if (kind === 'invalid') {
        const mend = 'H has only letters, digits and ( ) , : + -';
        report('unexpected-character', token, `Unexpected ${nameOf(text)}.`, mend);
      }
      return token;
    });
  });
}
