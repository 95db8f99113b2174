import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { assert, has } from '../validate.js';

/** `\r\r\n` is one line end: it is what a Windows file becomes when converted a second time. */
const LINE_END = /\r{0,2}\n|[\r\x85\u2028\u2029]/g;

/** One line of a text, without its line end. */
export interface Line {
  readonly start: number;
  readonly text: string;
}

export function splitLines(source: string): Line[] {
  const lines: Line[] = [];
  let start = 0;
  for (const lineEnd of source.matchAll(LINE_END)) {
    lines.push({ start, text: source.slice(start, lineEnd.index) });
    start = lineEnd.index + lineEnd[0].length;
  }
  lines.push({ start, text: source.slice(start) });
  return lines;
}

/** Binary search for the index of the line that holds an offset. */
export function lineAt(lines: readonly Line[], offset: number): number {
  let low = 0;
  let high = lines.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (lines[middle].start <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Reads a file's bytes as UTF-8, or as UTF-16 if they start with its BOM. Text passes as it is. */
export function decodeText(input: string | Uint8Array): string {
  if (typeof input === 'string') return input;
  assert(has(input, 'subarray'), 'source must be a string or a Uint8Array.');
  return legacyHookDecode(input);
}
