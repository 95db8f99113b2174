// Checks that a level file may be replaced by its converted self without losing any of its text.
import { isDeepStrictEqual } from 'node:util';
import { decodeText } from '@kit/h-lang';
import { HerbertError, parseLevel, type Level, type LevelFormat } from '@kit/herbert-grid';
import { checkDecoded, UsageError } from '@kit/terminal';
import { readInput } from './input.js';

/** A title and two figures are all that is kept from above the grid, so other text shows by then. */
const TOP_LINES = 4;

/** Refuses a file that holds more than `level` has taken from it. */
export async function checkFullyRead(
  path: string,
  level: Level,
  format?: LevelFormat,
): Promise<void> {
  const bytes = await readInput(path);
  const text = decodeText(bytes);
  checkDecoded(path, bytes, text);
  const lines = text
    .split(/[\r\n\x85\u2028\u2029]/)
    .map((line) => line.trim())
    .filter(Boolean);
  const { title } = level;
  const lost = lines.slice(0, TOP_LINES).find((line, index) => {
    if (readsAs(level, lines.toSpliced(index, 1), format)) return true;
    // The reader cuts a long title short.
    return title !== null && line.includes(title) && !lines.some((each) => each.endsWith(title));
  });
  if (lost === undefined) return;
  throw new UsageError(
    `Cannot rewrite ${path}: text would be lost from the line "${lost.slice(0, 40)}". Give --output another file.`,
  );
}

function readsAs(level: Level, lines: readonly string[], format?: LevelFormat): boolean {
  try {
    return isDeepStrictEqual(parseLevel(lines.join('\n'), { format }), level);
  } catch (error) {
    if (error instanceof HerbertError) return false;
    throw error;
  }
}
