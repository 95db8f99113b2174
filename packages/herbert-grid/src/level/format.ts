import { herbertError } from '../error.js';
import { createMessage, type HerbertMessage } from '../messages/messages.js';
import { checkChoice, checkOptions } from '../validate.js';
import { ALPHABETS, HOJ_SIDE, LEVEL_FORMATS, type LevelFormat } from './formats.js';
import { createLevel, DEFAULT_POINTS, HEADINGS, SYMBOLS, type Level } from './level.js';

/** `field-left-out`: the file lacks a part of the level. `not-for-hoj`: that site would refuse it. */
export type FormatWarning = HerbertMessage & { readonly code: 'field-left-out' | 'not-for-hoj' };

/** How to write a level file. */
export interface FormatLevelOptions {
  /** Default `uherbert`, or `herbert-python` if the robot does not start facing up. */
  readonly format?: LevelFormat;
  /** Whether the title and the hint go on top. Default true. Other programs do not expect them. */
  readonly title?: boolean;
  readonly onWarning?: (message: string, warning: FormatWarning) => void;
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

function* warningsOf(
  level: Level,
  format: LevelFormat,
  keepsTitle: boolean,
): Generator<FormatWarning> {
  const { width, height, byteLimit, points, hint, solution } = level;
  const code = 'field-left-out';
  const keepsPoints = format === 'uherbert' || (format === 'herbert-python' && byteLimit !== null);
  if (points !== null && points !== DEFAULT_POINTS && !keepsPoints) {
    yield { code, ...createMessage('points-left-out', { format, points }) };
  }
  if (hint && !keepsTitle) yield { code, ...createMessage('hint-left-out', {}) };
  if (solution) yield { code, ...createMessage('solution-left-out', {}) };
  if (format !== 'hoj') return;
  if (width !== HOJ_SIDE || height !== HOJ_SIDE) {
    yield { code: 'not-for-hoj', ...createMessage('hoj-size', { width, height }) };
  }
  if (byteLimit === null) yield { code: 'not-for-hoj', ...createMessage('hoj-limit', {}) };
}

/**
 * Writes a level file, which `parseLevel` reads back. `hoj` has no place for points, and
 * `herbert-python` has them only beside a byte limit.
 */
export function formatLevel(given: Level, options: FormatLevelOptions = {}): string {
  checkOptions(options, ['format', 'title', 'onWarning']);
  const { title: keepsTitle = true } = options;
  checkChoice(keepsTitle, [true, false], 'title');
  const level = createLevel(given);
  const { rows, start } = level;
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
  for (const warning of warningsOf(level, format, keepsTitle))
    options.onWarning?.(warning.message, warning);
  // Each on one line, so that no part of it can pass for a row.
  const [title, hint] = [level.title, level.hint].map((text) =>
    text?.replace(/[\s\x85]+/g, ' ').trim(),
  );
  const heading = keepsTitle
    ? [title && `# ${title}`, hint && `Hint: ${hint}`].filter(Boolean)
    : [];
  return `${[...heading, ...grid, ...trailerOf(level, format)].join('\n')}\n`;
}
