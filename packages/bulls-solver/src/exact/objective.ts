// What a proof minimises. Either way a cost under `IMPOSSIBLE` is the total of a plan that keeps to
// the depth; only with `mostWins` does a higher cost belong to a plan as well.
import { IMPOSSIBLE, UNLIMITED } from '../search/floors.js';
import { LOSS, MostWinsSearch } from '../search/most-wins.js';
import type { CostSearch, Search } from '../search/search.js';
import { histogramOf, type PlayTree } from './tree.js';

export interface Objective {
  /** The guesses that a game may still take. */
  readonly depth: number;
  /** Whether a plan may lose games, as few as it can. */
  readonly mostWins: boolean;
}

export function searchFor({ mostWins }: Objective, search: Search): CostSearch {
  return mostWins ? new MostWinsSearch(search) : search;
}

export function costOf(tree: PlayTree, { depth, mostWins }: Objective): number {
  if (depth === UNLIMITED || tree.max <= depth) return tree.total;
  if (!mostWins) return IMPOSSIBLE;
  const costOfTurn = (turn: number): number => (turn <= depth ? turn : LOSS + depth);
  return histogramOf(tree).reduce((sum, wins, index) => sum + wins * costOfTurn(index + 1), 0);
}

/** Whether a plan is of any use. */
export function isAllowed({ max }: PlayTree, { depth, mostWins }: Objective): boolean {
  return mostWins || depth === UNLIMITED || max <= depth;
}
