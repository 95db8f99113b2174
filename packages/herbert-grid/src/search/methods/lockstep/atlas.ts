// The tables of a level that the lockstep search reads.

import { type Board, flood } from '../../board/board.js';
import { GRAY, cellWorth } from '../../board/worth.js';

/** In `targetAt`, a cell that is worth nothing. A gray one is `GRAY`. */
const BARE = -2;
export const UNREACHABLE = 10_000;

export class Atlas {
  /** For a state, the cell ahead. */
  readonly next: Int32Array;
  /** The cells of some worth are numbered, and called targets. */
  readonly targetAt: Int32Array;
  readonly worths: Int32Array;
  /** The steps along each straight line of white pads: what a number in a program is likely to be. */
  readonly lengths: readonly number[];
  private readonly distances: (Uint16Array | undefined)[];

  constructor(readonly board: Board) {
    const worths: number[] = [];
    this.targetAt = Int32Array.from(cellWorth(board), (worth) =>
      worth > 0 ? worths.push(worth) - 1 : worth === GRAY ? GRAY : BARE,
    );
    this.worths = Int32Array.from(worths);
    this.next = board.ahead.map((state) => state >> 2);
    this.distances = Array.from(board.tiles, () => undefined);
    this.lengths = lineLengths(board);
  }

  /** From each cell, the steps to this one that keep off gray. */
  distancesTo(cell: number): Uint16Array {
    return (this.distances[cell] ??= this.measure(cell));
  }

  private measure(origin: number): Uint16Array {
    const distances = new Uint16Array(this.targetAt.length).fill(UNREACHABLE);
    for (const [cell, before] of flood(this.board, origin)) {
      distances[cell] = cell === origin ? 0 : distances[before] + 1;
    }
    return distances;
  }
}

function lineLengths({ ahead, tiles, pads }: Board): number[] {
  const goesOn = (state: number): boolean =>
    ahead[state] !== state && tiles[ahead[state] >> 2] === 'white';
  const starts = pads
    .flatMap((pad) => [4 * pad, 4 * pad + 1])
    .filter((state) => !goesOn(state ^ 2));
  return starts
    .map((start) => {
      let steps = 0;
      for (let state = start; goesOn(state); state = ahead[state]) steps++;
      return steps;
    })
    .filter((steps) => steps > 2);
}
