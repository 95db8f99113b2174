// Finds the body of a recursion by guessing only where its rounds begin. Many skeletons get a narrow
// beam, and the best few at each rung go on to more and wider ones (successive halving).

import { isLarge } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { COST } from '../../work/costs.js';
import { USUAL_VISITS, improve, share, someByteCost } from './improve.js';
import { type Effort, Refitter, type Scored } from './refit.js';
import { drawSkeleton } from './skeletons.js';

const GLANCE: Effort = { width: 2, patience: 4, extraTerms: 3 };
/** The steps of improvement at each rung. */
const STEPS = [2, 8, 30, 100];
/** One in this many gets on to the next rung. */
const PASSING = 8;
const REMEMBERED = 64;
/** What has climbed this rung is shared. */
const SHARED_RUNG = 1;

interface Climb {
  readonly byteCost: number;
  best: Scored;
  rung: number;
  stepsLeft: number;
}

/** The last programs that tried for a rung. Each climb weighs their bytes by its own cost. */
type Rivals = Omit<Scored, 'program'>[];

interface Memory {
  readonly rivals: readonly Rivals[];
  readonly climb: Climb | undefined;
}

export const fromSkeletons: Advance<Memory> = (job, memory) => {
  if (isLarge(job.tools.board)) return {};
  const refitter = new Refitter(job);
  const rivals = memory?.rivals ?? STEPS.map(() => []);
  let climb = memory?.climb;
  while (!job.spent) {
    if (!climb) climb = glance(job, refitter);
    else if (climb.stepsLeft-- > 0) {
      refitter.byteCost = climb.byteCost;
      const next = improve(job, refitter, climb.best.program, climb.rung + 1);
      if (next && refitter.fitnessOf(next) >= refitter.fitnessOf(climb.best)) climb.best = next;
    } else {
      if (climb.rung >= SHARED_RUNG) share(job, climb.best);
      if (++climb.rung < STEPS.length && passes(climb, rivals[climb.rung])) {
        climb.stepsLeft = STEPS[climb.rung];
      } else climb = undefined;
    }
  }
  return { memory: { rivals, climb } };
};

function glance(job: Job, refitter: Refitter): Climb | undefined {
  const sketch = drawSkeleton(job.random, job.tools.openings);
  job.work += COST.skeleton;
  if (refitter.follow(sketch) < USUAL_VISITS) return undefined;
  const byteCost = (refitter.byteCost = someByteCost(job));
  refitter.stress(sketch, 1);
  const best = refitter.refit(sketch, GLANCE);
  return best && { byteCost, best, rung: -1, stepsLeft: 0 };
}

function passes({ best: { progress, bytes }, byteCost }: Climb, rivals: Rivals): boolean {
  const better = rivals.filter(
    (rival) => rival.progress - progress >= byteCost * (rival.bytes - bytes),
  );
  if (rivals.push({ progress, bytes }) > REMEMBERED) rivals.shift();
  return better.length < Math.round(rivals.length / PASSING);
}
