import { playsOptimally } from '../strategies/built-in.js';
import { books } from '../strategies/books.js';
import type { Book, Strategy, StrategyRequest } from '../strategies/strategy.js';
import { sideLines } from './side-lines.js';

/** The solver's books, and after their lines the positions that players' own openings reach. */
export function coachBooks(): Book[] {
  return books.map((book, index) => ({
    ...book,
    lines: book.lines + (sideLines.at(index)?.lines ?? ''),
  }));
}

/** The books for hints and reviews alike, so that a hint that was followed is not marked down. */
export function booksFor(
  strategy: Strategy,
  { books: callers = [] }: StrategyRequest,
): readonly Book[] {
  return playsOptimally(strategy) ? [...coachBooks(), ...callers] : callers;
}
