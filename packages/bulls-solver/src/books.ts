// Every book is used by default, so passing one of these as `books` changes nothing.
import { createRules, type RulesOptions } from './rules/rules.js';
import type { Book } from './strategies/book.js';
import { BOOKS, findBooks } from './strategies/look-up.js';

function bookOf(rules: RulesOptions, maxGuesses?: number): Book {
  return findBooks(createRules(rules), { maxGuesses })[0];
}

/** The built-in books. */
export const ALL_BOOKS: readonly Book[] = BOOKS;
/** Four different symbols of nine, such as 1 to 9. */
export const FOUR_OF_NINE_BOOK: Book = /* @__PURE__ */ bookOf({ symbols: 9 });
/** Four different digits with no leading zero. */
export const NO_LEADING_ZERO_BOOK: Book = /* @__PURE__ */ bookOf({ leadingZero: 'never' });
/** Mastermind with seven colours. */
export const SEVEN_COLOURS_BOOK: Book = /* @__PURE__ */ bookOf({ symbols: 7, repeats: true });
/** The classic game with `maxGuesses: 5`. */
export const CLASSIC_IN_FIVE_BOOK: Book = /* @__PURE__ */ bookOf({}, 5);
