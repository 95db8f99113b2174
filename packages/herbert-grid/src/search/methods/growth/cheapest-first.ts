import { Ladder } from '../../evaluate/ladder.js';
import { type Job, MAX_STEPS } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { Trail } from '../../job/trail.js';
import { SETTLED_BYTES } from '../../program/growth.js';

/** Dearer than any enumeration gets, but for one whose programs all fail at once. */
const MAX_COST = 90;
const PASSING = 0.18;
/** A letter before the first call is dearer than most, since few programs have any. */
export const OPENING_LETTER_COST = 6;

export interface Bookmark {
  readonly cost: number;
  readonly path: readonly number[];
  readonly bars: readonly number[];
}

/**
 * Goes through one description length after another.
 * @param enumerate Tries the programs of one cost, as far as the trail allows.
 * @param steps The lowest rung of the ladder.
 */
export function cheapestFirst(
  enumerate: (job: Job, cost: number, trail: Trail, ladder: Ladder) => void,
  steps: number,
  dealingDepth: number,
): Advance<Bookmark> {
  return (job, bookmark) => {
    const ladder = new Ladder(steps, MAX_STEPS, PASSING, bookmark?.bars);
    for (
      let { cost, path } = bookmark ?? { cost: 0, path: [] };
      cost <= MAX_COST;
      cost++, path = []
    ) {
      const trail = new Trail(job, path, dealingDepth);
      enumerate(job, cost, trail, ladder);
      if (trail.rest) return { memory: { cost, path: trail.rest, bars: ladder.bars } };
      if (job.bound <= SETTLED_BYTES) break;
    }
    return {};
  };
}
