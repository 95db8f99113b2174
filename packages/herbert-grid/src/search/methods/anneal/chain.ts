// Anneals the words of one growth program. A small change keeps much of a walk's character, so good
// walks have good neighbours.

import { COST } from '../../work/costs.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import type { Growth } from '../../program/growth.js';
import { Ladder } from '../../evaluate/ladder.js';
import type { Job } from '../../job/job.js';
import { bytesOf, hashOf, wastesNoByte, neighbourOf } from './neighbours.js';

/** In points of a score, as is the cost of a byte. */
const TEMPERATURE = 1;
const BYTE_COST = 0.3;
const LOWEST = 400;
const HIGHEST = 200_000;
const PASSING = 0.14;
/** The range that a chain's size limit is drawn from. */
const [LEAST_BYTES, MOST_BYTES] = [14, 28];
/** Below any fitness, and unlike infinity it survives JSON. */
const UNFIT = -1000;
const REMEMBERED = 1 << 12;

export interface Chain {
  growth: Growth;
  fitness: number;
  /** The best that it has come upon. */
  peak: { readonly growth: Growth; readonly fitness: number };
  /** The work that it may do without a new peak, and the work since the last. */
  readonly patience: number;
  idle: number;
  readonly maxBytes: number;
  readonly temperature: number;
  /** Whether its runs end at the first gray pad, which makes them far cheaper. */
  readonly stopAtGray: boolean;
}

export const chainLadder = (bars?: readonly number[]): Ladder =>
  new Ladder(LOWEST, HIGHEST, PASSING, bars);

export const hasStalled = ({ idle, patience }: Chain): boolean => idle >= patience;

export function createChain(
  { random, bound }: Job,
  growth: Growth,
  patience: number,
  stopAtGray: boolean,
): Chain {
  const most = Math.min(MOST_BYTES, bound - 1);
  return {
    growth,
    fitness: UNFIT,
    peak: { growth, fitness: UNFIT },
    patience,
    idle: 0,
    maxBytes: Math.min(most, random.between(LEAST_BYTES, Math.max(LEAST_BYTES, most + 4))),
    temperature: TEMPERATURE * (0.5 + random.next()),
    stopAtGray,
  };
}

/** Goes on until the chain has stalled, or the job has done that much work in all. */
export function anneal(job: Job, chain: Chain, ladder: Ladder, maxWork: number): void {
  const { random } = job;
  const runner = new GrowthRunner(job, chain.stopAtGray);
  // A chain comes back to the same neighbours again and again.
  const [hashes, scores] = [new Int32Array(REMEMBERED), new Float32Array(REMEMBERED)];

  function consider(growth: Growth): void {
    const hash = hashOf(growth);
    const place = hash & (REMEMBERED - 1);
    if (hashes[place] !== hash) {
      runner.setArguments(growth.first, growth.grow);
      scores[place] = runner.run(growth.opening, growth.body, ladder);
      hashes[place] = hash;
    }
    const fitness = scores[place] - BYTE_COST * bytesOf(growth);
    if (!random.accepts(fitness - chain.fitness, chain.temperature)) return;
    chain.growth = growth;
    chain.fitness = fitness;
    if (fitness <= chain.peak.fitness) return;
    chain.peak = { growth, fitness };
    chain.idle = 0;
  }

  if (chain.fitness === UNFIT && bytesOf(chain.growth) <= chain.maxBytes) consider(chain.growth);
  while (!hasStalled(chain) && job.work < maxWork) {
    const before = job.work;
    const growth = neighbourOf(
      random,
      chain.growth,
      Math.min(chain.maxBytes, Math.max(job.bound - 1, 8)),
    );
    job.work += COST.neighbour;
    if (wastesNoByte(growth)) consider(growth);
    chain.idle += job.work - before;
  }
}
