// The programs that local searches start from.

import { contours } from '../board/contour.js';
import { infer } from '../program/infer.js';
import { FORMS, drawSkeleton } from '../program/skeletons.js';
import type { Code, Program } from '../program/tree.js';
import { parseTemplate } from '../template/parse.js';
import { COST } from '../work/costs.js';
import type { Job } from './job.js';
import { type Candidate, UNRATED } from './near-misses.js';

export const unrated = (job: Job, program: Program): Candidate => ({
  program,
  bytes: job.bytesOf(program),
  progress: UNRATED,
  form: 0,
});

const readForms = (): Program[] =>
  FORMS.flatMap(([weight, ...lines]) =>
    Array<Program>(weight).fill(parseTemplate(lines.join('\n')).sketches[0]),
  );

/** See `drawSkeleton`. */
export function someSkeleton(job: Job, mark?: (round: Code) => Code): Program {
  const { random, tools } = job;
  job.work += COST.skeleton;
  return drawSkeleton(random, random.pick(tools.cached(readForms)), tools.openings, mark);
}

/** A recursion that goes on as the start of a walk along the figure suggests, if it does. */
export function someInferred(job: Job): Program | undefined {
  const { random, tools } = job;
  job.work += COST.inference;
  return infer(random, random.pick(tools.cached(contours)));
}

/** The best program or a near miss. The shorter the best, the likelier that it has a few bytes to spare. */
export function someKnown({ random, best, assignment }: Job): Program {
  const { nearMisses } = assignment;
  const takesBest = nearMisses.length === 0 || random.chance(Math.min(0.4, 12 / best.bytes));
  return (takesBest ? best : random.pickEarly(nearMisses)).program;
}
