export function countBits(bits: number): number {
  bits -= (bits >>> 1) & 0x55555555;
  bits = (bits & 0x33333333) + ((bits >>> 2) & 0x33333333);
  return Math.imul((bits + (bits >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** A hash with one more value mixed in. */
export function mix(hash: number, value: number): number {
  const mixed = Math.imul(hash + value + 1, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
}
