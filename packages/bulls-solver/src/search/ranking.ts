// The best few guesses of a position, by search. The list is kept up to date as the search goes, so
// that one which runs out of budget still has the best that it found.
import type { Node } from '../engine/node.js';
import type { Steps } from './scanner.js';
import type { Search } from './search.js';

export interface RankedGuess {
  readonly guess: number;
  readonly total: number;
}

/** What a ranking looks for. */
export interface RankingQuery {
  /** How many guesses to list. */
  readonly count: number;
  /** The guesses to try first. Good ones make the rest cheap to refute. */
  readonly favourites: readonly number[];
  /** The guesses that a game may still take. */
  readonly depth: number;
  /** No total is lower than this, so a list of guesses that reach it is final. */
  readonly floor: number;
  /** Only totals under this are wanted. */
  readonly bound: number;
}

export interface Ranking {
  /** Lowest total first. */
  readonly best: readonly RankedGuess[];
  /** False if the search ran out of budget. */
  readonly exact: boolean;
}

/** Searches until the scanner's `pauseAt`. */
export function rankBySearch(search: Search, node: Node, query: RankingQuery): Ranking {
  const best: RankedGuess[] = [];
  const { done = false } = fillRanking(best, search, node, query).next();
  return { best, exact: done };
}

function* fillRanking(
  best: RankedGuess[],
  search: Search,
  node: Node,
  { count, favourites, depth, floor, bound }: RankingQuery,
): Steps<void> {
  const totalToBeat = (): number => best.at(count - 1)?.total ?? bound;
  function* consider(guess: number): Steps<void> {
    const total = yield* search.totalAfter(node, guess, depth, totalToBeat());
    if (total >= totalToBeat()) return;
    best.push({ guess, total });
    best.sort((a, b) => a.total - b.total);
    best.splice(count);
  }

  for (const guess of favourites) yield* consider(guess);
  if (totalToBeat() <= floor) return;
  for (const contender of yield* search.scanner.contenders(node, depth, totalToBeat())) {
    const isHopeless = Math.max(contender.floor, floor) >= totalToBeat();
    if (!isHopeless && !favourites.includes(contender.guess)) yield* consider(contender.guess);
  }
}
