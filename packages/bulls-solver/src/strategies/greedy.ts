// Looks one move ahead. Families are taken in the order of the best split that they could give, so
// that a scan ends early with the exact answer, or is cut off by its budget with a good one.
import { familiesOf } from '../engine/families.js';
import type { Node } from '../engine/node.js';
import { spread } from '../engine/spread.js';
import { MAX_LOADED, SCAN_OVERHEAD, Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { memoize } from '../memoize.js';
import type { Space } from '../engine/space.js';
import { largestPart, type Measure } from './measures.js';
import type { Move, StrategyRequest } from './strategy.js';

/** Enough candidates to tell good guesses from bad. */
const MIN_SAMPLE = 2000;
/** Candidates that are tried first: one of them is often perfect, and each makes progress. */
const HEAD_START = 16;

const splitterOf = /* @__PURE__ */ memoize((space: Space) => new Splitter(space));

/**
 * The best guesses by `measure`. Ties go to a possible secret, then to the lowest code. Of guesses
 * that are alike by symmetry, only the lowest is listed. The first `headStart` candidates are tried
 * whatever the budget.
 */
export function rankGreedily(
  node: Node,
  measure: Measure,
  request: StrategyRequest,
  headStart = HEAD_START,
): Move[] {
  const { space, secrets } = node;
  const { count, maxWork } = request;
  if (secrets.length <= 2 && count === 1) return [{ guess: secrets[0], exact: true }];

  const symmetry = new Symmetry(space, node.played, secrets);
  const splitter = splitterOf(space);
  const best: { guess: number; cost: number }[] = [];
  let cutoff = Infinity;
  const result = (exact: boolean): Move[] => best.map(({ guess }) => ({ guess, exact }));
  const costOf = (sizes: Int32Array): number => 2 * measure(sizes) + 1 - sizes[space.win];
  const keep = (guess: number, cost: number): void => {
    if (best.some((other) => other.guess === guess)) return;
    best.push({ guess, cost });
    best.sort((a, b) => a.cost - b.cost || a.guess - b.guess).splice(count);
    if (best.length === count) cutoff = best[count - 1].cost;
  };
  // Apart from `keep`, whose callback would cost this hot path an allocation at each call.
  const consider = (guess: number): void => {
    const sizes = splitter.split(guess);
    const cost = costOf(sizes);
    if (cost <= cutoff && (sizes[space.win] || !sizes.includes(secrets.length))) keep(guess, cost);
  };

  // The fewer the distinct guesses, the more candidates each of them can be tried on.
  const families = familiesOf(space).filter(({ head }) => symmetry.isTidy(head));
  const affordable = Math.floor(maxWork / families.length / space.length ** 2);
  const sample = spread(secrets, Math.min(MAX_LOADED, Math.max(MIN_SAMPLE, affordable)));
  splitter.load(sample);
  for (const secret of secrets.slice(0, headStart)) {
    if (!symmetry.isLowest(secret)) continue;
    splitter.chooseFamily(secret);
    consider(secret);
    if (count === 1 && largestPart(splitter.sizes) === 1) return result(true);
  }

  let scans = maxWork / (sample.length + SCAN_OVERHEAD);
  const rated = spread(families, Math.ceil(scans / 2));
  scans -= rated.length;
  const hopeful = [];
  for (const family of rated) {
    splitter.chooseFamily(family.head);
    const bound = costOf(splitter.splitAtBest());
    if (bound <= cutoff) hopeful.push({ family, bound });
  }
  for (const { family, bound } of hopeful.sort((a, b) => a.bound - b.bound)) {
    if (bound > cutoff) break;
    splitter.chooseFamily(family.head);
    for (const guess of family.members()) {
      if (!symmetry.isLowest(guess)) continue;
      if (scans-- <= 0) return result(false);
      consider(guess);
    }
  }
  return result(sample === secrets && rated.length === families.length);
}
