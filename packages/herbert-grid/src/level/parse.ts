import { decodeText } from '@kit/h-lang';
import { herbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import type { ValuesOf } from '../messages/messages.js';
import { quote, rowAndColumn } from '../messages/phrases.js';
import { assertArgument, checkChoice, checkOptions } from '../validate.js';
import { ALPHABETS, LEVEL_FORMATS, type LevelFormat } from './formats.js';
import { readLayout, type Figure, type Layout } from './layout.js';
import { createLevel, HEADINGS, SYMBOLS, type Level, type Pose } from './level.js';
import { errorAt, type Line } from './lines.js';
import type { LevelWarning } from './warning.js';

/** How to read a level file. */
export interface ParseLevelOptions {
  /** Default: told from the content. */
  readonly format?: LevelFormat;
  /** Hears of what was let pass or left out: in English, and as data. */
  readonly onWarning?: (message: string, warning: LevelWarning) => void;
  /** Hears which format the file is read in. */
  readonly onFormat?: (format: LevelFormat) => void;
}

/** Cells that only uHerbert and HOJ have, and cells that only herbert-python has. */
const HOJ_CELL = /[oxA-O]/;
const PYTHON_CELL = /[wgrdl]/;
/** The start of JSON, or a pack's own field. A title such as `[Level 1]` is neither. */
const LOOKS_LIKE_PACK = /^\s*(\[\s*(\{|\]\s*$)|\{\s*")|"rows"\s*:\s*\[/;

type FoundCell = ValuesOf<'unknown-symbol'>;

function findCell(rows: readonly Line[], pattern: RegExp): FoundCell | undefined {
  for (const [y, { text }] of rows.entries()) {
    const x = text.search(pattern);
    if (x >= 0) return { symbol: quote(text[x]), ...rowAndColumn({ x, y }) };
  }
  return undefined;
}

function detectFormat({ rows, figures }: Layout): LevelFormat {
  const hoj = findCell(rows, HOJ_CELL);
  const python = findCell(rows, PYTHON_CELL);
  if (hoj && python) {
    // The rarer kind of cell is more likely the mistake, so the error points there.
    const cells = rows.map(({ text }) => text).join('');
    const isMostlyPython = cells.split(PYTHON_CELL).length > cells.split(HOJ_CELL).length;
    const { row, column } = isMostlyPython ? hoj : python;
    throw errorAt(rows[row - 1], column - 1, 'ambiguous-format', 'mixed-formats', { hoj, python });
  }
  const unlabelled = figures.filter(({ label }) => label === null).length;
  if (python || (!hoj && unlabelled === 2)) return 'herbert-python';
  const star = findCell(rows, /\*/);
  if (star && !hoj && unlabelled === figures.length) {
    const { row, column } = star;
    throw errorAt(rows[row - 1], column - 1, 'ambiguous-format', 'gray-or-wall', { row, column });
  }
  return unlabelled === 1 && !findCell(rows, /[A-O]/) ? 'hoj' : 'uherbert';
}

function readGrid(lines: readonly Line[], format: LevelFormat): Pick<Level, 'rows' | 'start'> {
  const { cells, robots } = ALPHABETS[format];
  const starts: Pose[] = [];
  const rows = lines.map((line, y) =>
    line.text.replace(/./g, (symbol, x: number) => {
      const cell = cells.findIndex((symbols) => symbols.includes(symbol));
      if (cell >= 0) return SYMBOLS[cell];
      const here = rowAndColumn({ x, y });
      if (!robots.includes(symbol)) {
        const values = { format, symbol: quote(symbol), ...here };
        throw errorAt(line, x, 'unknown-cell', 'cell-not-in-format', values);
      }
      if (starts.length > 0) {
        const values = { first: rowAndColumn(starts[0]), second: here };
        throw errorAt(line, x, 'extra-robot', 'extra-robot', values);
      }
      starts.push({ x, y, heading: HEADINGS[robots.indexOf(symbol)] });
      return '.';
    }),
  );
  if (starts.length === 0) {
    throw herbertError('no-robot', 'no-robot', {});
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
    const values = { line: figure.line };
    if (isPython && figure.label === null && figures.length === 1) {
      throw errorAt(figure, 0, 'bad-trailer', 'points-or-limit', values);
    }
    const label = figure.label ?? (isPython && found.points === null ? 'points' : 'byteLimit');
    if (found[label] !== null) {
      throw errorAt(
        figure,
        0,
        'bad-trailer',
        label === 'points' ? 'points-twice' : 'limit-twice',
        values,
      );
    }
    if (label === 'byteLimit' && figure.value === 0) {
      throw errorAt(figure, 0, 'bad-trailer', 'zero-limit', values);
    }
    found[label] = figure.value;
  }
  return found;
}

/**
 * Reads a level in the uHerbert, HOJ or herbert-python format, as people save or paste it: any line
 * ends, a BOM, UTF-16, a title on top, indents, blank lines, a code fence and full-width characters.
 */
export function parseLevel(input: string | Uint8Array, options: ParseLevelOptions = {}): Level {
  assertArgument(
    typeof input === 'string' || 'subarray' in Object(input),
    'A level file must be a string or a Uint8Array.',
  );
  checkOptions(options, ['format', 'onWarning', 'onFormat']);
  if (options.format !== undefined) checkChoice(options.format, LEVEL_FORMATS, 'format');
  const text = decodeText(input);
  if (LOOKS_LIKE_PACK.test(text)) throw herbertError('is-pack', 'is-pack', {});
  if (text.includes('\0')) throw herbertError('unknown-cell', 'not-text', {});
  if (input.length > LIMITS.file) {
    throw herbertError('too-large', 'file-too-long', { max: LIMITS.file });
  }
  const layout = readLayout(text, (warning) => options.onWarning?.(warning.message, warning));
  const format = options.format ?? detectFormat(layout);
  options.onFormat?.(format);
  return createLevel({
    ...readGrid(layout.rows, format),
    ...readFigures(layout.figures, format),
    title: layout.title,
    hint: layout.hint,
  });
}
