// How near a losing run came. White pads alone say little on a level that has few, so the cells
// on the way to them count for something too.

import { type Board, flood } from './board.js';

export const GRAY = -1;
export const WAYPOINT_WORTH = 1;
export const PAD_WORTH = 8;

/** What a visit to each cell is worth, or `GRAY`. */
export function cellWorth(board: Board): Int8Array {
  const worth = Int8Array.from(board.tiles, (tile) => (tile === 'gray' ? GRAY : 0));
  const from = flood(board, board.start >> 2);
  for (const pad of board.pads) {
    let cell = from.get(pad);
    for (; cell !== undefined && worth[cell] === 0; cell = from.get(cell)) {
      worth[cell] = WAYPOINT_WORTH;
    }
  }
  for (const pad of board.pads) worth[pad] = PAD_WORTH;
  return worth;
}

/** Up to `count` cells of some worth, far apart: white pads first, then waypoints. */
export function landmarks(board: Board, worth: Int8Array, count: number): number[] {
  const { width } = board;
  const gaps = new Float64Array(worth.length).fill(Infinity);
  const chosen: number[] = [];
  for (let last = board.start >> 2; chosen.length < count; chosen.push(last)) {
    const [row, column] = [Math.floor(last / width), last % width];
    const wanted = chosen.length < board.pads.length ? PAD_WORTH : WAYPOINT_WORTH;
    let widest = 0;
    for (let cell = 0; cell < worth.length; cell++) {
      const gap = (Math.floor(cell / width) - row) ** 2 + ((cell % width) - column) ** 2;
      gaps[cell] = Math.min(gaps[cell], gap);
      if (worth[cell] === wanted && gaps[cell] > widest) [last, widest] = [cell, gaps[cell]];
    }
    if (widest === 0) break;
  }
  return chosen;
}
