import { type Job, MAX_STEPS } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { Ladder } from '../../evaluate/ladder.js';
import { Trail } from '../../job/trail.js';

/** Longer than any enumeration gets, but for one whose programs all fail at once. */
const MAX_BYTES = 40;
/** The share of programs that go on from one rung of the ladder to the next. */
const PASSING = 0.18;

/** Tries every program of a shape that has this many bytes, or as many as the trail allows. */
export type Enumerate = (job: Job, bytes: number, trail: Trail, ladder: Ladder) => void;

interface Bookmark {
  readonly bytes: number;
  readonly path: readonly number[];
  readonly bars: readonly number[];
}

/** Goes through one length after another, up to that of the best program so far. Every program gets `steps`. */
export function shortestFirst(enumerate: Enumerate, steps: number): Advance<Bookmark> {
  return (job, bookmark) => {
    let { bytes, path } = bookmark ?? { bytes: 1, path: [] };
    const ladder = new Ladder(steps, MAX_STEPS, PASSING, bookmark?.bars);
    for (; bytes < job.bound && bytes <= MAX_BYTES; bytes++, path = []) {
      const trail = new Trail(job, path);
      enumerate(job, bytes, trail, ladder);
      if (trail.rest && bytes < job.bound) {
        return { memory: { bytes, path: trail.rest, bars: ladder.bars }, exhausted: bytes - 1 };
      }
      if (bytes >= job.bound) break;
    }
    return { exhausted: bytes - 1 };
  };
}
