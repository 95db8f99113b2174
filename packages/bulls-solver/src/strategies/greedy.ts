// Looks one move ahead. Families are taken in the order of the best split that they could give, so
// that a scan ends early with the exact answer, or is cut off by its budget with a good one.
import { createSplitter } from '../engine/create-splitter.js';
import type { Family } from '../engine/families.js';
import { canWin, largestPart, tellsNothing, type Measure } from '../engine/measures.js';
import type { Node } from '../engine/node.js';
import { sampleOf } from '../engine/sample.js';
import { MAX_LOADED, type Splitter } from '../engine/splitter.js';
import { Symmetry } from '../engine/symmetry.js';
import { memoize } from '../memoize.js';
import type { Move, StrategyRequest } from './strategy.js';

/** Enough candidates to tell good guesses from bad. */
const MIN_SAMPLE = 2000;
/** Candidates that are tried first: one of them is often perfect, and each makes progress. */
const HEAD_START = 16;

/** Up to so many candidates, a split costs less than the full test of symmetry that might spare it. */
const QUICK_TO_SPLIT = 64;

const splitterOf = /* @__PURE__ */ memoize(createSplitter);

/**
 * The best guesses by `measure`. Ties go to a possible secret, then to the lowest code. Of guesses
 * that are alike by symmetry, only the lowest is listed. The first `headStart` candidates are tried
 * whatever the budget.
 */
export function rankGreedily(
  node: Node,
  measure: Measure,
  { count, maxWork }: StrategyRequest,
  headStart = HEAD_START,
): Move[] {
  const { space, secrets } = node;
  if (secrets.length <= 2 && count === 1) return [{ guess: secrets[0], exact: true }];

  const symmetry = new Symmetry(space, node.played, secrets);
  const splitter = splitterOf(space);
  let sample = sampleOf(secrets, MIN_SAMPLE);
  splitter.load(sample);
  if (sample !== secrets) {
    // The fewer the distinct guesses, the more candidates each of them can be tried on.
    const affordable =
      maxWork / splitter.listFamilies(symmetry, maxWork).length / space.length ** 2;
    sample = sampleOf(secrets, Math.min(MAX_LOADED, Math.max(MIN_SAMPLE, Math.floor(affordable))));
    splitter.load(sample);
  }
  const shortlist = new Shortlist(measure, count, secrets.length);

  // With one guess wanted, a higher guess of a class does no harm: it loses the tie to the lowest.
  const isQuickToSplit = count === 1 && secrets.length <= QUICK_TO_SPLIT;
  const isWorthTrying = (guess: number): boolean =>
    isQuickToSplit ? symmetry.usesLowestSymbols(guess) : symmetry.isLowest(guess);

  for (const secret of secrets.slice(0, headStart)) {
    if (!isWorthTrying(secret)) continue;
    splitter.chooseFamily(secret);
    const sizes = splitter.split(secret);
    shortlist.offer(secret, sizes);
    const isPerfect = largestPart(sizes) === 1;
    if (isPerfect && count === 1) return shortlist.toMoves(true);
  }

  // Up to half of the budget goes to rating families, and the rest to their members.
  let scansLeft = maxWork / splitter.scanWork;
  const families = splitter.listFamilies(symmetry, maxWork);
  const rated = sampleOf(families, Math.ceil(scansLeft / 2));
  scansLeft -= rated.length;
  for (const { family, bound } of rateFamilies(rated, splitter, shortlist)) {
    if (!shortlist.admits(bound, family.head)) continue;
    splitter.chooseFamily(family.head);
    for (const guess of family.members()) {
      if (!shortlist.admits(bound, guess)) break;
      if (!isWorthTrying(guess)) continue;
      if (scansLeft <= 0) return shortlist.toMoves(false);
      scansLeft--;
      shortlist.offer(guess, splitter.split(guess));
    }
  }
  const sawAllFamilies = splitter.listingWork <= maxWork && rated.length === families.length;
  return shortlist.toMoves(sample === secrets && sawAllFamilies);
}

/** The families that could make the shortlist, each with a bound on its cost, lowest first. */
function rateFamilies(
  families: readonly Family[],
  splitter: Splitter,
  shortlist: Shortlist,
): { family: Family; bound: number }[] {
  const hopeful = [];
  for (const family of families) {
    splitter.chooseFamily(family.head);
    const bound = shortlist.costOf(splitter.splitAtBest());
    if (shortlist.admits(bound, family.head)) hopeful.push({ family, bound });
  }
  return hopeful.sort((a, b) => a.bound - b.bound);
}

/** The best guesses so far. */
class Shortlist {
  /** The guess to beat, once the list is full. */
  #last = { guess: 0, cost: Infinity };
  readonly #best: { guess: number; cost: number }[] = [];

  constructor(
    private readonly measure: Measure,
    private readonly capacity: number,
    private readonly candidates: number,
  ) {}

  /** The measure is doubled, so that a point for being unable to win decides only ties. */
  costOf(sizes: Int32Array): number {
    return 2 * this.measure(sizes) + (canWin(sizes) ? 0 : 1);
  }

  /** Whether a guess of this cost would get in. If not, no higher code of that cost would. */
  admits(cost: number, guess: number): boolean {
    return cost < this.#last.cost || (cost === this.#last.cost && guess < this.#last.guess);
  }

  offer(guess: number, sizes: Int32Array): void {
    const cost = this.costOf(sizes);
    if (this.admits(cost, guess) && !tellsNothing(sizes, this.candidates))
      this.#insert(guess, cost);
  }

  toMoves(exact: boolean): Move[] {
    return this.#best.map(({ guess }) => ({ guess, exact }));
  }

  // This is apart from `offer`, where its callback would cost an allocation for every guess.
  #insert(guess: number, cost: number): void {
    const best = this.#best;
    if (best.some((other) => other.guess === guess)) return;
    best.push({ guess, cost });
    best.sort((a, b) => a.cost - b.cost || a.guess - b.guess);
    best.splice(this.capacity);
    if (best.length === this.capacity) this.#last = best[this.capacity - 1];
  }
}
