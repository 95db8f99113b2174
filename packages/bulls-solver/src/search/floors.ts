// A floor is a lower bound on a cost. These come from the number of candidates alone: a guess wins
// for one secret at most and has only b other replies, so a plan finds at most 1 secret with its
// first guess, b with its second, b * b with its third, and so on.

/** The total of what cannot be done within the depth. The sum of 43 of them still fits 31 bits. */
export const IMPOSSIBLE = 2 ** 24;

/** The depth that stands for no limit on the guesses. A small integer keeps the hot code fast. */
export const UNLIMITED = 99;

/** The depth, or guesses left, once one more guess is played. */
export function afterGuess(depth: number): number {
  return depth === UNLIMITED ? depth : depth - 1;
}

/** Up to so many candidates, the number of parts says nearly as much as their sizes. */
export const FEW = 40;

/** Floors for one depth. Each table is indexed by a number of candidates. */
export interface Floors {
  /** For candidates that form one position. */
  readonly whole: Int32Array;
  /**
   * `split[k]` is for candidates that are spread over at most `k` positions. For more positions
   * than a code has places, it goes only up to `FEW` candidates.
   */
  readonly split: readonly Int32Array[];
  /** For candidates that are spread over all the replies that do not win. */
  readonly afterMiss: Int32Array;
}

/** `costOf` gives the cost of a secret that is found in some turn, counted from 1. */
export function tabulateFloors(
  length: number,
  maxSize: number,
  costOf: (turn: number) => number,
): Floors {
  const branches = countBranches(length);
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
  const split = Array.from({ length: branches + 1 }, (_, positions) =>
    tabulate(positions, positions <= length ? maxSize : FEW),
  );
  return { whole: split[1], split, afterMiss: tabulate(branches, maxSize) };
}

/** The replies that a guess can get, less the win and the impossible "all but one, and a cow". */
function countBranches(length: number): number {
  return ((length + 1) * (length + 2)) / 2 - 2;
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
