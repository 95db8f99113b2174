// A level as lookup tables. A robot's state is one number: its cell times four, plus its heading.

import type { Rules } from '../../judge/rules.js';
import { CELLS, type Cell, HEADINGS, type Level, SYMBOLS } from '../../level/level.js';
import { LEFT, STEP } from '../program/tree.js';

export interface Board {
  readonly width: number;
  readonly height: number;
  readonly tiles: readonly Cell[];
  /** The cells of the white pads. */
  readonly pads: readonly number[];
  readonly start: number;
  /** The state after a step from each state. */
  readonly ahead: Int32Array;
  /** Whether a gray pad ends the run. */
  readonly strict: boolean;
}

/** Headings go clockwise from up. */
const ROW_STEP = [-1, 0, 1, 0];
const COLUMN_STEP = [0, 1, 0, -1];

/** Methods whose tables grow with the board leave one of more cells than this alone. */
const MAX_TABULATED_CELLS = 2500;
export const isLarge = ({ tiles }: Board): boolean => tiles.length > MAX_TABULATED_CELLS;

export const turnLeft = (state: number): number => (state & ~3) | ((state + 3) & 3);
export const turnRight = (state: number): number => (state & ~3) | ((state + 1) & 3);

export function move(ahead: Int32Array, state: number, command: number): number {
  if (command === STEP) return ahead[state];
  return command === LEFT ? turnLeft(state) : turnRight(state);
}

export function createBoard({ width, height, rows, start: pose }: Level, rules: Rules): Board {
  const tiles = Array.from(rows.join(''), (symbol) => CELLS[SYMBOLS.indexOf(symbol)]);
  const start = 4 * (pose.y * width + pose.x) + HEADINGS.indexOf(pose.heading);
  const ahead = new Int32Array(4 * tiles.length).map((_, state) => {
    const row = Math.floor((state >> 2) / width) + ROW_STEP[state & 3];
    const column = ((state >> 2) % width) + COLUMN_STEP[state & 3];
    const inside = row >= 0 && row < height && column >= 0 && column < width;
    const cell = row * width + column;
    return inside && tiles[cell] !== 'wall' ? 4 * cell + (state & 3) : state;
  });
  const pads = tiles.flatMap((tile, cell) => (tile === 'white' ? [cell] : []));
  return { width, height, tiles, pads, start, ahead, strict: rules === 'strict' };
}

/** The cells that can be walked to without a gray pad, each with the cell before it on the way. */
export function flood({ ahead, tiles }: Board, origin: number): Map<number, number> {
  const from = new Map([[origin, origin]]);
  for (const cell of from.keys()) {
    for (let heading = 0; heading < 4; heading++) {
      const next = ahead[4 * cell + heading] >> 2;
      if (!from.has(next) && tiles[next] !== 'gray') from.set(next, cell);
    }
  }
  return from;
}

/** In a table of steps, one that may not be taken. */
export const FORBIDDEN = -1;

/** Gray pads may be crossed on the way to the region of the white ones, and never after. */
export function safeSteps(board: Board): Int32Array {
  const region = flood(board, board.pads[0]);
  return board.ahead.map((next, state) =>
    board.tiles[next >> 2] === 'gray' && region.has(state >> 2) ? FORBIDDEN : next,
  );
}

/** The `maxLoss` of a run that keeps off gray, as far as the way to the white pads allows. */
export function cleanLoss(board: Board): number {
  return flood(board, board.start >> 2).has(board.pads[0]) ? -1 : 0;
}
