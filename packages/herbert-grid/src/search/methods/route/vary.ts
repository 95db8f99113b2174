// Other helpers that may suit a level better.

import type { Job } from '../../job/job.js';
import { fold } from '../../program/fold.js';
import { addStock, withParameter } from '../../program/helpers.js';
import { Mutator } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import { cancelTurns, inline, isEndless, mapTerms } from '../../program/tidy.js';
import { type Program, literal, mapBodies, offset } from '../../program/tree.js';

const firstEndless = (program: Program): number =>
  program.findIndex((_, index) => isEndless(program, index));

/** The program with each endless recursion cut down to one round, and written out. */
export function oneLap(program: Program): Program {
  const endless = firstEndless(program);
  if (endless < 0) return program;
  const { params, body } = program[endless];
  const round = mapTerms(body, (term) =>
    typeof term !== 'number' && term.callee === endless ? [] : [term],
  );
  const cut = program.with(endless, { params, body: round });
  return oneLap(inline(cut, endless) ?? cut);
}

/** The program with a counter that ends its endless recursion, so that a main line can go on after it. */
export function withCounter(program: Program): Program {
  const endless = firstEndless(program);
  if (endless < 0) return program;
  const lessOne = offset(program[endless].params.length, -1);
  return oneLap(withParameter(program, endless, 'number', lessOne, literal(1)) ?? program);
}

/** Changes a helper, drops one, or adds one: from stock, or by folding what the main line repeats. */
export function vary(job: Job, program: Program): Program {
  const { random } = job;
  const kind = random.next();
  if (kind < 0.08) return shift(random, program);
  if (kind < 0.52 && program.length > 1) {
    const mutator = new Mutator(random, false);
    do program = mutator.mutate(program, 1);
    while (random.chance(0.3));
    return mapBodies(program, cancelTurns);
  }
  if (program.length > 1 && random.chance(0.5)) {
    program = inline(program, random.between(1, program.length - 1)) ?? program;
    if (random.chance(0.2)) return program;
  }
  if (kind < 0.94 && program[0].body.length > 0) return fold(job, program, random.pick([3, 10]));
  return addStock(random, program);
}
