import { compile, createMachine, type Program } from '@kit/h-lang';
import { herbertError } from '../error.js';
import { LIMITS } from '../limits.js';
import { checkChoice, checkInteger, checkOptions } from '../validate.js';
import { CELLS, createLevel, SYMBOLS, type Cell, type Level, type Position } from './level.js';

/** How to turn a path into a level. */
export interface PathOptions {
  /** Default 25. */
  readonly width?: number;
  /** Default 25. */
  readonly height?: number;
  /** Default 10,000. */
  readonly maxSteps?: number;
  /** Where white pads go: all along the path, the default, or only where it turns and ends. */
  readonly pads?: 'path' | 'turns';
  /** What lines the path on both sides. Default `floor`. */
  readonly edge?: Exclude<Cell, 'white'>;
  /** Whether the lining includes the squares that touch the path only at a corner. Default true. */
  readonly corners?: boolean;
}

/** A step in each heading, clockwise from up. */
const STRIDES: readonly Position[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

interface PathSquare extends Position {
  /** Whether the path turns or ends here. */
  isTurn: boolean;
}

/** Walks an open plane until the path outgrows the grid. Gives its squares, centred, the start first. */
function walk(commands: Iterable<string>, width: number, height: number): PathSquare[] {
  let here: PathSquare = { x: 0, y: 0, isTurn: false };
  const path = new Map([['0,0', here]]);
  let [left, right, top, bottom] = [0, 0, 0, 0];
  let heading = 0;
  let lastHeading = 0;
  for (const command of commands) {
    if (command !== 's') {
      heading = (heading + (command === 'r' ? 1 : 3)) % 4;
      continue;
    }
    const x = here.x + STRIDES[heading].x;
    const y = here.y + STRIDES[heading].y;
    if (Math.max(x - left, right - x) >= width || Math.max(y - top, bottom - y) >= height) break;
    left = Math.min(left, x);
    right = Math.max(right, x);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
    here.isTurn ||= heading !== lastHeading;
    lastHeading = heading;
    here = path.get(`${x},${y}`) ?? { x, y, isTurn: false };
    path.set(`${x},${y}`, here);
  }
  here.isTurn = true;
  const dx = Math.floor((width - 1 - right - left) / 2);
  const dy = Math.floor((height - 1 - bottom - top) / 2);
  return Array.from(path.values(), ({ x, y, isTurn }) => ({ x: x + dx, y: y + dy, isTurn }));
}

/**
 * Makes a level that a program solves: its path, centred, and cut off where it would outgrow the
 * grid. The byte limit is the program's size.
 */
export function levelFromProgram(
  input: Program | string | Uint8Array,
  options: PathOptions = {},
): Level {
  checkOptions(options, ['width', 'height', 'maxSteps', 'pads', 'edge', 'corners']);
  const { width = 25, height = 25, maxSteps = 10_000, pads = 'path', edge = 'floor' } = options;
  checkInteger(width, 1, LIMITS.side, 'width');
  checkInteger(height, 1, LIMITS.side, 'height');
  checkInteger(maxSteps, 0, 1_000_000, 'maxSteps');
  checkChoice(pads, ['path', 'turns'], 'pads');
  const corners = checkChoice(options.corners ?? true, [true, false], 'corners');
  const lining = SYMBOLS[CELLS.indexOf(checkChoice(edge, ['floor', 'gray', 'wall'], 'edge'))];
  const program = compile(input);
  const path = walk(createMachine(program, { maxCommands: maxSteps }), width, height);
  if (path.length === 1) {
    throw herbertError('no-white-pad', 'no-path', {});
  }

  const grid = Array.from({ length: height }, () => Array<string>(width).fill('.'));
  // Fill the block or the cross around each square with the lining, then draw the path over it.
  for (const { x, y } of path) {
    for (let row = Math.max(0, y - 1); row < Math.min(height, y + 2); row++) {
      const reach = corners || row === y ? 1 : 0;
      grid[row].fill(lining, Math.max(0, x - reach), x + reach + 1);
    }
  }
  for (const { x, y, isTurn } of path) grid[y][x] = isTurn || pads === 'path' ? 'o' : '.';
  const [start] = path;
  grid[start.y][start.x] = '.';
  return createLevel({ rows: grid.map((row) => row.join('')), start, byteLimit: program.bytes });
}
