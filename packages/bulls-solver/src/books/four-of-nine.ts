// Written by scripts/books.ts. Do not edit.
import type { Book } from '../strategies/strategy.js';

/** Four different symbols of nine, such as 1 to 9. */
export const FOUR_OF_NINE_BOOK: Book = /* @__PURE__ */ Object.freeze({
  symbols: 9,
  repeats: false,
  maxGuesses: 7,
  lines: `
0123 14914
0123=0b1c 1245 3019
0123=0b1c 1245=0b1c 5630 650
0123=0b1c 1245=0b2c 6504 602
0123=0b1c 1245=1b1c 1267 362
0123=0b2c 1245 3509
0123=0b2c 1245=0b1c 4360 602
0123=0b2c 1245=0b2c 5631 711
0123=0b2c 1245=0b3c 5406 157
0123=0b2c 1245=1b1c 4260 464
0123=0b2c 1245=1b2c 5261 158
0123=0b3c 1245 800
0123=0b3c 1245=0b2c 4036 157
0123=1b0c 0456 883
0123=1b1c 0145 1871
0123=1b2c 0245 646
0123=1b2c 0245=0b2c 1620 154`,
});
