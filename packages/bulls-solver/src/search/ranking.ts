// The best few guesses of a position, by search. The list is kept up to date as the search goes, so
// that one which runs out of budget still has the best that it found.
import type { Node } from '../engine/node.js';
import type { Steps } from './scanner.js';
import type { CostSearch } from './search.js';

export interface RankedGuess {
  readonly guess: number;
  readonly cost: number;
}

/** What a ranking looks for. */
export interface RankingQuery {
  /** How many guesses to list. */
  readonly count: number;
  /** The guesses to try first. Good ones make the rest cheap to refute. */
  readonly favourites: readonly number[];
  /** The guesses that a game may still take. */
  readonly depth: number;
  /** No cost is lower than this, so a list of guesses that reach it is final. */
  readonly floor: number;
  /** Only costs under this are wanted. */
  readonly bound: number;
}

export interface Ranking {
  /** Lowest cost first. */
  readonly best: readonly RankedGuess[];
  /** False if the search ran out of budget. */
  readonly exact: boolean;
}

/** Searches until the scanner's `pauseAt`. */
export function rankBySearch(search: CostSearch, node: Node, query: RankingQuery): Ranking {
  const best: RankedGuess[] = [];
  const { done = false } = fillRanking(best, search, node, query).next();
  return { best, exact: done };
}

function* fillRanking(
  best: RankedGuess[],
  search: CostSearch,
  node: Node,
  { count, favourites, depth, floor, bound }: RankingQuery,
): Steps<void> {
  const costToBeat = (): number => best.at(count - 1)?.cost ?? bound;
  function* consider(guess: number): Steps<void> {
    const cost = yield* search.totalAfter(node, guess, depth, costToBeat());
    if (cost >= costToBeat()) return;
    best.push({ guess, cost });
    best.sort((a, b) => a.cost - b.cost);
    best.splice(count);
  }

  for (const guess of favourites) yield* consider(guess);
  if (costToBeat() <= floor) return;
  for (const contender of yield* search.contenders(node, depth, costToBeat())) {
    const isHopeless = Math.max(contender.floor, floor) >= costToBeat();
    if (!isHopeless && !favourites.includes(contender.guess)) yield* consider(contender.guess);
  }
}
