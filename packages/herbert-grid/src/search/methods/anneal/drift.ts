// Growth programs that are too long to enumerate. An annealing chain starts from the smallest
// program that grows, or from one that stands out in an enumeration.

import { SETTLED_BYTES } from '../../program/growth.js';
import type { Word } from '../../program/words.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import type { Ladder } from '../../evaluate/ladder.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { smallestGrowth } from './neighbours.js';
import { type Chain, createChain, hasStalled, anneal, chainLadder } from './chain.js';

/** Most chains start badly and stay so, and get little time to show otherwise. */
const PATIENCE = 2e5;
const ELITE_PATIENCE = 2e6;
const ELITE_SHARE = 0.1;
const STOP_AT_GRAY_SHARE = 0.15;
const MAX_ELITES = 16;
/** A few programs in a hundred thousand leave this rung. */
const PROMISING_RUNG = 5;

interface Memory {
  readonly chain: Chain;
  /** The chains that got furthest, best first. */
  readonly elites: readonly Chain[];
  readonly bars: readonly number[];
}

/** Starts many chains from next to nothing, and comes back to the best. */
export const drift: Advance<Memory> = (job, memory) => {
  const ladder = chainLadder(memory?.bars);
  let elites = memory?.elites ?? [];
  let chain = memory?.chain ?? nextChain(job, elites);
  while (!job.spent) {
    if (job.bound <= SETTLED_BYTES) return {};
    anneal(job, chain, ladder, job.assignment.maxWork);
    if (!hasStalled(chain)) continue;
    const { fitness } = chain.peak;
    elites = [chain, ...elites.filter(({ peak }) => peak.fitness !== fitness)]
      .sort((a, b) => b.peak.fitness - a.peak.fitness)
      .slice(0, MAX_ELITES);
    chain = nextChain(job, elites);
  }
  return { memory: { chain, elites, bars: ladder.bars } };
};

function nextChain(job: Job, elites: readonly Chain[]): Chain {
  const { random } = job;
  if (elites.length > 0 && random.chance(ELITE_SHARE)) {
    const { peak, stopAtGray } = random.pick(elites);
    return createChain(job, peak.growth, ELITE_PATIENCE, stopAtGray);
  }
  return createChain(job, smallestGrowth(random), PATIENCE, random.chance(STOP_AT_GRAY_SHARE));
}

/** Runs the programs of an enumeration, and anneals each that stands out. */
export class AnnealingRunner extends GrowthRunner {
  override run(opening: Word, body: Word, ladder: Ladder): number {
    const { job, first, grow } = this;
    const score = super.run(opening, body, ladder);
    if (
      score <= ladder.bars[PROMISING_RUNG] ||
      job.tools.tape.commands < ladder.limits[PROMISING_RUNG]
    )
      return score;
    const chain = createChain(job, { opening, body, first, grow }, PATIENCE / 2, false);
    anneal(job, chain, chainLadder(ladder.bars), Infinity);
    this.setArguments(first, grow);
    return score;
  }
}
