import { herbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import { quote, rowAndColumn, show } from '../messages/phrases.js';
import { assertArgument, checkChoice, checkInteger } from '../validate.js';

export const DEFAULT_POINTS = 1000;

/** What a square of the grid holds. */
export type Cell = 'floor' | 'white' | 'gray' | 'wall';

/** Which way the robot faces. */
export type Heading = 'up' | 'right' | 'down' | 'left';

/** A square, counted from 0 at the top left: `rows[y][x]`. */
export interface Position {
  readonly x: number;
  readonly y: number;
}

/** Where the robot is, and which way it faces. */
export interface Pose extends Position {
  readonly heading: Heading;
}

/** A checked level. It is plain data: store it as JSON, post it to a worker, copy it with a spread. */
export interface Level {
  readonly width: number;
  readonly height: number;
  /** A string for each row: `.` floor, `o` white pad, `*` gray pad, `x` wall. */
  readonly rows: readonly string[];
  /** The robot starts here, always on floor. */
  readonly start: Pose;
  readonly byteLimit: number | null;
  /** What a solution at the byte limit scores. Null stands for 1000. */
  readonly points: number | null;
  readonly title: string | null;
  /** What a pack calls it. */
  readonly id?: string;
  /** A nudge that does not give the answer away. */
  readonly hint?: string;
  /** A program that wins within the limit. */
  readonly solution?: string;
}

/** What `createLevel` takes. Any `Level` will do, with fields of your own too. */
export interface LevelSetup {
  readonly rows: readonly string[];
  /** The heading defaults to `up`. */
  readonly start: Position & { readonly heading?: Heading };
  readonly byteLimit?: number | null;
  readonly points?: number | null;
  readonly title?: string | null;
  readonly id?: string | number | null;
  readonly hint?: string | null;
  readonly solution?: string | null;
}

/** Clockwise, so that a right turn adds one. */
export const HEADINGS: readonly Heading[] = ['up', 'right', 'down', 'left'];
export const CELLS: readonly Cell[] = ['floor', 'white', 'gray', 'wall'];
/** In the order of `CELLS`. */
export const SYMBOLS = '.o*x';

export const LEVEL_FIELDS = [
  'rows',
  'start',
  'byteLimit',
  'points',
  'title',
  'id',
  'hint',
  'solution',
  'width',
  'height',
];

function checkPosition(square: Position): Position {
  const { x, y } = Object(square) as Position;
  assertArgument(
    Number.isInteger(x) && Number.isInteger(y),
    'A square must be { x, y }, in whole numbers.',
  );
  return square;
}

function checkRange(field: string, value: number, min: number, max: number): void {
  if (Number.isInteger(value) && value >= min && value <= max) return;
  throw herbertError('invalid-level', 'out-of-range', { field, min, max, given: show(value) });
}

function areStrings(rows: unknown): boolean {
  return Array.isArray(rows) && Array.from(rows).every((row) => typeof row === 'string');
}

function checkRows(rows: readonly string[]): void {
  if (!areStrings(rows)) {
    throw herbertError('invalid-level', 'no-rows', {});
  }
  checkRange('height', rows.length, 1, LIMITS.side);
  const width = rows[0].length;
  checkRange('width', width, 1, LIMITS.side);
  rows.forEach((row, y) => {
    if (row.length !== width) {
      throw herbertError('ragged-row', 'uneven-rows', { row: y + 1, length: row.length, width });
    }
    const x = row.search(/[^.o*x]/);
    if (x >= 0) {
      throw herbertError('unknown-cell', 'unknown-symbol', {
        symbol: quote(row[x]),
        ...rowAndColumn({ x, y }),
      });
    }
  });
}

/** A level may carry its author's own fields, but not one that could be a misspelling of ours. */
function checkFields(setup: LevelSetup): void {
  const fold = (name: string): string => name.toLowerCase().replace(/[\s_-]|s$/g, '');
  const field = Object.keys(setup)
    .filter((name) => !LEVEL_FIELDS.includes(name))
    .find((name) => !('byteLimit' in setup) || LEVEL_FIELDS.map(fold).includes(fold(name)));
  if (field === undefined) return;
  throw herbertError('invalid-level', 'unknown-field', {
    field: quote(field),
    fields: LEVEL_FIELDS,
  });
}

/** The text fields that the setup has. */
function readTexts(setup: LevelSetup): Partial<Pick<Level, 'title' | 'id' | 'hint' | 'solution'>> {
  const limits = {
    title: LIMITS.title,
    id: LIMITS.title,
    hint: LIMITS.hint,
    solution: LIMITS.file,
  };
  const texts: Record<string, string> = {};
  for (const [field, max] of Object.entries(limits)) {
    const given = setup[field as keyof typeof limits] ?? null;
    if (given === null) continue;
    const text = field === 'id' && typeof given === 'number' ? String(given) : given;
    if (typeof text !== 'string' || text.length > max) {
      throw herbertError('invalid-level', 'bad-text', { field, max });
    }
    texts[field] = text;
  }
  return texts;
}

/** Checks a level and fills in what it leaves out. To edit one: `createLevel({ ...level, byteLimit: 9 })`. */
export function createLevel(setup: LevelSetup): Level {
  const { rows, start, byteLimit = null, points = null } = Object(setup) as LevelSetup;
  checkRows(rows);
  checkFields(setup);
  const { x, y, heading = 'up' } = Object(start) as LevelSetup['start'];
  const width = rows[0].length;
  const height = rows.length;
  checkRange('start.x', x, 0, width - 1);
  checkRange('start.y', y, 0, height - 1);
  if (!HEADINGS.includes(heading)) {
    throw herbertError('invalid-level', 'unknown-heading', { given: show(heading) });
  }
  if (rows[y][x] !== '.') {
    throw herbertError('invalid-level', 'start-not-floor', rowAndColumn(start));
  }
  if (byteLimit !== null) checkRange('byteLimit', byteLimit, 1, LIMITS.figure);
  if (points !== null) checkRange('points', points, 0, LIMITS.figure);
  const grid = { width, height, rows: [...rows], start: { x, y, heading } };
  return { ...grid, byteLimit, points, title: null, ...readTexts(setup) };
}

export function hasWhitePad({ rows }: Level): boolean {
  return rows.some((row) => row.includes('o'));
}

/** Checks a level that is to be won, which takes a white pad. */
export function checkPlayable(setup: LevelSetup): Level {
  const level = createLevel(setup);
  if (hasWhitePad(level)) return level;
  throw herbertError('no-white-pad', 'no-white-pad', {});
}

/** What is at a square. Off the grid it is `wall`, as the robot finds it. */
export function cellAt(level: Level, square: Position): Cell {
  // A picture calls this for every square, so the level is checked only if it is plainly not one.
  const { rows } = 'rows' in Object(level) ? level : createLevel(level);
  const { x, y } = checkPosition(square);
  const symbol = y in rows ? rows[y].charAt(x) : '';
  return symbol ? CELLS[SYMBOLS.indexOf(symbol)] : 'wall';
}

/** A copy of the level with one square changed. */
export function withCell(level: Level, square: Position, cell: Cell): Level {
  const { x, y } = checkPosition(square);
  const { rows, width, height } = createLevel(level);
  const symbol = SYMBOLS[CELLS.indexOf(checkChoice(cell, CELLS, 'cell'))];
  checkInteger(x, 0, width - 1, 'x');
  checkInteger(y, 0, height - 1, 'y');
  return createLevel({
    ...level,
    rows: rows.with(y, rows[y].slice(0, x) + symbol + rows[y].slice(x + 1)),
  });
}
