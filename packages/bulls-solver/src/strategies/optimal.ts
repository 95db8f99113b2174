// The best play: under a limit the most wins, and then, or without a limit, the least total.
import { missingBits } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { idealTotal, UNLIMITED } from '../search/floors.js';
import { LOSS, MostWinsSearch, readCost } from '../search/most-wins.js';
import { rankBySearch } from '../search/ranking.js';
import type { Search } from '../search/search.js';
import { fillUp, rankByTotal } from './least-total.js';
import { guessesLeft, rankInTime } from './limit.js';
import type { Move, StrategyRequest } from './strategy.js';

/** The best guesses, best first. The list may be longer than was asked, and may repeat a guess. */
export function rankOptimally(node: Node, request: StrategyRequest, sharedSearch?: Search): Move[] {
  const left = guessesLeft(node, request);
  // A game that is past its limit is played to its end as if it had none.
  if (left === 0 || left >= UNLIMITED) return rankByTotal(node, request, sharedSearch);
  if (left <= 2) return rankInTime(node, missingBits, request);
  return fillUp(node, request, sharedSearch, (search, { count, favourites }) =>
    rankByWins(new MostWinsSearch(search), node, { count, favourites, depth: left }),
  );
}

/** Losses are settled first, so that a budget which ends early is spent on what matters most. */
function rankByWins(
  search: MostWinsSearch,
  node: Node,
  query: { count: number; favourites: readonly number[]; depth: number },
): Move[] {
  const size = node.secrets.length;
  const byLosses = rankBySearch(search.losses, node, { ...query, floor: 0, bound: size });
  const moves = byLosses.best.map(({ guess, cost }) => ({ guess, exact: false, won: size - cost }));
  if (!byLosses.exact) return moves;

  const { best, exact } = rankBySearch(search, node, {
    ...query,
    favourites: moves.map(({ guess }) => guess),
    floor: byLosses.best[0].cost * LOSS + idealTotal(size),
    bound: size * LOSS,
  });
  const priced = best.map(({ guess, cost }) => {
    const { lost, total } = readCost(cost);
    return { guess, exact, total, won: size - lost };
  });
  return [...priced, ...moves];
}
