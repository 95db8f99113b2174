import type { Book } from '../strategies/strategy.js';
import { books } from '../strategies/books.js';
import { sideLines } from './side-lines.js';

/** The solver's books, and after their lines the positions that players' own openings reach. */
export function coachBooks(): Book[] {
  return books.map((book, index) => ({
    ...book,
    lines: book.lines + (sideLines.at(index)?.lines ?? ''),
  }));
}
