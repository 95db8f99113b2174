// One step of a climb: change a program, mark a stretch of it, and have the beam rewrite that to
// suit the change.

import type { Job } from '../../job/job.js';
import { BYTE_COST, WON, formOf } from '../../job/near-misses.js';
import { foldFully } from '../../program/fold.js';
import { addStock } from '../../program/helpers.js';
import { Mutator, splice } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import { tidy } from '../../program/tidy.js';
import { type Program, someTerm } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import type { Random } from '../../work/random.js';
import type { Refitter, Scored } from './refit.js';
import { BEGIN, END } from './trace.js';
import { Vocabulary } from './vocabulary.js';

/** With fewer, a skeleton has mostly just walked into gray. */
export const USUAL_VISITS = 4;
/** Changes tried for one with the usual visits, and then for one with any. */
const [CHOOSY_TRIES, TRIES] = [6, 8];
const FOLD_CHANCE = 0.08;

/** The longer the best program, the more a near miss may spend on getting further. */
export function someByteCost({ random, bound }: Job): number {
  return (0.4 + 0.8 * random.next()) / Math.min(bound, 70);
}

/** @param effort From 1, for a narrow beam, to about 4. */
export function improve(
  job: Job,
  refitter: Refitter,
  program: Program,
  effort: number,
): Scored | undefined {
  const { random } = job;
  if (effort > 1 && random.chance(FOLD_CHANCE)) {
    const folded = condense(job, program);
    return folded && refitter.score(folded);
  }
  refitter.stress(program, random.pick([1, 1, 2, 4, 8]));
  for (let tries = 0; tries < TRIES; tries++) {
    const sketch = mark(random, change(random, program));
    job.work += COST.sketch;
    if (!sketch || refitter.follow(sketch) < (tries < CHOOSY_TRIES ? USUAL_VISITS : 1)) continue;
    return refitter.refit(sketch, {
      width: 2 + 3 * effort,
      patience: 4 + effort,
      extraTerms: 2 + 2 * effort,
    });
  }
  return undefined;
}

/** Hands a program on to the other methods. */
export function share(job: Job, { program: plain, progress }: Scored): void {
  const program = condense(job, plain);
  if (!program) return;
  if (progress >= WON) job.offer(program);
  const fitness = progress - BYTE_COST * job.bytesOf(program);
  job.nearMisses.push({ program, progress, fitness, form: formOf(program) });
}

/** Tidied and folded, unless nothing is left of it. */
function condense(job: Job, program: Program): Program | undefined {
  const tidied = tidy(program);
  job.work += COST.tidyPerByte * job.bytesOf(program);
  return tidied[0].body.length > 0 ? foldFully(job, tidied) : undefined;
}

function change(random: Random, program: Program): Program {
  if (random.chance(0.1)) return addStock(random, program);
  if (random.chance(0.1)) return shift(random, program);
  const mutator = new Mutator(random, true);
  for (let chance = 0.7; random.chance(chance); chance = 0.3) program = mutator.mutate(program);
  return program;
}

/** The program with marks around some terms that do not recurse, unless it has hit on a number. */
function mark(random: Random, program: Program): Program | undefined {
  const isWhole = random.chance(0.5);
  const sketch = new Mutator(random, true).editSomewhere(program, (code, at, owner) => {
    const vocabulary = new Vocabulary(random, program, owner);
    const takes = (index: number): boolean =>
      index in code && !vocabulary.isRecursive(code[index]) && (isWhole || random.chance(0.75));
    let [begin, end] = [at, at];
    while (takes(begin - 1)) begin--;
    while (takes(end)) end++;
    return splice(splice(code, end, 0, [END]), begin, 0, [BEGIN]);
  });
  return sketch.some(({ body }) => someTerm(body, (term) => term === BEGIN)) ? sketch : undefined;
}
