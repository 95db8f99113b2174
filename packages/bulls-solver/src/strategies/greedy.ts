// Looks one move ahead. Families are taken in the order of the best split that they could give, so
// that a scan ends early with the exact answer, or is cut off by its budget with a good one.
import { familiesOf, type Family } from '../engine/families.js';
import type { Node } from '../engine/node.js';
import { spread } from '../engine/spread.js';
import { Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { memoize } from '../memoize.js';
import type { Space } from '../engine/space.js';
import { largestPart, type Measure } from './measures.js';
import type { Move, StrategyRequest } from './strategy.js';

/** The work of rating a guess, apart from its candidates. */
const OVERHEAD = 24;
/** Enough candidates to tell good guesses from bad. */
const SAMPLE = 2000;
/** Keeps the splitter's columns under 20 MB, whatever the budget. */
const MAX_LOADED = 65_536;
/** Candidates that are tried first: one of them is often perfect, and each makes progress. */
const HEAD_START = 16;

const splitterOf = /* @__PURE__ */ memoize((space: Space) => new Splitter(space));

/**
 * The best guesses by `measure`. Ties go to a possible secret, then to the lowest code. Of guesses
 * that are alike by symmetry, only the lowest is listed.
 */
export function rankGreedily(node: Node, measure: Measure, request: StrategyRequest): Move[] {
  const { space, secrets } = node;
  const { count, maxWork } = request;
  if (secrets.length <= 2 && count === 1) return [{ guess: secrets[0], exact: true }];

  const symmetry = new Symmetry(space, node.played, secrets);
  const splitter = splitterOf(space);
  const best: { guess: number; cost: number }[] = [];
  let cutoff = Infinity;
  const consider = (guess: number): void => {
    const sizes = splitter.split(guess);
    if (sizes[space.win] === 0 && sizes.includes(secrets.length)) return;
    const canWin = sample === secrets ? sizes[space.win] > 0 : includes(secrets, guess);
    const cost = 2 * measure(sizes) + (canWin ? 0 : 1);
    if (cost > cutoff || best.some((other) => other.guess === guess)) return;
    best.push({ guess, cost });
    best.sort((a, b) => a.cost - b.cost || a.guess - b.guess).splice(count);
    if (best.length === count) cutoff = best[count - 1].cost;
  };
  const result = (exact: boolean): Move[] => best.map(({ guess }) => ({ guess, exact }));

  const listFamilies = (): Family[] =>
    familiesOf(space).filter(({ head }) => symmetry.isTidy(head));
  const sample =
    secrets.length <= SAMPLE || isAffordable(listFamilies(), symmetry, secrets.length, maxWork)
      ? secrets
      : Int32Array.from(spread(secrets, SAMPLE));
  splitter.load(sample);
  for (const secret of secrets.subarray(0, HEAD_START)) {
    if (!symmetry.isLowest(secret)) continue;
    splitter.chooseFamily(secret);
    consider(secret);
    if (count === 1 && largestPart(splitter.sizes) === 1) return result(true);
  }

  let scans = Math.floor(maxWork / (sample.length + OVERHEAD));
  const families = listFamilies();
  const rated = Array.from(spread(families, Math.ceil(scans / 2)), (family) => {
    splitter.chooseFamily(family.head);
    const sizes = splitter.splitAtBest();
    return { family, bound: 2 * measure(sizes) + 1 - sizes[space.win] };
  });
  scans -= rated.length;
  const promising = rated.filter(({ bound }) => bound <= cutoff).sort((a, b) => a.bound - b.bound);
  for (const { family, bound } of promising) {
    if (bound > cutoff) break;
    splitter.chooseFamily(family.head);
    for (const guess of family.members) {
      if (!symmetry.isLowest(guess)) continue;
      if (scans-- <= 0) return result(false);
      consider(guess);
    }
  }
  return result(sample === secrets && rated.length === families.length);
}

/** Whether the budget covers every distinct guess against every candidate. */
function isAffordable(
  families: readonly Family[],
  symmetry: Symmetry,
  candidates: number,
  maxWork: number,
): boolean {
  let scans = maxWork / (candidates + OVERHEAD) - 2 * families.length;
  return (
    candidates <= MAX_LOADED &&
    families.every(
      ({ members }) => (scans -= members.filter((guess) => symmetry.isLowest(guess)).length) >= 0,
    )
  );
}

function includes(sorted: Int32Array, code: number): boolean {
  let low = 0;
  for (let high = sorted.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < code) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === code;
}
