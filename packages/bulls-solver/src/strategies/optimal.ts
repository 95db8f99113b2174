// The least mean number of guesses: from a book, or by a search if the budget allows, or else as
// near as one move ahead can tell.
import { missingBits } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { rankBySearch } from '../search/ranking.js';
import { Scanner } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { findBook, lookUp, type Book } from './book.js';
import { rankGreedily } from './greedy.js';
import type { Move, StrategyRequest } from './strategy.js';

/** The best guesses, best first. The list may be longer than was asked, and may repeat a guess. */
export function rankOptimally(
  node: Node,
  request: StrategyRequest,
  books: readonly Book[],
  sharedSearch?: Search,
): Move[] {
  const { space, secrets } = node;
  const { count, maxWork, seed } = request;
  const book = findBook(space, books);
  const bookMoves = book ? lookUp(book, node, seed) : [];
  if (bookMoves.length >= count) return bookMoves;

  const favourites = rankGreedily(node, missingBits, request).map(({ guess }) => guess);
  const fallbacks = favourites.map((guess) => ({ guess, exact: false }));
  if (!isSearchable(secrets.length, maxWork)) return [...bookMoves, ...fallbacks];

  const search = sharedSearch ?? new Search(new Scanner(space, secrets.length));
  search.scanner.pauseAt = search.scanner.work + maxWork;
  const ranking = rankBySearch(search, node, {
    count,
    favourites,
    depth: UNLIMITED,
    // At the very best one secret takes one guess, and each of the others two.
    floor: 2 * secrets.length - 1,
    bound: IMPOSSIBLE,
  });
  const { exact } = ranking;
  let { best } = ranking;

  // Of equally good moves, put first one that keeps the game as short as the book promises.
  const depth = book ? book.maxGuesses - node.played.length : 0;
  if (exact && depth > 1) {
    const { total } = best[0];
    const ties = { count, favourites, depth, floor: total, bound: total + 1 };
    best = [...rankBySearch(search, node, ties).best, ...best];
  }
  return [...bookMoves, ...best.map((move) => ({ ...move, exact })), ...fallbacks];
}

/** Whether a search could get through even one guess. If not, the budget is better left unspent. */
export function isSearchable(size: number, maxWork: number): boolean {
  return size <= MAX_LOADED && 32 * size * size <= maxWork;
}
