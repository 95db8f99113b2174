import { memoize } from '../memoize.js';
import { forEachOrder } from './families.js';
import type { Space } from './space.js';

/** The name of a symbol that a renaming leaves open: any unused one would do. */
export const UNNAMED = -1;

/** Turns one game into another that plays alike, by reordering places and renaming symbols. */
export interface Renaming {
  /** The new code takes place `p` from place `places[p]` of the old. */
  readonly places: readonly number[];
  /** The new name of each symbol, or `UNNAMED`. */
  readonly names: readonly number[];
}

/** Longer codes have too many orders of their places to try, 5040 or more, for what they save. */
const MAX_REORDERED = 6;

const placeOrders = /* @__PURE__ */ memoize((space: Space) => {
  const { length, isZeroSpecial, scoring } = space;
  const unchanged = Array.from({ length }, (_, place) => place);
  if (!scoring.ignoresOrder || length > MAX_REORDERED) return [unchanged];
  const orders: number[][] = [];
  forEachOrder(unchanged, (places) => {
    if (!isZeroSpecial || places[0] === 0) orders.push([...places]);
  });
  return orders;
});

/**
 * Every renaming that turns each code of `from` into the same one of `to`, the identity first.
 * Symbols that are not live stand in no candidate, so any of them matches any other.
 */
export function findRenamings(
  space: Space,
  from: readonly number[],
  to: readonly number[],
  isLive?: Uint8Array,
): Renaming[] {
  const { length, symbols } = space;
  const names = new Array<number>(space.symbolCount);
  const fits = (places: readonly number[]): boolean => {
    names.fill(UNNAMED);
    if (space.isZeroSpecial) names[0] = 0;
    for (let turn = 0; turn < from.length; turn++) {
      for (let place = 0; place < length; place++) {
        const symbol = symbols[from[turn] * length + places[place]];
        const name = symbols[to[turn] * length + place];
        if (isLive && isLive[symbol] !== isLive[name]) return false;
        if (isLive?.[symbol] === 0 || names[symbol] === name) continue;
        if (names[symbol] !== UNNAMED || names.includes(name)) return false;
        names[symbol] = name;
      }
    }
    return true;
  };
  const found: Renaming[] = [];
  for (const places of placeOrders(space)) {
    if (fits(places)) found.push({ places, names: [...names] });
  }
  return found;
}
