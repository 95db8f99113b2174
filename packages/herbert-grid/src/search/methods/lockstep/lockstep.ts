// A step of this search changes a program, marks a stretch of it, and has the beam rewrite that to
// suit the change. A fresh chain starts from a skeleton, which only says where its rounds begin.

import { isLarge } from '../../board/board.js';
import { type Chain, type Step, drawBar } from '../../job/chain.js';
import { contest } from '../../job/contest.js';
import type { Job } from '../../job/job.js';
import { type Candidate, UNRATED, fitnessOf } from '../../job/near-misses.js';
import { someKnown, someSkeleton, unrated } from '../../job/starts.js';
import { addStock } from '../../program/helpers.js';
import { Mutator, splice } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import { NONE, type Program, type Term, programBytes, someTerm } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import type { Random } from '../../work/random.js';
import { Refitter } from './refit.js';
import { BEGIN, END, type Trace, trace } from './trace.js';
import { helpersOf } from './vocabulary.js';

/** With fewer, a skeleton has mostly just walked into gray. */
const USUAL_VISITS = 4;
/** Changes tried for one with the usual visits, and then for one with any. */
const [CHOOSY_TRIES, TRIES] = [6, 8];
/** A skeleton whose rounds end on this many white pads always gets a glance. */
const SURE_PADS = 6;
const FOLD_CHANCE = 0.08;
/** The longest program that is polished, and the longest in which a whole body may be rewritten. */
const [MAX_BYTES, MAX_WHOLE_BYTES] = [1000, 60];

export const freshRounds = contest({
  patience: [0, 3, 8, 20, 60],
  thrift: 2.6,
  temperature: 0.15,
  stepper: (job) => stepper(job, ({ rung }) => rung),
  enter: (job) =>
    unrated(
      job,
      someSkeleton(job, (round) => [BEGIN, ...round, END]),
    ),
});

export const polishRounds = contest({
  patience: [40],
  thrift: 1.4,
  temperature: 1.3,
  stepper: (job) => stepper(job, () => job.random.between(1, 3)),
  enter(job) {
    const program = someKnown(job);
    return programBytes(program) <= MAX_BYTES ? job.rate(program) : undefined;
  },
});

/** @param effortOf See `Refitter.refit`. */
function stepper(job: Job, effortOf: (chain: Chain) => number): Step<Candidate> | undefined {
  if (isLarge(job.tools.board)) return undefined;
  const { random } = job;
  const refitter = new Refitter(job);

  function improve(
    { current: { program, progress }, thrift }: Chain,
    effort: number,
  ): Candidate | undefined {
    if (progress === UNRATED) {
      const traced = trace(job, program);
      if (!isWorthAGlance(job, traced)) return undefined;
      refitter.stress(program, 1);
      return refitter.refit(program, traced, 0, thrift);
    }
    if (effort > 1 && random.chance(FOLD_CHANCE)) return job.rate(job.condense(program));
    refitter.stress(program, random.pick([1, 1, 2, 4, 8]));
    for (let tries = 0; tries < TRIES; tries++) {
      const sketch = mark(random, change(random, program));
      job.work += COST.sketch;
      const traced = sketch && trace(job, sketch);
      if (traced && endsOf(traced).length >= (tries < CHOOSY_TRIES ? USUAL_VISITS : 1))
        return refitter.refit(sketch, traced, effort, thrift);
    }
    return undefined;
  }

  return (chain) => {
    const next = improve(chain, effortOf(chain));
    return next && fitnessOf(next, chain.thrift) >= drawBar(random, chain) ? next : undefined;
  };
}

const endsOf = ({ visits }: Trace): number[] =>
  visits.map(({ to }) => to).filter((to) => to !== NONE);

/** Rounds seldom end on many white pads by chance. */
function isWorthAGlance({ random, tools }: Job, traced: Trace): boolean {
  const cells = endsOf(traced).map((state) => state >> 2);
  const pads = new Set(cells.filter((cell) => tools.board.tiles[cell] === 'white'));
  return cells.length >= USUAL_VISITS && random.chance(2 ** (pads.size - SURE_PADS));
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
  const isWhole = programBytes(program) <= MAX_WHOLE_BYTES && random.chance(0.5);
  const sketch = new Mutator(random, true).editSomewhere(program, (code, at, owner) => {
    const helpers = helpersOf(program, owner);
    const recurses = (term: Term): boolean =>
      typeof term !== 'number' && !helpers.includes(term.callee);
    const takes = (index: number): boolean =>
      index in code && !someTerm([code[index]], recurses) && (isWhole || random.chance(0.75));
    let [begin, end] = [at, at];
    while (takes(begin - 1)) begin--;
    while (takes(end)) end++;
    return splice(splice(code, end, 0, [END]), begin, 0, [BEGIN]);
  });
  return sketch.some(({ body }) => someTerm(body, (term) => term === BEGIN)) ? sketch : undefined;
}
