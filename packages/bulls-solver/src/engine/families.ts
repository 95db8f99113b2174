// A family is all the orders of one choice of symbols. Its members agree on bulls + cows against
// any secret, so one look at a family can rule out all of them: 24 guesses in the classic game.
import { memoize } from '../memoize.js';
import type { Space } from './space.js';

export interface Family {
  /** The member whose symbols are sorted. */
  readonly head: number;
  /** The members that may be guessed, lowest first. They are listed on first use. */
  readonly members: () => readonly number[];
}

/** The distinct orders of a sorted list, lowest first. */
export function orders(items: readonly number[]): number[][] {
  if (items.length < 2) return [[...items]];
  return items.flatMap((item, i) =>
    item === items[i - 1] ? [] : orders(items.toSpliced(i, 1)).map((rest) => [item, ...rest]),
  );
}

export const familiesOf = /* @__PURE__ */ memoize((space: Space): readonly Family[] => {
  const families: Family[] = [];
  const extend = (symbols: number[], lowestNext: number): void => {
    if (symbols.length === space.length) {
      families.push(createFamily(space, symbols));
      return;
    }
    for (let symbol = lowestNext; symbol < space.symbolCount; symbol++) {
      extend([...symbols, symbol], space.rules.repeats ? symbol : symbol + 1);
    }
  };
  extend([], 0);
  return families;
});

function createFamily(space: Space, sortedSymbols: readonly number[]): Family {
  let members: number[] | undefined;
  return {
    head: space.codeOf(sortedSymbols),
    members() {
      members ??= orders(sortedSymbols)
        .map((order) => space.codeOf(order))
        .filter((code) => space.isGuess(code));
      return members;
    },
  };
}
