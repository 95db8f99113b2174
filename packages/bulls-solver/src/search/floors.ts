// A floor is a lower bound on a cost. These come from the number of candidates alone: a guess wins
// for one secret at most and has only b other replies, so a plan finds at most 1 secret with its
// first guess, b with its second, b * b with its third, and so on.
import type { Space } from '../engine/space.js';
import { FEW, type Floors } from '../engine/splitter.js';

/** The total of what cannot be done within the depth. The sum of 43 of them still fits 31 bits. */
export const IMPOSSIBLE = 2 ** 24;

/** The depth that stands for no limit on the guesses. A small integer keeps the hot code fast. */
export const UNLIMITED = 99;

/** The depth, or guesses left, once one more guess is played. */
export function afterGuess(depth: number): number {
  return depth === UNLIMITED ? depth : depth - 1;
}

/** `costOf` gives the cost of a secret that is found in some turn, counted from 1. */
export function tabulateFloors(
  { length, scoring: { branches } }: Space,
  maxSize: number,
  costOf: (turn: number) => number,
): Floors {
  const tabulate = (positions: number, upTo: number): Int32Array => {
    const floors = new Int32Array(upTo + 1);
    let turn = 1;
    let winsInTurn = positions;
    let winsLeft = positions;
    for (let size = 1; size <= upTo; size++) {
      if (winsLeft === 0) {
        turn++;
        winsInTurn *= branches;
        winsLeft = winsInTurn;
      }
      floors[size] = Math.min(IMPOSSIBLE, floors[size - 1] + costOf(turn));
      winsLeft--;
    }
    return floors;
  };
  const split = Array.from({ length: Math.min(branches, FEW) + 1 }, (_, positions) =>
    tabulate(positions, positions <= length ? maxSize : FEW),
  );
  return { whole: split[1], split, afterMiss: tabulate(branches, maxSize) };
}

/** The sum of the floors of the parts of a split. */
export function sumOver(table: Int32Array, sizes: Int32Array): number {
  let sum = 0;
  // The last reply is the win, which needs no more guesses.
  for (let reply = 0; reply < sizes.length - 1; reply++) sum += table[sizes[reply]];
  return sum;
}

/** At the very best one secret takes one guess, and each of the others two. */
export function idealTotal(size: number): number {
  return 2 * size - 1;
}
