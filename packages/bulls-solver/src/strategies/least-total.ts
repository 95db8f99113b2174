// The least mean number of guesses: from a book, or by a search if the budget allows, or else as
// near as one move ahead can tell.
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { idealTotal, IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { rankBySearch } from '../search/ranking.js';
import { Scanner } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { rankGreedily } from './greedy.js';
import { findBooks, lookUp } from './look-up.js';
import type { Move, StrategyRequest } from './strategy.js';

/** The best guesses, best first. The list may be longer than was asked, and may repeat a guess. */
export function rankByTotal(node: Node, request: StrategyRequest, sharedSearch?: Search): Move[] {
  const unlimited = { ...request, maxGuesses: undefined };
  const book = findBooks(node.space.rules, unlimited).at(0);
  // Of equally good moves, one that keeps the game as short as the book promises comes first.
  const promisedDepth = book ? book.longest - node.played.length : 0;
  return fillUp(node, unlimited, sharedSearch, (search, query) => {
    const floor = idealTotal(node.secrets.length);
    const ranking = rankBySearch(search, node, {
      ...query,
      depth: UNLIMITED,
      floor,
      bound: IMPOSSIBLE,
    });
    const { exact } = ranking;
    let { best } = ranking;
    if (exact && promisedDepth > 1) {
      const { cost } = best[0];
      const ties = { ...query, depth: promisedDepth, floor: cost, bound: cost + 1 };
      best = [...rankBySearch(search, node, ties).best, ...best];
    }
    return best.map(({ guess, cost }) => ({ guess, exact, total: cost }));
  });
}

/** The book's move, and if more are needed those that `rank` finds by search, and then greedy ones. */
export function fillUp(
  node: Node,
  request: StrategyRequest,
  sharedSearch: Search | undefined,
  rank: (search: Search, query: { count: number; favourites: readonly number[] }) => Move[],
): Move[] {
  const { space, secrets } = node;
  const { count, maxWork } = request;
  const bookMove = lookUp(node, request);
  const bookMoves = bookMove ? [bookMove] : [];
  if (bookMoves.length >= count) return bookMoves;

  const willSearch = isSearchable(secrets.length, maxWork);
  // Before a search, a good first guess will do, and most of the time is better left to the search.
  const look = { count, maxWork: willSearch ? maxWork / 4 : maxWork };
  const favourites = rankGreedily(node, space.scoring.guide, look).map(({ guess }) => guess);
  const fallbacks = favourites.map((guess) => ({ guess, exact: false }));
  if (!willSearch) return [...bookMoves, ...fallbacks];

  const search = sharedSearch ?? new Search(new Scanner(space, secrets.length));
  search.scanner.pauseAt = search.scanner.work + maxWork;
  return [...bookMoves, ...rank(search, { count, favourites }), ...fallbacks];
}

/** Whether a search could get through even one guess. If not, the budget is better left unspent. */
export function isSearchable(size: number, maxWork: number): boolean {
  return size <= MAX_LOADED && 32 * size * size <= maxWork;
}
