import type { Book } from '../strategies/strategy.js';
import { CLASSIC_IN_FIVE_BOOK } from './classic-in-five.js';
import { FOUR_OF_NINE_BOOK } from './four-of-nine.js';
import { NO_LEADING_ZERO_BOOK } from './no-leading-zero.js';
import { SEVEN_COLOURS_BOOK } from './seven-colours.js';

export { CLASSIC_IN_FIVE_BOOK, FOUR_OF_NINE_BOOK, NO_LEADING_ZERO_BOOK, SEVEN_COLOURS_BOOK };

/** Every book that is not built in, for the `books` option. */
export const ALL_BOOKS: readonly Book[] = /* @__PURE__ */ Object.freeze([
  FOUR_OF_NINE_BOOK,
  NO_LEADING_ZERO_BOOK,
  SEVEN_COLOURS_BOOK,
  CLASSIC_IN_FIVE_BOOK,
]);
