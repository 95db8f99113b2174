// Tells a title from code. Nearly any word scans as H, so the sign of prose is that its letters mean
// nothing in this program.
import type { Line } from './text.js';

/** `a:` or `a(`, a botched head such as `ab:s`, or three commands. Prose does not start so. */
const STARTS_LIKE_CODE = /^([a-zA-Z]\s*[(:]|[a-z]+(\(|:\S)|[slr]{3})/;
const STARTS_LIKE_REMARK = /^[#/;]/;

function isProse(text: string, knownLetters: ReadonlySet<string>): boolean {
  if (STARTS_LIKE_CODE.test(text)) return false;
  if (STARTS_LIKE_REMARK.test(text)) return true;
  const letters = text.match(/\p{L}/gu) ?? [];
  const unknown = letters.filter((letter) => !knownLetters.has(letter));
  // One unknown letter among known ones is more likely a slip.
  return unknown.length > 1 || unknown.length === letters.length;
}

/** How many of the lines on top are a title. A main line always remains below them. */
export function countTitleLines(lines: readonly Line[]): number {
  const knownLetters = new Set('slrSLR');
  for (const { text } of lines) {
    if (STARTS_LIKE_CODE.test(text)) knownLetters.add(text[0]);
  }
  const lastMainLine = lines.findLastIndex(({ text }) => !text.includes(':'));
  let count = 0;
  while (count < lastMainLine && isProse(lines[count].text, knownLetters)) count++;
  return count;
}
