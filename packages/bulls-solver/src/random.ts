import tychei from 'seedrandom/lib/tychei.js';

/** Gives a function that draws a whole number below its argument. */
export function createDice(seed: string): (sides: number) => number {
  const random = tychei(seed);
  return (sides) => Math.floor(random() * sides);
}
