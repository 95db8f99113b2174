// Anneals the words of one growth program. A small change keeps much of a walk's character, so good
// walks have good neighbours.

import { TapeGrower } from '../enumerate/growers.js';
import type { Growth } from '../enumerate/growth-program.js';
import { Ladder } from '../enumerate/ladder.js';
import type { Job } from '../job.js';
import { bytesOf, hashOf, isLean, vary } from './genes.js';

/** In points of a score, as is the cost of a byte. */
const TEMPERATURE = 1;
const BYTE_COST = 0.3;
const LOWEST = 400;
const HIGHEST = 200_000;
const PASSING = 0.14;
/** The range that a walker's size limit is drawn from. */
const [LEAST_BYTES, MOST_BYTES] = [14, 28];
/** Below any fitness, and unlike infinity it survives JSON. */
const UNFIT = -1000;
const REMEMBERED = 1 << 12;

export interface Walker {
  genes: Growth;
  fitness: number;
  /** The best that it has come upon. */
  peak: { readonly genes: Growth; readonly fitness: number };
  /** The work that it may do without a new peak, and the work since the last. */
  readonly patience: number;
  idle: number;
  readonly maxBytes: number;
  readonly temperature: number;
  /** Whether its runs end at the first gray pad, which makes them far cheaper. */
  readonly wary: boolean;
}

export const walkersLadder = (bars?: readonly number[]): Ladder =>
  new Ladder(LOWEST, HIGHEST, PASSING, bars);

export const isTired = ({ idle, patience }: Walker): boolean => idle >= patience;

export function createWalker(
  { random, bound }: Job,
  genes: Growth,
  patience: number,
  wary: boolean,
): Walker {
  const most = Math.min(MOST_BYTES, bound - 1);
  return {
    genes,
    fitness: UNFIT,
    peak: { genes, fitness: UNFIT },
    patience,
    idle: 0,
    maxBytes: Math.min(most, random.between(LEAST_BYTES, Math.max(LEAST_BYTES, most + 4))),
    temperature: TEMPERATURE * (0.5 + random.next()),
    wary,
  };
}

/** Goes on until the walker is tired, or the job has done that much work in all. */
export function walk(job: Job, walker: Walker, ladder: Ladder, maxWork: number): void {
  const { random } = job;
  const grower = new TapeGrower(job, walker.wary);
  // A walker comes back to the same neighbours again and again.
  const [hashes, scores] = [new Int32Array(REMEMBERED), new Float32Array(REMEMBERED)];

  function consider(genes: Growth): void {
    const hash = hashOf(genes);
    const place = hash & (REMEMBERED - 1);
    if (hashes[place] !== hash) {
      grower.plant(genes.first, genes.grow);
      scores[place] = grower.run(genes.opening, genes.body, ladder);
      hashes[place] = hash;
    }
    const fitness = scores[place] - BYTE_COST * bytesOf(genes);
    if (!random.accepts(fitness - walker.fitness, walker.temperature)) return;
    walker.genes = genes;
    walker.fitness = fitness;
    if (fitness <= walker.peak.fitness) return;
    walker.peak = { genes, fitness };
    walker.idle = 0;
  }

  if (walker.fitness === UNFIT && bytesOf(walker.genes) <= walker.maxBytes) consider(walker.genes);
  while (!isTired(walker) && job.work < maxWork) {
    const before = job.work;
    const genes = vary(random, walker.genes, Math.min(walker.maxBytes, Math.max(job.bound - 1, 8)));
    job.work += 60;
    if (isLean(genes)) consider(genes);
    walker.idle += job.work - before;
  }
}
