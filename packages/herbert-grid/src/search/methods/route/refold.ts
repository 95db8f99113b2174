import { inline } from '../../program/tidy.js';
import { programBytes } from '../../program/tree.js';
import type { Advance } from '../../job/shape.js';
import { foldFully } from '../../program/fold.js';

/** Folds the best program further, often after unfolding some of its procedures. */
export const refold: Advance<null> = (job) => {
  const { random } = job;
  while (!job.spent) {
    let { program } = job.best;
    while (program.length > 1 && random.chance(0.6)) {
      const unfolded = inline(program, random.between(1, program.length - 1));
      if (!unfolded || programBytes(unfolded) > 3 * job.bound) break;
      program = unfolded;
    }
    job.offer(foldFully(job, program));
  }
  return { memory: null };
};
