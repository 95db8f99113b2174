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
  for (const { index, 0: lineEnd } of source.matchAll(LINE_END)) {
    lines.push({ start, text: source.slice(start, index) });
    start = index + lineEnd.length;
  }
  lines.push({ start, text: source.slice(start) });
  return lines;
}

/** Reads a file's bytes as UTF-8, or as UTF-16 in either order, with or without a BOM. Text passes as it is. */
export function decodeText(input: string | Uint8Array): string {
  if (typeof input === 'string') return input;
  demand(has(input, 'subarray'), 'source', 'a string or a Uint8Array');
  // Without a BOM, UTF-16 shows in the zero half of an ASCII character.
  const zero = input.subarray(0, 64).indexOf(0);
  let encoding = zero < 0 ? 'utf-8' : zero % 2 ? 'utf-16le' : 'utf-16be';
  if (input[0] + input[1] === 0xff + 0xfe) encoding = input[0] === 0xff ? 'utf-16le' : 'utf-16be';
  return new TextDecoder(encoding).decode(input);
}
