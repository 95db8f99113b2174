// A family is all the orders of one choice of symbols. Its members agree on bulls + cows against
// any secret, so one look at a family can rule out all of them: 24 guesses in the classic game.
import { memoize } from '../memoize.js';
import { keyOf } from '../rules/lists.js';
import type { Space } from './space.js';

export interface Family {
  /** Its lowest code. */
  readonly head: number;
  /** The members that may be guessed, lowest first. They are listed on first use. */
  readonly members: () => readonly number[];
}

/** Visits the distinct orders of a sorted list, lowest first. It reuses the list that it passes. */
export function forEachOrder(sorted: readonly number[], visit: (order: number[]) => void): void {
  const order = [...sorted];
  const isTaken = sorted.map(() => false);
  const fill = (place: number): void => {
    if (place === sorted.length) visit(order);
    for (let i = 0; i < sorted.length; i++) {
      // Equal items are taken from left to right, so that no order comes twice.
      if (isTaken[i] || (i > 0 && sorted[i] === sorted[i - 1] && !isTaken[i - 1])) continue;
      order[place] = sorted[i];
      isTaken[i] = true;
      fill(place + 1);
      isTaken[i] = false;
    }
  };
  fill(0);
}

export const familiesOf = /* @__PURE__ */ memoize((space: Space): readonly Family[] => {
  if (space.isListed) return groupAnagrams(space);
  const families: Family[] = [];
  const extend = (symbols: number[], lowestNext: number): void => {
    if (symbols.length === space.length) {
      families.push(createFamily(space, symbols));
      return;
    }
    for (let symbol = lowestNext; symbol < space.symbolCount; symbol++) {
      extend([...symbols, symbol], space.repeats ? symbol : symbol + 1);
    }
  };
  extend([], 0);
  return families;
});

function groupAnagrams(space: Space): Family[] {
  const groups = new Map<string, number[]>();
  for (const code of space.guesses) {
    const key = keyOf(space.symbolsOf(code).sort((a, b) => a - b));
    const group = groups.get(key);
    if (group) group.push(code);
    else groups.set(key, [code]);
  }
  return Array.from(groups.values(), (group) => ({ head: group[0], members: () => group }));
}

function createFamily(space: Space, sortedSymbols: readonly number[]): Family {
  let members: number[] | undefined;
  return {
    head: space.codeOf(sortedSymbols),
    members() {
      members ??= listMembers(space, sortedSymbols);
      return members;
    },
  };
}

function listMembers(space: Space, sortedSymbols: readonly number[]): number[] {
  const members: number[] = [];
  forEachOrder(sortedSymbols, (order) => {
    const code = space.codeOf(order);
    if (space.isGuess(code)) members.push(code);
  });
  return members;
}
