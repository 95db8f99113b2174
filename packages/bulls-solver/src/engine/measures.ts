/**
 * Rates a split by the sizes of its parts; lower is better. A measure gives whole numbers, so that
 * ties are true ties, and never rises when a split is made more even.
 */
export type Measure = (sizes: Int32Array) => number;

export function sumOfSquares(sizes: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < sizes.length; i++) sum += sizes[i] * sizes[i];
  return sum;
}

export function largestPart(sizes: Int32Array): number {
  let largest = 0;
  for (let i = 0; i < sizes.length; i++) if (sizes[i] > largest) largest = sizes[i];
  return largest;
}

export function fewParts(sizes: Int32Array): number {
  let parts = 0;
  for (let i = 0; i < sizes.length; i++) if (sizes[i] > 0) parts++;
  return -parts;
}

/** One bit, in the whole numbers of `missingBits`. */
export const BIT = 2 ** 28;

/** The information that is still missing after the reply: the sum of n log n over the parts. */
export function missingBits(sizes: Int32Array): number {
  let sum = 0;
  for (let i = 0; i < sizes.length; i++) sum += bitsOf(sizes[i]);
  return sum;
}

/** A part is worth about so many bits: its candidate that is guessed next saves a whole turn. */
const BITS_PER_PART = 5;

/** Estimates the guesses that are still needed, where nearly every part takes just one or two. */
export function bitsAndParts(sizes: Int32Array): number {
  return missingBits(sizes) + BITS_PER_PART * BIT * fewParts(sizes);
}

/** What is missing in one part. */
export function bitsOf(size: number): number {
  return size > 1 ? size * logOf(size) : 0;
}

const logs: (number | undefined)[] = [];

/** A scaled logarithm, summed over prime factors so that log ab is exactly log a + log b. */
function logOf(n: number): number {
  const known = logs[n];
  if (known) return known;
  let factor = 2;
  while (n % factor !== 0) factor++;
  const isPrime = factor === n;
  const log = isPrime ? Math.round(Math.log2(n) * BIT) : logOf(factor) + logOf(n / factor);
  logs[n] = log;
  return log;
}

/** Whether a guess with this split is a candidate. The last reply is the win. */
export function canWin(sizes: ArrayLike<number>): boolean {
  return sizes[sizes.length - 1] > 0;
}

/** Whether all the candidates give one reply, and that is not the win. */
export function tellsNothing(sizes: Int32Array, candidates: number): boolean {
  return !canWin(sizes) && largestPart(sizes) === candidates;
}
