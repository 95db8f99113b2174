// Large neighbourhood search. A step damages the program, tries the likeliest ways to fill the gaps,
// and moves to one of the best. One change mostly derails a run; the filler finds the second change
// that puts it back on the figure.

import { cleanLoss } from '../../board/board.js';
import { ANY_LOSS } from '../../evaluate/machine.js';
import type { Chain, Step } from '../../job/chain.js';
import { contest } from '../../job/contest.js';
import type { Job } from '../../job/job.js';
import {
  type Candidate,
  MAX_REPAIRED_BYTES,
  UNRATED,
  fitnessAt,
  fitnessOf,
  formOf,
  progressOf,
} from '../../job/near-misses.js';
import type { Advance } from '../../job/shape.js';
import { someInferred, someKnown, someSkeleton, unrated } from '../../job/starts.js';
import { tidy } from '../../program/tidy.js';
import { type Program, programBytes } from '../../program/tree.js';
import { Filler, type Guide } from '../../sketch/filler.js';
import { hasGaps } from '../../template/template.js';
import { COST } from '../../work/costs.js';
import { damage } from './damage.js';
import { rewrite } from './rewrites.js';

const MAX_STEP_WORK = 30_000;
const MAX_FRESH_BYTES = 44;
const TIDY_CHANCE = 0.1;
/** In temperatures. Noise is above this once in 400 draws, so it is not drawn for what needs more. */
const MAX_NOISE = 6;

/** With when its runs are given up: see `Guide`. */
interface Entrant extends Candidate, Pick<Guide, 'maxLoss' | 'patience'> {}

function repair(
  patience: readonly number[],
  choose: (job: Job) => Program | undefined,
): Advance<unknown> {
  return contest<Entrant>({
    patience,
    thrift: 2.8,
    temperature: 1.4,
    stepper,
    enter(job) {
      const { random, tools, assignment } = job;
      const program = choose(job);
      if (!program || programBytes(program) > MAX_REPAIRED_BYTES) return undefined;
      const isGiven = assignment.nearMisses.some(
        (each) => each.isGiven && each.program === program,
      );
      const style = random.chance(0.85)
        ? { maxLoss: tools.cached(cleanLoss), patience: random.pick([1, 1, 2]) }
        : { maxLoss: ANY_LOSS, patience: random.pick([1, 3]) };
      return { ...unrated(job, program), ...style, isGiven };
    },
  });
}

export const repairFresh = repair([25, 100, 400], (job) => someSkeleton(job));
export const repairInferred = repair([0, 30, 200], someInferred);
export const repairKnown = repair([140], (job) => {
  const program = someKnown(job);
  return job.random.chance(0.25) ? rewrite(job.random, program) : program;
});
export const repairTemplate = repair([400], (job) => {
  const { template } = job.assignment;
  return template && job.random.chance(0.4) ? job.random.pick(template.sketches) : someKnown(job);
});

function stepper(job: Job): Step<Entrant> | undefined {
  const { random, assignment } = job;
  // Enumeration is quick to settle a template that leaves only numbers open.
  if (assignment.template && !hasGaps(assignment.template)) return undefined;
  const filler = new Filler(job);

  return (chain) => {
    const { start, current } = chain;
    // A slip may stop a good program early, and a chain would soon trade the rest of it away.
    const { program } = random.chance(start.isGiven ? 0.6 : 0.2) ? start : current;
    const sketch = current.progress === UNRATED ? program : damage(job, program);
    job.work += COST.sketch;
    if (sketch[0].body.length === 0 || !job.allows(sketch)) return undefined;
    const next = refill(job, filler, chain, sketch);
    if (!next || !random.chance(TIDY_CHANCE)) return next;
    job.work += COST.tidyPerByte * next.bytes;
    const tidied = tidy(next.program);
    const isOfUse = tidied[0].body.length > 0 && job.allows(tidied);
    return isOfUse ? { ...next, program: tidied, bytes: job.bytesOf(tidied) } : next;
  };
}

/** Draws among the completions and the current program, the fitter ones more often. */
function refill(
  job: Job,
  filler: Filler,
  chain: Chain<Entrant>,
  sketch: Program,
): Entrant | undefined {
  const { start, current, thrift, temperature } = chain;
  const { maxLoss, patience } = current;
  // With Gumbel noise, the best of some noisy fitnesses is a draw from their Boltzmann distribution.
  const noise = (): number => -temperature * Math.log(-Math.log(job.random.next()));
  const deadline = job.work + MAX_STEP_WORK;
  let bar = fitnessOf(current, thrift) + noise();
  let next: Entrant | undefined;
  filler.fill(sketch, {
    maxBytes: Math.max(start.bytes + 3, Math.min(job.bound + 1, MAX_FRESH_BYTES)),
    maxBits: job.random.between(4, 8),
    maxLoss,
    patience,
    enter: () => job.work < deadline,
    finish(bytes, won) {
      if (won && bytes < job.bound) job.offer(filler.read());
      const progress = progressOf(job.tools);
      const fitness = fitnessAt(progress, bytes, thrift);
      const noisy = fitness + MAX_NOISE * temperature > bar ? fitness + noise() : fitness;
      if (noisy <= bar) return;
      job.work += COST.readPerByte * bytes;
      const program = filler.read();
      if (program[0].body.length === 0) return;
      bar = noisy;
      next = { program, bytes, progress, form: formOf(program), maxLoss, patience };
    },
  });
  return next;
}
