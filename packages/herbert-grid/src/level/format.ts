import { herbertError } from '../error.js';
import { checkChoice, checkOptions } from '../validate.js';
import { ALPHABETS, LEVEL_FORMATS, type LevelFormat } from './formats.js';
import { createLevel, DEFAULT_POINTS, HEADINGS, SYMBOLS, type Level } from './level.js';

/** How to write a level file. */
export interface FormatLevelOptions {
  /** Default `uherbert`, or `herbert-python` if the robot does not start facing up. */
  readonly format?: LevelFormat;
  /** Whether a title goes on top, as `# Title`. Default true. Other programs do not expect one. */
  readonly title?: boolean;
}

/** uHerbert's letter for a wall, by the sides where walls adjoin it: up 1, right 2, down 4, left 8. */
const WALL_LETTERS = 'OCBIDFJNAGEKHMLO';

function wallLetter(rows: readonly string[], x: number, y: number): string {
  const above = y > 0 ? rows[y - 1][x] : undefined;
  const neighbours = [above, rows[y][x + 1], rows.at(y + 1)?.[x], rows[y][x - 1]];
  let sides = 0;
  neighbours.forEach((cell, side) => {
    if (cell === 'x') sides |= 1 << side;
  });
  return WALL_LETTERS[sides];
}

/** With no `o`, no wall and no limit, only a `points` line shows a reader that `*` is a gray pad. */
function needsPointsLine({ rows, byteLimit }: Level): boolean {
  const cells = rows.join('');
  return byteLimit === null && cells.includes('*') && !/[ox]/.test(cells);
}

function trailerOf(level: Level, format: LevelFormat): string[] {
  const { byteLimit } = level;
  if (format === 'uherbert') {
    const points = level.points ?? (needsPointsLine(level) ? DEFAULT_POINTS : null);
    const lines = [
      ...(points === null ? [] : [`points ${points}`]),
      ...(byteLimit === null ? [] : [`maxsize ${byteLimit}`]),
    ];
    return lines.length > 0 ? ['', '', ...lines] : [];
  }
  if (byteLimit === null) return [];
  return (format === 'hoj' ? [byteLimit] : [level.points ?? DEFAULT_POINTS, byteLimit]).map(String);
}

/**
 * Writes a level file, which `parseLevel` reads back. `hoj` has no place for points, and
 * `herbert-python` has them only beside a byte limit.
 */
export function formatLevel(given: Level, options: FormatLevelOptions = {}): string {
  checkOptions(options, ['format', 'title']);
  const { title: keepsTitle = true } = options;
  checkChoice(keepsTitle, [true, false], 'options.title');
  const level = createLevel(given);
  const { rows, start, title } = level;
  const { format = start.heading === 'up' ? 'uherbert' : 'herbert-python' } = options;
  const { cells, robots } = ALPHABETS[checkChoice(format, LEVEL_FORMATS, 'format')];
  const robot = robots.charAt(HEADINGS.indexOf(start.heading));
  if (!robot) {
    throw herbertError('unwritable-level', 'unwritable-heading', {
      heading: start.heading,
      format,
    });
  }
  const grid = rows.map((row, y) =>
    row.replace(/./g, (symbol, x: number) => {
      if (x === start.x && y === start.y) return robot;
      return symbol === 'x' && format === 'uherbert'
        ? wallLetter(rows, x, y)
        : cells[SYMBOLS.indexOf(symbol)];
    }),
  );
  // On one line, so that no part of it can pass for a row.
  const line = title?.replace(/[\s\x85]+/g, ' ').trim();
  const heading = line && keepsTitle ? [`# ${line}`] : [];
  return `${[...heading, ...grid, ...trailerOf(level, format)].join('\n')}\n`;
}
