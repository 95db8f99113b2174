// Written by scripts/books.ts. Do not edit.
import type { Book } from '../strategies/strategy.js';

/** Mastermind with seven colours. */
export const SEVEN_COLOURS_BOOK: Book = /* @__PURE__ */ Object.freeze({
  symbols: 7,
  repeats: true,
  maxGuesses: 6,
  lines: `
0012 11228
0012=0b1c 1344 2412
0012=0b1c 1344=0b1c 2553 405
0012=0b1c 1344=0b2c 3156 260
0012=0b1c 1344=1b0c 2554 283
0012=0b1c 1344=1b1c 2445 315
0012=0b2c 1324 1362
0012=0b2c 1324=0b2c 5240 217
0012=0b2c 1324=1b1c 5621 198
0012=1b0c 0334 1412
0012=1b0c 0334=0b1c 4255 284
0012=1b1c 0304 1411
0012=1b1c 0304=0b1c 1056 213
0012=1b1c 0304=0b2c 2053 152
0012=1b1c 0304=1b1c 0254 186
0012=1b2c 0324 349
0012=2b0c 1342 563`,
});
