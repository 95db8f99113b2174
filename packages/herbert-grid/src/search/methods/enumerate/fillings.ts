// Fills in templates in order of description length. Each pass allows more bits than the last, and
// once the bits are enough for every filling, more patience with a run that presses nothing new.

import { cleanLoss } from '../../board/board.js';
import { ANY_LOSS } from '../../evaluate/machine.js';
import type { Job } from '../../job/job.js';
import { THRIFTY, fitnessAt, progressOf } from '../../job/near-misses.js';
import type { Advance } from '../../job/shape.js';
import { Trail } from '../../job/trail.js';
import type { Program } from '../../program/tree.js';
import { Filler } from '../../sketch/filler.js';
import { parseTemplate } from '../../template/parse.js';

/** Whether a run may go on over gray pads, and its first patience: see `Guide`. */
interface Style {
  readonly crossesGray: boolean;
  readonly patience: number;
}

export const CLEAN: Style = { crossesGray: false, patience: 1.5 };
export const CHAOTIC: Style = { crossesGray: true, patience: 12 };

const FIRST_BITS = 8;
/** A pass is then a few times as long as the last. */
const BITS_A_PASS = 2;
const PATIENCE_A_PASS = 8;
const DEALING_DEPTH = 7;

interface Pass {
  readonly maxBits: number;
  readonly patience: number;
  /** Where it has got to, and what it has lacked so far. */
  readonly path?: readonly number[];
  readonly lackedBits?: boolean;
  readonly lackedPatience?: boolean;
}

/** @param forms Templates to fill if the user has given none. */
export function likelyFillings(style: Style, ...forms: string[]): Advance<Pass> {
  const readForms = (): Program[] => forms.map((form) => parseTemplate(form).sketches[0]);
  return (job, memory) => {
    const sketches = job.assignment.template?.sketches ?? job.tools.cached(readForms);
    const maxLoss = style.crossesGray ? ANY_LOSS : job.tools.cached(cleanLoss);
    let pass = memory ?? { maxBits: FIRST_BITS, patience: style.patience };
    for (;;) {
      pass = goOn(job, sketches, maxLoss, pass);
      const { maxBits, patience } = pass;
      if (pass.path) return { memory: pass };
      if (pass.lackedBits) pass = { maxBits: maxBits + BITS_A_PASS, patience };
      else if (pass.lackedPatience) pass = { maxBits, patience: patience * PATIENCE_A_PASS };
      else return {};
    }
  };
}

/** Goes on with a pass, to its end or that of the turn, and shares the best loser. */
function goOn(job: Job, sketches: readonly Program[], maxLoss: number, pass: Pass): Pass {
  const trail = new Trail(job, pass.path ?? [], DEALING_DEPTH);
  const filler = new Filler(job);
  let nearest: Program | undefined;
  let highest = -Infinity;
  const guide = {
    maxBytes: job.bound - 1,
    maxBits: pass.maxBits,
    maxLoss,
    patience: pass.patience,
    enter: (depth: number, choice: number) => trail.enter(depth, choice),
    finish(bytes: number, won: boolean): void {
      if (won && bytes < job.bound) job.offer(filler.read());
      guide.maxBytes = job.bound - 1;
      const fitness = fitnessAt(progressOf(job.tools), bytes, THRIFTY);
      if (!won && fitness > highest) [nearest, highest] = [filler.read(), fitness];
    },
  };
  sketches.forEach((sketch, index) => {
    if (trail.enter(0, index)) filler.fill(sketch, guide);
  });
  if (nearest) job.share(nearest);
  return {
    ...pass,
    path: trail.rest,
    lackedBits: filler.lackedBits || pass.lackedBits,
    lackedPatience: filler.lackedPatience || pass.lackedPatience,
  };
}
