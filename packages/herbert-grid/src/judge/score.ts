import { DEFAULT_POINTS, type Level } from '../level/level.js';

/** `a * b / divisor`, rounded down. It is exact for products past 2^53. */
function multiplyDivide(a: number, b: number, divisor: number): number {
  return Number((BigInt(a) * BigInt(b)) / BigInt(divisor));
}

/** The tournament's score. Short of a solution within the limit, each pad is worth a whole number of points. */
export function score(
  { byteLimit, points }: Level,
  bytes: number,
  mostPressed: number,
  total: number,
): number | null {
  if (byteLimit === null) return null;
  if (mostPressed === 0) return 0;
  const worth = points ?? DEFAULT_POINTS;
  if (mostPressed === total && bytes <= byteLimit) return multiplyDivide(worth, byteLimit, bytes);
  // A pad keeps its full worth up to the limit. Past it, the worth falls to 0 at twice the limit.
  const bytesToSpare = Math.max(0, Math.min(byteLimit, 2 * byteLimit - bytes));
  return mostPressed * multiplyDivide(worth, bytesToSpare, 2 * byteLimit * total);
}
