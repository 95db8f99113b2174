// Lower bounds on a total from sizes alone. A guess wins for one secret at most, and has only so
// many other replies, so a tree holds 1 secret at depth 1, b at depth 2, b * b at depth 3 …

/** The total of what cannot be done within the depth. The sum of 43 of them still fits 31 bits. */
export const IMPOSSIBLE = 2 ** 24;

/** The depth that stands for no limit on the guesses. A small integer keeps the hot code fast. */
export const UNLIMITED = 99;

export function below(depth: number): number {
  return depth === UNLIMITED ? depth : depth - 1;
}

/**
 * `floors[k][n]` is the least total of `n` candidates that are already told apart in `k` ways, with
 * `depth` guesses left. The last row is for as many ways as a guess has replies that do not win.
 */
export function tabulateFloors(length: number, maxSize: number, depth: number): Int32Array[] {
  const branches = (length * (length + 3)) / 2 - 1;
  return Array.from({ length: length + 2 }, (_, row) => {
    const totals = new Int32Array(maxSize + 1);
    let width = row > length ? branches : row;
    for (let size = 1, level = 1, room = width; size <= maxSize; size++, room--) {
      if (room === 0) {
        level++;
        room = width *= branches;
      }
      totals[size] = level > depth ? IMPOSSIBLE : totals[size - 1] + level;
    }
    return totals;
  });
}

export function sumOver(table: Int32Array, sizes: Int32Array): number {
  let sum = 0;
  // The last reply is the win, which needs no more guesses.
  for (let reply = 0; reply < sizes.length - 1; reply++) sum += table[sizes[reply]];
  return sum;
}
