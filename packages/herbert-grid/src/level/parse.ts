import { decodeText } from '@kit/h-lang';
import { HerbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import { checkCallback, checkChoice, checkOptions, quote } from '../validate.js';
import { ALPHABETS, LEVEL_FORMATS, type LevelFormat } from './formats.js';
import { errorAt, readLayout, type Figure, type Layout, type Line } from './layout.js';
import {
  createLevel,
  describePosition,
  HEADINGS,
  SYMBOLS,
  type Level,
  type Pose,
} from './level.js';

/** How to read a level file. */
export interface ParseLevelOptions {
  /** Default: told from the content. */
  readonly format?: LevelFormat;
  /** Hears of what was let pass: a row with one extra floor cell. */
  readonly onWarning?: (message: string) => void;
}

/** The first cell that matches, as `"o" at row 1, column 2`. */
function findCell(
  rows: readonly Line[],
  pattern: RegExp,
): { row: Line; x: number; text: string } | undefined {
  for (const [y, row] of rows.entries()) {
    const x = row.text.search(pattern);
    if (x >= 0) return { row, x, text: `${quote(row.text[x])} at ${describePosition({ x, y })}` };
  }
  return undefined;
}

function detectFormat({ rows, figures }: Layout): LevelFormat {
  // Cells that only uHerbert and HOJ have, and cells that only herbert-python has.
  const hojCell = findCell(rows, /[oxA-O]/);
  const pythonCell = findCell(rows, /[wgrdl]/);
  const advice = 'Name the format: uherbert, hoj or herbert-python.';
  if (hojCell && pythonCell) {
    // The rarer kind of cell is more likely the mistake, so the error points there.
    const cells = rows.map(({ text }) => text).join('');
    const odd =
      cells.split(/[wgrdl]/).length > cells.split(/[oxA-O]/).length ? hojCell : pythonCell;
    const message = `The grid mixes formats, so "*" could be a gray pad or a wall: ${hojCell.text} is uHerbert's or HOJ's, but ${pythonCell.text} is herbert-python's. Correct one of them.`;
    throw errorAt('ambiguous-format', odd.row, message, odd.x);
  }
  const unlabelled = figures.filter(({ label }) => label === null).length;
  if (pythonCell || (!hojCell && unlabelled === 2)) return 'herbert-python';
  const star = findCell(rows, /\*/);
  if (star && !hojCell && unlabelled === figures.length) {
    throw errorAt(
      'ambiguous-format',
      star.row,
      `The ${star.text} could be a gray pad or a wall. ${advice}`,
      star.x,
    );
  }
  // This reads HOJ's files too.
  return 'uherbert';
}

function readGrid(lines: readonly Line[], format: LevelFormat): Pick<Level, 'rows' | 'start'> {
  const { cells, robots } = ALPHABETS[format];
  const starts: Pose[] = [];
  const rows = lines.map((line, y) =>
    line.text.replace(/./g, (symbol, x: number) => {
      const cell = cells.findIndex((symbols) => symbols.includes(symbol));
      if (cell >= 0) return SYMBOLS[cell];
      const place = describePosition({ x, y });
      if (!robots.includes(symbol)) {
        throw errorAt(
          'unknown-cell',
          line,
          `The ${format} format has no cell ${quote(symbol)}, found at ${place}.`,
          x,
        );
      }
      if (starts.length > 0) {
        const message = `There is a second robot at ${place}. The first is at ${describePosition(starts[0])}.`;
        throw errorAt('extra-robot', line, message, x);
      }
      starts.push({ x, y, heading: HEADINGS[robots.indexOf(symbol)] });
      return '.';
    }),
  );
  if (starts.length === 0) {
    throw new HerbertError('no-robot', 'The level has no robot. Put a "u" where it starts.');
  }
  return { rows, start: starts[0] };
}

function readFigures(
  figures: readonly Figure[],
  format: LevelFormat,
): Pick<Level, 'points' | 'byteLimit'> {
  const found: { points: number | null; byteLimit: number | null } = {
    points: null,
    byteLimit: null,
  };
  const isPython = format === 'herbert-python';
  for (const figure of figures) {
    const refuse = (cause: string): HerbertError =>
      errorAt('bad-trailer', figure, `Line ${figure.line}: ${cause}`);
    if (isPython && figure.label === null && figures.length === 1) {
      throw refuse(
        'one number could be the points or the byte limit. Give both, or write "maxsize N".',
      );
    }
    const label = figure.label ?? (isPython && found.points === null ? 'points' : 'byteLimit');
    if (found[label] !== null) {
      const name = label === 'points' ? 'points are' : 'byte limit is';
      throw refuse(`the ${name} given twice. Write "points N" and "maxsize N", once each.`);
    }
    if (label === 'byteLimit' && figure.value === 0)
      throw refuse('the byte limit is 0. For no limit, leave it out.');
    found[label] = figure.value;
  }
  return found;
}

/**
 * Reads a level in the uHerbert, HOJ or herbert-python format, as people save or paste it: any line
 * ends, a BOM, UTF-16, a title on top, indents and blank lines.
 */
export function parseLevel(input: string | Uint8Array, options: ParseLevelOptions = {}): Level {
  if (typeof input !== 'string' && !('subarray' in Object(input))) {
    throw new HerbertError(
      'invalid-argument',
      `A level file is a string or a Uint8Array, not ${quote(input)}.`,
    );
  }
  checkOptions(options, ['format', 'onWarning']);
  checkCallback(options.onWarning, 'onWarning');
  if (options.format !== undefined) checkChoice(options.format, LEVEL_FORMATS, 'The format');
  if (input.length > LIMITS.file) {
    throw new HerbertError('too-large', `A level file may be at most ${LIMITS.file} bytes long.`);
  }
  const layout = readLayout(decodeText(input), (message) => options.onWarning?.(message));
  const format = options.format ?? detectFormat(layout);
  return createLevel({
    ...readGrid(layout.rows, format),
    ...readFigures(layout.figures, format),
    title: layout.title,
  });
}
