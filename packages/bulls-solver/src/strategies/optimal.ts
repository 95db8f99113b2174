// The least mean number of guesses: from a book, or by a search if the budget allows, or else as
// near as one move ahead can tell.
import type { Node } from '../engine/node.js';
import { MAX_LOADED } from '../engine/splitter.js';
import { IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { Scanner, type Steps } from '../search/scanner.js';
import { Search } from '../search/search.js';
import { findBook, lookUp, type Book } from './book.js';
import { rankGreedily } from './greedy.js';
import { missingBits } from './measures.js';
import type { Move, StrategyRequest } from './strategy.js';

interface Scored {
  readonly guess: number;
  readonly total: number;
}

/** The best guesses, best first. The list may be longer than was asked, and may repeat a guess. */
export function rankOptimally(
  node: Node,
  request: StrategyRequest,
  books: readonly Book[],
  shared?: Search,
): Move[] {
  const { space, secrets } = node;
  const { count, maxWork, seed } = request;
  const book = findBook(space, books);
  const known = book ? lookUp(book, node, seed) : [];
  if (known.length >= count) return known;

  const greedy = rankGreedily(node, missingBits, request).map(({ guess }) => guess);
  const moves = greedy.map((guess) => ({ guess, exact: false }));
  if (!isSearchable(secrets.length, maxWork)) return [...known, ...moves];

  const search = shared ?? new Search(new Scanner(space, secrets.length));
  search.scanner.pauseAt = search.scanner.work + maxWork;
  /** Keeps `best` up to date with the guesses under `bound`, until none can beat them. */
  function* rank(best: Scored[], depth: number, least: number, bound: number): Steps<void> {
    const cutoff = (): number => best.at(count - 1)?.total ?? bound;
    function* consider(guess: number): Steps<void> {
      const total = yield* search.totalAfter(node, guess, depth, cutoff());
      if (total < cutoff()) best.push({ guess, total });
      best.sort((a, b) => a.total - b.total).splice(count);
    }
    for (const guess of greedy) yield* consider(guess);
    if (cutoff() <= least) return;
    for (const { guess, floor } of yield* search.scanner.contenders(node, depth, cutoff())) {
      if (Math.max(floor, least) < cutoff() && !greedy.includes(guess)) yield* consider(guess);
    }
  }
  const best: Scored[] = [];
  const exact = rank(best, UNLIMITED, 2 * secrets.length - 1, IMPOSSIBLE).next().done === true;
  // Of equally good moves, take one that keeps the game as short as the book promises.
  const brisk: Scored[] = [];
  const left = (book?.maxGuesses ?? 0) - node.played.length;
  if (exact && left > 1) rank(brisk, left, best[0].total, best[0].total + 1).next();
  return [...known, ...[...brisk, ...best].map((move) => ({ ...move, exact })), ...moves];
}

/** Whether a search could get through even one guess. If not, the budget is better left unspent. */
export function isSearchable(size: number, maxWork: number): boolean {
  return size <= MAX_LOADED && 32 * size * size <= maxWork;
}
