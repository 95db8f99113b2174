// Cuts a level file into lines, and undoes what saving or pasting did to them.
import { herbertError, type HerbertError, type HerbertErrorCode } from '../error.js';
import type { MessageKey, ValuesOf } from '../messages/messages.js';
import { HOJ_SIDE } from './formats.js';

/** A stretch of one line of the file, without the white space around it. */
export interface Line {
  /** With full-width characters made ASCII, one for one. */
  readonly text: string;
  readonly original: string;
  /** Where it starts, counted from 1. */
  readonly line: number;
  readonly column: number;
  /** How many Markdown code fences stand before it. */
  readonly fencesBefore: number;
}

/** `\r\r\n` is one line end: it is what a Windows file becomes when converted a second time. */
export const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/;
const FULL_WIDTH = /[\uff01-\uff5e]/g;
/** What a Japanese or Chinese keyboard types for a dot. */
const IDEOGRAPHIC_STOP = /[。｡]/g;

const TILDE_FENCE = /^~{3,} ?[a-z-]*$/;
const LEADING_BACKTICKS = /^\s*`{3,}/;
/** The name of a language after a fence, unless its letters are a row. */
const LANGUAGE = /^(?![oxuA-O]+$|[wgu]+$)[A-Za-z][\w-]*$/;

const HOJ_CELLS = HOJ_SIDE * HOJ_SIDE;
/** HOJ also keeps a whole grid on one line, at times with the byte limit after it. */
const ONE_LINE_GRID = /^[^\s\d]{625}\s*\d*$/;

/** An error that points into a line. */
export function errorAt<Key extends MessageKey>(
  { line, column }: Line,
  offset: number,
  code: HerbertErrorCode,
  key: Key,
  values: ValuesOf<Key>,
): HerbertError {
  return herbertError(code, key, values, { line, column: column + offset });
}

function toAscii(text: string): string {
  return text.replace(FULL_WIDTH, (wide) => wide.normalize('NFKC')).replace(IDEOGRAPHIC_STOP, '.');
}

function slice(whole: Line, start: number, end?: number): Line {
  return {
    ...whole,
    text: whole.text.slice(start, end).trim(),
    original: whole.original.slice(start, end).trim(),
    column: whole.column + start,
  };
}

function splitOneLineGrid(whole: Line): Line[] {
  if (!ONE_LINE_GRID.test(whole.text)) return [whole];
  const rows = Array.from({ length: HOJ_SIDE }, (_, y) =>
    slice(whole, y * HOJ_SIDE, (y + 1) * HOJ_SIDE),
  );
  return whole.text.length > HOJ_CELLS ? [...rows, slice(whole, HOJ_CELLS)] : rows;
}

/** The lines that are not blank. Code fences are dropped, also where a chat has joined one to a row. */
export function splitLines(file: string): Line[] {
  const rawLines = file.split(LINE_END);
  // One line of tildes alone may be a row of some other game's water.
  const hasTildeFences = rawLines.filter((raw) => TILDE_FENCE.test(raw.trim())).length > 1;
  const lines: Line[] = [];
  let fencesBefore = 0;
  rawLines.forEach((raw, index) => {
    if (hasTildeFences && TILDE_FENCE.test(raw.trim())) {
      fencesBefore++;
      return;
    }
    const fence = LEADING_BACKTICKS.exec(raw)?.[0] ?? '';
    let original = raw.slice(fence.length).trim();
    if (fence) fencesBefore++;
    if (fence && LANGUAGE.test(original)) return;
    const endsWithFence = original.endsWith('```');
    if (endsWithFence) original = original.slice(0, -3).trimEnd();
    if (original) {
      const place = { line: index + 1, column: raw.indexOf(original) + 1, fencesBefore };
      lines.push(...splitOneLineGrid({ text: toAscii(original), original, ...place }));
    }
    if (endsWithFence) fencesBefore++;
  });
  return lines;
}
