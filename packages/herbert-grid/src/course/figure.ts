// What a drawn level looks like.
import { trace } from '../judge/judge.js';
import type { Position } from '../level/level.js';
import type { Drawn } from './draw.js';

/** How a kind of level must look. */
export interface Look {
  /** The fewest and the most squares that the figure spans, both ways. */
  readonly span: readonly [fewest: number, most: number];
  /** Whether it must be its own mirror image, or look the same when turned. */
  readonly isSymmetric?: boolean;
}

/** From about this correlation of x and y, a figure is a mere diagonal band. */
const MAX_CORRELATION = 0.75;
/** With more, a figure and its lining fill the whole grid. */
const MAX_SQUARES = 240;
/** A program that takes more steps than this for each square is wandering about. */
const MAX_STEPS_PER_SQUARE = 3;

/** Moves squares to the top left corner. */
function normalize(squares: readonly Position[]): Position[] {
  const left = Math.min(...squares.map(({ x }) => x));
  const top = Math.min(...squares.map(({ y }) => y));
  return squares.map(({ x, y }) => ({ x: x - left, y: y - top }));
}

/** The robot's square and the white pads. */
function squaresOf({ rows, start }: Drawn): Position[] {
  const pads = rows.flatMap((row, y) =>
    Array.from(row.matchAll(/o/g), ({ index: x }) => ({ x, y })),
  );
  return normalize([start, ...pads]);
}

/** The figure turned and mirrored in all eight ways, each as a text. */
function viewsOf(squares: readonly Position[]): string[] {
  const views: Position[][] = [];
  for (let turns = 0, view = [...squares]; turns < 4; turns++) {
    view = view.map(({ x, y }) => ({ x: -y, y: x }));
    views.push(
      view,
      view.map(({ x, y }) => ({ x: -x, y })),
    );
  }
  return views.map((view) =>
    normalize(view)
      .map(({ x, y }) => `${x},${y}`)
      .sort()
      .join(' '),
  );
}

/** One text for a figure and all its moved, turned and mirrored copies, wherever the robot starts on it. */
export function figureOf(level: Drawn): string {
  return viewsOf(squaresOf(level)).sort()[0];
}

/** How many squares the figure spans: across, and down. */
export function spansOf(level: Drawn): number[] {
  const squares = squaresOf(level);
  return (['x', 'y'] as const).map(
    (axis) => 1 + Math.max(...squares.map((square) => square[axis])),
  );
}

function correlationOf(squares: readonly Position[]): number {
  const mean = (measure: (square: Position) => number): number =>
    squares.reduce((sum, square) => sum + measure(square), 0) / squares.length;
  const covariance = (a: keyof Position, b: keyof Position): number =>
    mean((square) => square[a] * square[b]) -
    mean((square) => square[a]) * mean((square) => square[b]);
  return covariance('x', 'y') / Math.sqrt(covariance('x', 'x') * covariance('y', 'y'));
}

/** Whether the path can be read off the picture: a thin line, on which any two neighbours are joined. */
function isReadable(level: Drawn, squares: readonly Position[]): boolean {
  const taken = new Set(squares.map(({ x, y }) => `${x},${y}`));
  const has = (x: number, y: number): boolean => taken.has(`${x},${y}`);
  if (squares.some(({ x, y }) => has(x + 1, y) && has(x, y + 1) && has(x + 1, y + 1))) return false;
  const neighbours = squares.reduce(
    (sum, { x, y }) => sum + Number(has(x + 1, y)) + Number(has(x, y + 1)),
    0,
  );
  const { trail, steps } = trace(level, level.solution);
  // Named by its midpoint, a step is the same in both directions.
  const joins = new Set(trail.map(({ from, to }) => `${from.x + to.x},${from.y + to.y}`));
  // A ring is won one step before it closes.
  return joins.size >= neighbours - 1 && steps <= MAX_STEPS_PER_SQUARE * squares.length;
}

export function looksGood(level: Drawn, { span: [fewest, most], isSymmetric }: Look): boolean {
  const squares = squaresOf(level);
  return (
    squares.length <= MAX_SQUARES &&
    spansOf(level).every((span) => span >= fewest && span <= most) &&
    Math.abs(correlationOf(squares)) <= MAX_CORRELATION &&
    isReadable(level, squares) &&
    (!isSymmetric || new Set(viewsOf(squares)).size < 8)
  );
}
