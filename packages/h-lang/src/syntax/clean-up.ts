// Turns what people type and paste into lines of plain H for the scanner, and reports each liberty
// that it takes. A character is only ever replaced by one other, so offsets hold.
import type { Report } from './diagnostic.js';
import { findProse } from './prose.js';
import { createToken, type Token, type TokenKind } from './scanner.js';
import { splitLines, type Line } from './text.js';
import { splitAtCommas, splitTrivia } from './trivia.js';

const FULL_WIDTH = /[\uff01-\uff5e]/g;
const MINUS_SIGN = /\u2212/g;
const HEAD_WITH_EMPTY_BRACKETS = /^\s*([a-z])\s*\(\s*\)\s*:/;
const EMPTY_BRACKETS = /([a-z])(\s*\(\s*\))/g;
/** A capital that is no part of a sum. */
const LONE_CAPITAL = /[A-Z](?<![+-]\s*.)(?!\s*[+-])/g;

interface Context {
  readonly commands: string;
  readonly report: Report;
  /** Keeps a stretch of the source as trivia. */
  readonly setAside: (kind: TokenKind, stretch: Line) => Token;
}

function toAscii(source: string): string {
  return source.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')).replace(MINUS_SIGN, '-');
}

/** The code of each line, without titles, comments and Markdown fences. */
function extractCode(text: string, { commands, report, setAside }: Context): Line[] {
  const lines = splitLines(text)
    .filter((line) => /\S/.test(line.text))
    .map((line) => splitTrivia(line, commands));
  const prose = findProse(lines, commands);
  for (const { whole } of prose) report('title', setAside('title', whole), {});
  const others = lines.filter((line) => !prose.has(line));
  for (const { fences, comment } of others) {
    for (const fence of fences) report('hoj-fence', setAside('punctuation', fence), {});
    if (comment) report('hoj-comment', setAside('comment', comment), {});
  }
  return others.map(({ code }) => code);
}

/** The tournament's editor marked a breakpoint with `|`. */
function removeBreakpointMarks({ start, text }: Line, { report, setAside }: Context): Line {
  const cleaned = text.replaceAll('|', (mark, index: number) => {
    report(
      'hoj-breakpoint-mark',
      setAside('punctuation', { start: start + index, text: mark }),
      {},
    );
    return ' ';
  });
  return { start, text: cleaned };
}

/** HOJ's players write a program on one line, as in `a:sa,a`. */
function breakAtCommas(line: Line, { report, setAside }: Context): Line[] {
  const parts = splitAtCommas(line);
  for (const { start } of parts.slice(1)) {
    report('hoj-comma', setAside('punctuation', { start: start - 1, text: ',' }), {});
  }
  return parts;
}

/** A procedure that is defined as `w():` is `w`, and so are its calls. */
function removeEmptyBrackets(lines: readonly Line[], { report, setAside }: Context): Line[] {
  const names = new Set(lines.map(({ text }) => HEAD_WITH_EMPTY_BRACKETS.exec(text)?.[1]));
  return lines.map(({ start, text }) => {
    const cleaned = text.replace(EMPTY_BRACKETS, (call, name: string, rest: string, at: number) => {
      if (!names.has(name)) return call;
      const brackets = setAside('punctuation', { start: start + at + 1, text: rest });
      report('hoj-empty-brackets', brackets, { name });
      return name.padEnd(call.length);
    });
    return { start, text: cleaned };
  });
}

/** A capital such as `S` is a command, unless the line has a parameter of that name. */
function lowerCommands({ start, text }: Line, { commands, report }: Context): Line {
  const head = new Set(text.slice(0, text.indexOf(':') + 1));
  const cleaned = text.replace(LONE_CAPITAL, (letter, index: number) => {
    const command = letter.toLowerCase();
    if (!commands.includes(command) || head.has(letter)) return letter;
    report('uppercase-command', createToken('command', start + index, letter), { letter, command });
    return command;
  });
  return { start, text: cleaned };
}

/** Gives the lines of code, of which none is blank, and what was removed, for an editor to colour. */
export function cleanUp(
  source: string,
  commands: string,
  report: Report,
): { lines: Line[]; trivia: Token[] } {
  const trivia: Token[] = [];
  function setAside(kind: TokenKind, { start, text }: Line): Token {
    const token = createToken(kind, start, source.slice(start, start + text.length));
    trivia.push(token);
    return token;
  }
  const context = { commands, report, setAside };
  const text = toAscii(source);
  let lines = extractCode(text, context);
  // Each step copies every line, so it runs only if it may have something to do.
  if (text.includes('|')) lines = lines.map((line) => removeBreakpointMarks(line, context));
  if (text.includes(',')) lines = lines.flatMap((line) => breakAtCommas(line, context));
  if (text.includes(')')) lines = removeEmptyBrackets(lines, context);
  if (/[A-Z]/.test(text)) lines = lines.map((line) => lowerCommands(line, context));
  return { lines: lines.filter((line) => /\S/.test(line.text)), trivia };
}
