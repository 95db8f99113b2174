// Tells prose from code: a title on top, and remarks below a code fence. Nearly any word scans as H,
// so the sign of prose is that its letters mean nothing in this program.
import { splitAtCommas, type SplitLine } from './trivia.js';

/** `a:` or `a(`, or a botched head such as `ab:s`. Prose does not start so. */
const STARTS_WITH_HEAD = /^([a-zA-Z]\s*[(:]|[a-z]+(\(|:\S))/;
const STARTS_LIKE_REMARK = /^[/;]/;

function codeOf({ code }: SplitLine): string {
  return code.text.replaceAll('|', '').trim();
}

function partsOf(line: SplitLine): string[] {
  const text = codeOf(line);
  if (!text.includes(',')) return [text];
  return splitAtCommas({ start: 0, text }).map((part) => part.text.trim());
}

/** Makes the test of whether a line cannot be meant as code in this program. */
function proseTest(lines: readonly SplitLine[], commands: string): (line: SplitLine) => boolean {
  const startsWithCommands = new RegExp(`^[${commands}]{3}`);
  const knownLetters = new Set(commands + commands.toUpperCase());
  for (const line of lines) {
    for (const text of partsOf(line)) if (STARTS_WITH_HEAD.test(text)) knownLetters.add(text[0]);
  }
  return (line) => {
    const text = codeOf(line);
    if (STARTS_WITH_HEAD.test(text) || startsWithCommands.test(text)) return false;
    if (STARTS_LIKE_REMARK.test(text)) return true;
    const letters = text.match(/\p{L}/gu) ?? [];
    const unknown = letters.filter((letter) => !knownLetters.has(letter));
    // One unknown letter among known ones is more likely a typo.
    return unknown.length > 1 || unknown.length === letters.length;
  };
}

/** The lines below the end of the last code fence. */
function belowFence(lines: readonly SplitLine[]): SplitLine[] {
  if (lines.flatMap(({ fences }) => fences).length < 2) return [];
  return lines.slice(lines.findLastIndex(({ fences }) => fences.length > 0) + 1);
}

/** The lines that are prose. A main line always remains below a title. */
export function findProse(lines: readonly SplitLine[], commands: string): Set<SplitLine> {
  const isProse = proseTest(lines, commands);
  const prose = new Set(belowFence(lines).filter((line) => codeOf(line) !== '' && isProse(line)));
  const others = lines.filter((line) => codeOf(line) !== '' && !prose.has(line));
  const lastMainLine = others.findLastIndex((line) =>
    partsOf(line).some((part) => part !== '' && !part.includes(':')),
  );
  for (let row = 0; row < lastMainLine && isProse(others[row]); row++) prose.add(others[row]);
  return prose;
}
