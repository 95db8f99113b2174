// Anneals near misses and the best program, with the lockstep beam for each step.

import { isLarge } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { programBytes } from '../../program/tree.js';
import { improve, share, someByteCost } from './improve.js';
import { Refitter, type Scored } from './refit.js';

/** A longer program is a route, which the route methods shorten better. */
const MAX_BYTES = 120;
const MAX_IDLE_STEPS = 40;
/** In bytes. */
const TEMPERATURE = 1.3;

interface Chain {
  readonly byteCost: number;
  readonly temperature: number;
  current: Scored;
  /** The fittest so far, once that is not the program that it started from. */
  best: Scored | undefined;
  highest: number;
  idle: number;
}

export const polish: Advance<{ chain: Chain | undefined }> = (job, memory) => {
  if (isLarge(job.tools.board)) return {};
  const { random } = job;
  const refitter = new Refitter(job);
  let chain = memory?.chain;
  while (!job.spent) {
    chain ??= nextChain(job, refitter);
    if (!chain) break;
    refitter.byteCost = chain.byteCost;
    const next = improve(job, refitter, chain.current.program, random.between(1, 3));
    const fitness = next ? refitter.fitnessOf(next) : -Infinity;
    if (next && random.accepts(fitness - refitter.fitnessOf(chain.current), chain.temperature)) {
      chain.current = next;
      if (fitness > chain.highest) Object.assign(chain, { best: next, highest: fitness, idle: 0 });
    }
    if (++chain.idle < MAX_IDLE_STEPS) continue;
    if (chain.best) share(job, chain.best);
    chain = undefined;
  }
  // With nothing to do yet, the turn still counts, or it would come round again at once.
  job.work = Math.max(job.work, job.assignment.maxWork);
  return { memory: { chain } };
};

function nextChain(job: Job, refitter: Refitter): Chain | undefined {
  const { random, best, assignment } = job;
  const isShort = ({ program }: Pick<Scored, 'program'>): boolean =>
    programBytes(program) <= MAX_BYTES;
  const nearMisses = assignment.nearMisses.filter(isShort);
  const takesBest = isShort(best) && (nearMisses.length === 0 || random.chance(0.25));
  if (!takesBest && nearMisses.length === 0) return undefined;
  const byteCost = (refitter.byteCost = someByteCost(job));
  const current = refitter.score((takesBest ? best : random.pickEarly(nearMisses)).program);
  const temperature = TEMPERATURE * byteCost * (0.5 + random.next());
  return {
    byteCost,
    temperature,
    current,
    best: undefined,
    highest: refitter.fitnessOf(current),
    idle: 0,
  };
}
