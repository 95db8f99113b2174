import { demand } from '../error.js';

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
  demand(ArrayBuffer.isView(input), 'The source', 'a string or a Uint8Array');
  const mark = (input[0] << 8) | input[1];
  // Without a BOM, UTF-16 shows in the zero half of each ASCII character.
  let lean = 0;
  input.subarray(0, 1024).forEach((byte, index) => {
    if (byte === 0) lean += index % 2 ? 1 : -1;
  });
  if (mark === 0xfffe) lean = Infinity;
  if (mark === 0xfeff) lean = -Infinity;
  const encoding =
    Math.abs(lean) < Math.min(input.length, 1024) / 8 ? '8' : lean > 0 ? '16le' : '16be';
  return new TextDecoder(`utf-${encoding}`).decode(input);
}
