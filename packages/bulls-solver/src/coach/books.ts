// Written by scripts/books.ts: the large positions that players' own openings reach.
import sideLines from '../data/side-lines.json' with { type: 'json' };
import type { Book } from '../strategies/book.js';
import { playsOptimally } from '../strategies/built-in.js';
import { BOOKS } from '../strategies/look-up.js';
import type { Strategy, StrategyRequest } from '../strategies/strategy.js';

/** The books for hints and reviews alike, so that a hint that was followed is not marked down. */
export function booksFor(strategy: Strategy, { books = [] }: StrategyRequest): readonly Book[] {
  return playsOptimally(strategy) ? [...books, ...BOOKS, ...(sideLines as Book[])] : books;
}
