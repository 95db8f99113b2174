// Finds what on a line is not code: a comment, the marks of a Markdown fence, and the commas with which
// HOJ's players join the lines of a program.
import type { Line } from './text.js';

const COMMENT_START = /#|\/\//;
/** A line that only opens or closes a fence, perhaps with the name of a language. */
const FENCE_LINE = /^(?:`{3,}|~{3,})\s*([\w+-]*)$/;
const OPENING_BACKTICKS = /^`+/;
const CLOSING_BACKTICKS = /(?<!`)`+$/;

/** A line in its parts, each without white space around it. */
export interface SplitLine {
  readonly whole: Line;
  /** Its text is empty if the line has no code. */
  readonly code: Line;
  readonly fences: readonly Line[];
  readonly comment: Line | undefined;
}

function part({ start, text }: Line, from: number, to?: number): Line {
  const slice = text.slice(from, to);
  return { start: start + from + Math.max(0, slice.search(/\S/)), text: slice.trim() };
}

function isFenceLine(text: string, commands: string): boolean {
  const language = FENCE_LINE.exec(text)?.[1];
  if (language === undefined) return false;
  // Commands right after the backticks are code, not the name of a language.
  return language === '' || Array.from(language).some((letter) => !commands.includes(letter));
}

/** The parts of some code between the commas that stand outside all brackets. */
export function splitAtCommas({ start, text }: Line): Line[] {
  const parts: Line[] = [];
  let from = 0;
  let depth = 0;
  for (let at = 0; at <= text.length; at++) {
    if (text[at] === '(') depth++;
    if (text[at] === ')') depth--;
    if (at < text.length && (text[at] !== ',' || depth !== 0)) continue;
    parts.push({ start: start + from, text: text.slice(from, at) });
    from = at + 1;
  }
  return parts;
}

export function splitTrivia(line: Line, commands: string): SplitLine {
  const whole = part(line, 0);
  const commentStart = whole.text.search(COMMENT_START);
  const comment = commentStart < 0 ? undefined : part(whole, commentStart);
  const rest = comment ? part(whole, 0, commentStart) : whole;
  if (isFenceLine(rest.text, commands)) {
    return { whole, code: part(rest, 0, 0), fences: [rest], comment };
  }
  const from = OPENING_BACKTICKS.exec(rest.text)?.[0].length ?? 0;
  const to = Math.max(from, CLOSING_BACKTICKS.exec(rest.text)?.index ?? rest.text.length);
  const fences = [part(rest, 0, from), part(rest, to)].filter(({ text }) => text !== '');
  return { whole, code: part(rest, from, to), fences, comment };
}
