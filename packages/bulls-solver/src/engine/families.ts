// A family is all the orders of one choice of symbols. Its members agree on bulls + cows against
// any secret, so one look at a family can rule out all of them: 24 guesses in the classic game.
import { memoize } from '../memoize.js';
import type { Space } from './space.js';

export class Family {
  #members?: number[];

  constructor(
    private readonly space: Space,
    /** The member whose symbols are sorted. */
    readonly head: number,
  ) {}

  /** The members that may be guessed, lowest first. */
  get members(): readonly number[] {
    const { space, head } = this;
    return (this.#members ??= orders([...space.symbolsOf(head)])
      .map((symbols) => space.codeOf(symbols))
      .filter((code) => code >= space.firstGuess));
  }
}

/** The distinct orders of a sorted list, lowest first. */
export function orders(items: readonly number[]): number[][] {
  const found: number[][] = [];
  const order = [...items];
  for (;;) {
    found.push([...order]);
    let pivot = order.length - 2;
    while (pivot >= 0 && order[pivot] >= order[pivot + 1]) pivot--;
    if (pivot < 0) return found;
    let next = order.length - 1;
    while (order[next] <= order[pivot]) next--;
    [order[pivot], order[next]] = [order[next], order[pivot]];
    order.push(...order.splice(pivot + 1).reverse());
  }
}

export const familiesOf = /* @__PURE__ */ memoize((space: Space): readonly Family[] => {
  const families: Family[] = [];
  const extend = (symbols: number[], from: number): void => {
    if (symbols.length === space.length) {
      families.push(new Family(space, space.codeOf(symbols)));
      return;
    }
    for (let symbol = from; symbol < space.symbolCount; symbol++) {
      extend([...symbols, symbol], space.rules.repeats ? symbol : symbol + 1);
    }
  };
  extend([], 0);
  return families;
});
