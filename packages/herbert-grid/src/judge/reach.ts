import { createLevel, type Level, type Position } from '../level/level.js';
import { checkOptions } from '../validate.js';
import { Board, GRAY, WALL, WHITE } from './board.js';
import { checkRules, JUDGE_OPTIONS, type JudgeOptions } from './rules.js';

/** Flood fill: the squares that can be reached from one. A `GRAY` barrier includes walls. */
function floodFill({ cells, strides }: Board, from: number, barrier: number): Set<number> {
  const region = new Set([from]);
  for (const square of region) {
    for (const stride of strides) if (cells[square + stride] < barrier) region.add(square + stride);
  }
  return region;
}

/**
 * The white pads that keep a level from being won; none if it can be. A win takes one walk over all
 * of them with no gray pad on it. Under strict rules that walk begins at the start. Under the others
 * it may begin beyond gray pads, and the pads given are those outside the region that holds the most.
 */
export function findUnreachablePads(
  level: Level,
  options: Pick<JudgeOptions, 'rules'> = {},
): Position[] {
  // Takes all of the judge's options, so that a caller can pass one object to both.
  checkOptions(options, JUDGE_OPTIONS);
  const board = new Board(createLevel(level));
  const start = board.squareOf(level.start);
  const origins = checkRules(options.rules) === 'strict' ? [start] : floodFill(board, start, WALL);
  const seen = new Set<number>();
  let best = new Set<number>();
  for (const origin of origins) {
    if (seen.has(origin) || board.cells[origin] === GRAY) continue;
    const pads = new Set<number>();
    for (const square of floodFill(board, origin, GRAY)) {
      seen.add(square);
      if (board.cells[square] === WHITE) pads.add(square);
    }
    if (pads.size > best.size) best = pads;
  }
  return board.pads.filter((square) => !best.has(square)).map((square) => board.positionOf(square));
}
