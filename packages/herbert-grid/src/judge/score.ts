import { DEFAULT_POINTS, type Level } from '../level/level.js';

/** Integer division, exact for products past 2^53. */
function divide(a: number, b: number, divisor: number): number {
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
  if (mostPressed === total && bytes <= byteLimit) return divide(worth, byteLimit, bytes);
  // Full worth up to the limit, falling to nothing at twice the limit.
  const slack = Math.max(0, Math.min(byteLimit, 2 * byteLimit - bytes));
  return mostPressed * divide(worth, slack, 2 * byteLimit * total);
}
