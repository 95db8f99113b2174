// How every local search spends its time: by successive halving. Many entrants get a short chain,
// and the best at each rung go on to a longer one. All rungs get the same work.

import { COST } from '../work/costs.js';
import { type Chain, type Step, type Temper, anneal, createChain, drawThrift } from './chain.js';
import type { Job } from './job.js';
import { type Candidate, UNRATED, fittest, fittestFirst } from './near-misses.js';
import type { Advance } from './shape.js';

const MAX_WAITING = 12;
const MAX_LEADERS = 20;
const MAX_REMEMBERED = 100;

export interface Standings<Entrant> {
  /** How many entrants there have been, and the best that got past the first rung. */
  entered: number;
  leaders: Entrant[];
  /** For a method that runs its programs on a `Ladder`. */
  readonly bars: number[];
}

interface Contest<Entrant extends Candidate> extends Temper {
  /** For each rung, the steps that a chain may take without a new best. With 0, it takes one. */
  readonly patience: readonly number[];
  /** Makes what a turn needs, or nothing if the method is of no use here. */
  stepper(job: Job, standings: Standings<Entrant>): Step<Entrant> | undefined;
  enter(job: Job, standings: Standings<Entrant>): Entrant | undefined;
}

export interface Rung<Entrant> {
  work: number;
  waiting: Entrant[];
  /** The signatures of the last to leave, so that none climbs twice. */
  left: number[];
}

export interface Memory<Entrant extends Candidate> extends Standings<Entrant> {
  readonly rungs: Rung<Entrant>[];
  chain?: Chain<Entrant>;
}

const signatureOf = ({ form, bytes, progress }: Candidate): number =>
  form + Math.SQRT2 * bytes + progress;

export function contest<Entrant extends Candidate>(
  rules: Contest<Entrant>,
): Advance<Memory<Entrant>> {
  return (job, saved) => {
    const rungs = rules.patience.map(() => ({ work: 0, waiting: [], left: [] }));
    const memory = saved ?? { entered: 0, leaders: [], bars: [], rungs };
    const step = rules.stepper(job, memory);
    if (!step) return {};
    while (!job.spent) {
      const before = job.work;
      const chain = (memory.chain ??= nextChain(job, rules, memory));
      if (chain && anneal(job, chain, step, rules.patience[chain.rung])) finish(job, memory, chain);
      memory.rungs[chain?.rung ?? 0].work += job.work - before;
    }
    return { memory };
  };
}

function nextChain<Entrant extends Candidate>(
  job: Job,
  rules: Contest<Entrant>,
  memory: Memory<Entrant>,
): Chain<Entrant> | undefined {
  const { rungs } = memory;
  let rung = 0;
  rungs.forEach(({ work, waiting }, other) => {
    // A lone entrant has beaten nobody.
    if (waiting.length > 1 && work < rungs[rung].work) rung = other;
  });
  job.work += COST.chain;
  if (rung === 0) {
    const entrant = rules.enter(job, memory);
    memory.entered++;
    return entrant && createChain(job.random, rules, entrant);
  }
  const { waiting, left } = rungs[rung];
  const thrift = drawThrift(job.random, rules);
  const [entrant] = waiting.sort(fittestFirst(thrift)).splice(0, 1);
  rungs[rung].left = [signatureOf(entrant), ...left].slice(0, MAX_REMEMBERED);
  return createChain(job.random, rules, entrant, rung, thrift);
}

function finish<Entrant extends Candidate>(
  job: Job,
  memory: Memory<Entrant>,
  { best, rung }: Chain<Entrant>,
): void {
  const { rungs, leaders } = memory;
  memory.chain = undefined;
  if (best.progress === UNRATED) return;
  if (rung > 0) memory.leaders = fittest([best, ...leaders], MAX_LEADERS);
  if (rung >= rungs.length >> 1) job.share(job.condense(best.program));
  const next = rungs.at(rung + 1);
  if (!next || [...next.left, ...next.waiting.map(signatureOf)].includes(signatureOf(best))) return;
  if (next.waiting.push(best) === 2 * MAX_WAITING)
    next.waiting = fittest(next.waiting, MAX_WAITING);
}
