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
