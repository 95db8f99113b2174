// Growth programs that are too long to enumerate. There are two ways to find walkers a good start.

import type { Word } from '../enumerate/effects.js';
import { TapeGrower } from '../enumerate/growers.js';
import type { Ladder } from '../enumerate/ladder.js';
import type { Job } from '../job.js';
import type { Advance } from '../shape.js';
import { freshGenes } from './genes.js';
import { type Walker, createWalker, isTired, walk, walkersLadder } from './walker.js';

/** Most walkers start badly and stay so, and get little time to show otherwise. */
const PATIENCE = 2e5;
const VETERAN_PATIENCE = 2e6;
const VETERAN_SHARE = 0.1;
const WARY_SHARE = 0.15;
const MAX_VETERANS = 16;
/** Enumeration soon has every program below this. */
const FEWEST_BYTES = 12;
/** A few programs in a hundred thousand leave this rung. */
const PROMISING_RUNG = 5;

interface Memory {
  readonly walker: Walker;
  /** The walkers that got furthest, best first. */
  readonly veterans: readonly Walker[];
  readonly bars: readonly number[];
}

/** Starts many walkers from next to nothing, and comes back to the best. */
export const drift: Advance<Memory> = (job, memory) => {
  const ladder = walkersLadder(memory?.bars);
  let veterans = memory?.veterans ?? [];
  let walker = memory?.walker ?? nextWalker(job, veterans);
  while (!job.spent) {
    if (job.bound <= FEWEST_BYTES) return {};
    walk(job, walker, ladder, job.assignment.maxWork);
    if (!isTired(walker)) continue;
    const { fitness } = walker.peak;
    veterans = [walker, ...veterans.filter(({ peak }) => peak.fitness !== fitness)]
      .sort((a, b) => b.peak.fitness - a.peak.fitness)
      .slice(0, MAX_VETERANS);
    walker = nextWalker(job, veterans);
  }
  return { memory: { walker, veterans, bars: ladder.bars } };
};

function nextWalker(job: Job, veterans: readonly Walker[]): Walker {
  const { random } = job;
  if (veterans.length > 0 && random.chance(VETERAN_SHARE)) {
    const { peak, wary } = random.pick(veterans);
    return createWalker(job, peak.genes, VETERAN_PATIENCE, wary);
  }
  return createWalker(job, freshGenes(random), PATIENCE, random.chance(WARY_SHARE));
}

/** Runs the programs of an enumeration, and sends a walker out from each that stands out. */
export class Prospector extends TapeGrower {
  override run(opening: Word, body: Word, ladder: Ladder): number {
    const { job, first, grow } = this;
    const score = super.run(opening, body, ladder);
    if (
      score <= ladder.bars[PROMISING_RUNG] ||
      job.tools.tape.commands < ladder.limits[PROMISING_RUNG]
    )
      return score;
    const walker = createWalker(job, { opening, body, first, grow }, PATIENCE / 2, false);
    walk(job, walker, walkersLadder(ladder.bars), Infinity);
    this.plant(first, grow);
    return score;
  }
}
