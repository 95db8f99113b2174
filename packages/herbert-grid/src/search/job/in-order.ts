import { Ladder } from '../evaluate/ladder.js';
import { type Job, MAX_STEPS } from './job.js';
import type { Advance } from './shape.js';
import { Trail } from './trail.js';

/** The share of programs that go on from one rung of the ladder to the next. */
const PASSING = 0.18;

/** Tries every program of a shape that has this size, or as many as the trail allows. */
export type Enumerate = (job: Job, size: number, trail: Trail, ladder: Ladder) => void;

export interface Bookmark {
  readonly size: number;
  readonly path: readonly number[];
  readonly bars: number[];
}

/**
 * Goes through one size after another, while that is below a limit which may fall.
 * @param steps What every program gets.
 * @param dealingDepth See `Trail`.
 */
function inOrder(limitOf: (job: Job) => number) {
  return (enumerate: Enumerate, steps: number, dealingDepth?: number): Advance<Bookmark> =>
    (job, bookmark) => {
      let { size, path } = bookmark ?? { size: 1, path: [] };
      const ladder = new Ladder(steps, MAX_STEPS, PASSING, bookmark?.bars);
      for (; size < limitOf(job); size++, path = []) {
        const trail = new Trail(job, path, dealingDepth);
        enumerate(job, size, trail, ladder);
        if (size >= limitOf(job)) break;
        if (trail.rest)
          return { memory: { size, path: trail.rest, bars: ladder.bars }, exhausted: size - 1 };
      }
      return { exhausted: size - 1 };
    };
}

/** Enumeration by bytes can settle this length within a search, and other methods seldom get below it. */
export const SETTLED_BYTES = 12;
/** Larger than any enumeration gets, but for one whose programs all fail at once. */
const [MAX_BYTES, MAX_COST] = [40, 90];

export const shortestFirst = inOrder(({ bound }) => Math.min(bound, MAX_BYTES));
/** By description length. */
export const cheapestFirst = inOrder(({ bound }) => (bound > SETTLED_BYTES ? MAX_COST : 0));
