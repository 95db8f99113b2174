// Anneals the words of a growth program, for lengths that enumeration will not get to. A small
// change keeps much of a walk's character, so good walks have good neighbours.

import { TapeGrower } from '../enumerate/growers.js';
import type { Growth } from '../enumerate/growth-program.js';
import { Ladder } from '../enumerate/ladder.js';
import type { Job } from '../job.js';
import type { Advance } from '../shape.js';
import { bytesOf, freshGenes, hashOf, isLean, vary } from './genes.js';

/** The work that a walker may do without a new best of its own. Most start badly and stay so. */
const PATIENCE = 2e5;
const VETERAN_PATIENCE = 2e6;
/** In landmarks, as is the cost of a byte. */
const TEMPERATURE = 1;
const BYTE_COST = 0.3;
const LOWEST = 400;
const HIGHEST = 200000;
const PASSING = 0.14;
const WARY = 0.15;
const REVIVE = 0.1;
const [FEWEST_BYTES, MOST_BYTES] = [12, 28];
/** Below any fitness, and unlike infinity it survives JSON. */
const UNFIT = -1000;
const REMEMBERED = 1 << 12;
const MAX_VETERANS = 16;

interface Walker {
  genes: Growth;
  fitness: number;
  /** The best that it has come upon. */
  peak: { readonly genes: Growth; readonly fitness: number };
  readonly patience: number;
  /** The work since then. */
  idle: number;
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
    if (walker.idle < walker.patience) continue;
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
    patience: veteran ? VETERAN_PATIENCE : PATIENCE,
    idle: 0,
    maxBytes: Math.min(most, random.between(FEWEST_BYTES + 2, most + 4)),
    temperature: TEMPERATURE * (0.5 + random.next()),
    wary: veteran?.wary ?? random.chance(WARY),
  };
}

function walk(job: Job, walker: Walker, ladder: Ladder): void {
  const { random } = job;
  const grower = new TapeGrower(job, walker.wary);
  // A walker comes back to the same neighbours again and again.
  const [hashes, scores] = [new Int32Array(REMEMBERED), new Float32Array(REMEMBERED)];

  function score(genes: Growth): number {
    const hash = hashOf(genes);
    const place = hash & (REMEMBERED - 1);
    if (hashes[place] !== hash) {
      grower.plant(genes.first, genes.grow);
      scores[place] = grower.run(genes.opening, genes.body, ladder);
      hashes[place] = hash;
    }
    return scores[place];
  }

  while (walker.idle < walker.patience && !job.spent) {
    const before = job.work;
    const genes = vary(random, walker.genes, walker.maxBytes);
    job.work += 50;
    const fitness = isLean(genes) ? score(genes) - BYTE_COST * bytesOf(genes) : -Infinity;
    if (fitness > -Infinity && random.accepts(fitness - walker.fitness, walker.temperature)) {
      walker.genes = genes;
      walker.fitness = fitness;
      if (fitness > walker.peak.fitness) {
        walker.peak = { genes, fitness };
        walker.idle = 0;
      }
    }
    walker.idle += job.work - before;
  }
}
