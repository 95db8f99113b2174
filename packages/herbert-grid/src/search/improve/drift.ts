// Anneals the words of a growth program, for lengths that enumeration will not get to. A small
// change keeps much of a walk's character, so good walks have good neighbours.

import { Ladder } from '../enumerate/ladder.js';
import type { Job } from '../job.js';
import type { Advance } from '../shape.js';
import { type Genes, bytesOf, freshGenes, isLean, vary } from './genes.js';
import { Trials } from './trials.js';

/** The work that a walker may do without setting a new best of its own. */
const PATIENCE = 3e6;
/** In landmarks, as is the cost of a byte. */
const TEMPERATURE = 1;
const BYTE_COST = 0.3;
const LOWEST = 400;
const HIGHEST = 200000;
const PASSING = 0.3;
const WARY = 0.15;
const REVIVE = 0.3;
const [FEWEST_BYTES, MOST_BYTES] = [12, 28];
/** Below any fitness, and unlike infinity it survives JSON. */
const UNFIT = -1000;
const MAX_VETERANS = 16;

interface Walker {
  genes: Genes;
  fitness: number;
  /** The best that it has come upon. */
  peak: { readonly genes: Genes; readonly fitness: number };
  patience: number;
  readonly maxBytes: number;
  readonly temperature: number;
  /** Whether its runs end at the first gray pad, which makes them far cheaper. */
  readonly wary: boolean;
}

interface Memory {
  readonly walker: Walker;
  /** The walkers that got furthest, best first. */
  readonly veterans: readonly Walker[];
  readonly bars: readonly number[];
}

export const drift: Advance<Memory> = (job, memory) => {
  const ladder = new Ladder(LOWEST, HIGHEST, PASSING, memory?.bars);
  let veterans = memory?.veterans ?? [];
  let walker = memory?.walker ?? newWalker(job, veterans);
  while (!job.spent) {
    if (job.bound <= FEWEST_BYTES) return {};
    walk(job, walker, ladder);
    if (walker.patience > 0) continue;
    const { fitness } = walker.peak;
    veterans = [walker, ...veterans.filter(({ peak }) => peak.fitness !== fitness)]
      .sort((a, b) => b.peak.fitness - a.peak.fitness)
      .slice(0, MAX_VETERANS);
    walker = newWalker(job, veterans);
  }
  return { memory: { walker, veterans, bars: ladder.bars } };
};

function newWalker({ random, bound }: Job, veterans: readonly Walker[]): Walker {
  const veteran = veterans.length > 0 && random.chance(REVIVE) ? random.pick(veterans) : undefined;
  const genes = veteran?.peak.genes ?? freshGenes(random);
  const most = Math.min(MOST_BYTES, bound - 1);
  return {
    genes,
    fitness: UNFIT,
    peak: { genes, fitness: UNFIT },
    patience: PATIENCE,
    maxBytes: Math.min(most, random.between(FEWEST_BYTES + 2, most + 4)),
    temperature: TEMPERATURE * (0.5 + random.next()),
    wary: veteran?.wary ?? random.chance(WARY),
  };
}

function walk(job: Job, walker: Walker, ladder: Ladder): void {
  const { random } = job;
  const trials = new Trials(job, ladder, walker.wary, walker.genes);
  while (walker.patience > 0 && !job.spent) {
    const before = job.work;
    const genes = vary(random, walker.genes, walker.maxBytes);
    job.work += 70;
    const fitness = isLean(genes) ? trials.score(genes) - BYTE_COST * bytesOf(genes) : -Infinity;
    if (fitness > -Infinity && random.accepts(fitness - walker.fitness, walker.temperature)) {
      trials.settle(genes);
      walker.genes = genes;
      walker.fitness = fitness;
      if (fitness > walker.peak.fitness) {
        walker.peak = { genes, fitness };
        walker.patience = PATIENCE;
      }
    }
    walker.patience -= job.work - before;
  }
}
