import { demand, has } from '../validate.js';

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

/** How far into a file to look for the zero byte that gives UTF-16 away. */
const SAMPLE_BYTES = 64;

// The package has no dependencies, and no library call reads UTF-16 that lacks a BOM, which
// `decodeText` promises. Nothing but that promise should rest on this guess.
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const firstZero = bytes.subarray(0, SAMPLE_BYTES).indexOf(0);
  if (firstZero < 0) return 'utf-8';
  return firstZero % 2 === 1 ? 'utf-16le' : 'utf-16be';
}

/** Reads a file's bytes as UTF-8, or as UTF-16 in either order, with or without a BOM. Text passes as it is. */
export function decodeText(input: string | Uint8Array): string {
  if (typeof input === 'string') return input;
  demand(has(input, 'subarray'), 'expected-source', {});
  return new TextDecoder(encodingOf(input)).decode(input);
}
