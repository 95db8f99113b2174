// Anneals growth programs that are too long to enumerate. A small change keeps much of a walk's
// character, so good walks have good neighbours. A chain starts from the smallest program that
// grows, or from one that stands out in an enumeration.

import { Ladder } from '../../evaluate/ladder.js';
import { type Step, anneal, createChain, drawBar } from '../../job/chain.js';
import { contest } from '../../job/contest.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import { SETTLED_BYTES } from '../../job/in-order.js';
import type { Job } from '../../job/job.js';
import { type Candidate, UNRATED, fitnessAt } from '../../job/near-misses.js';
import { type Growth, toProgram } from '../../program/growth.js';
import type { Word } from '../../program/words.js';
import { COST } from '../../work/costs.js';
import { bytesOf, hashOf, neighbourOf, smallestGrowth, wastesNoByte } from './neighbours.js';

const TEMPER = { thrift: 2.3, temperature: 3 };
const PROGRESS_PER_POINT = 0.13;
const [LOWEST, HIGHEST, PASSING] = [400, 200_000, 0.14];
/** The range that an entrant's size limit is drawn from. */
const [LEAST_BYTES, MOST_BYTES] = [14, 28];
const STOP_AT_GRAY_SHARE = 0.15;
const REMEMBERED = 1 << 14;
/** A few programs in a hundred thousand leave this rung. */
const PROMISING_RUNG = 5;

interface Entrant extends Candidate {
  readonly growth: Growth;
  readonly maxBytes: number;
  /** Whether its runs end at the first gray pad, which makes them far cheaper. */
  readonly stopAtGray: boolean;
}

function entrantOf({ random, bound }: Job, growth: Growth, stopAtGray: boolean): Entrant {
  const maxBytes = random.between(
    LEAST_BYTES,
    Math.max(LEAST_BYTES, Math.min(MOST_BYTES, bound + 3)),
  );
  const rating = { bytes: bytesOf(growth), progress: UNRATED, form: 0 };
  return { program: toProgram(growth), ...rating, growth, maxBytes, stopAtGray };
}

function stepper(job: Job, bars: number[]): Step<Entrant> {
  const { random } = job;
  const runner = new GrowthRunner(job);
  const ladder = new Ladder(LOWEST, HIGHEST, PASSING, bars);
  // A chain comes back to the same neighbours again and again.
  const [hashes, scores] = [new Int32Array(REMEMBERED), new Float32Array(REMEMBERED)];

  return (chain) => {
    const { current } = chain;
    const { maxBytes, stopAtGray } = current;
    const most = Math.min(maxBytes, Math.max(job.bound - 1, 8));
    const isFirst = current.progress === UNRATED;
    const growth = isFirst ? current.growth : neighbourOf(random, current.growth, most);
    job.work += COST.neighbour;
    if (!isFirst && !wastesNoByte(growth)) return undefined;
    const hash = hashOf(growth) ^ Number(stopAtGray);
    const place = hash & (REMEMBERED - 1);
    if (hashes[place] !== hash) {
      runner.setArguments(growth.first, growth.grow);
      scores[place] = runner.run(growth.opening, growth.body, ladder, stopAtGray);
      hashes[place] = hash;
    }
    const [progress, bytes] = [PROGRESS_PER_POINT * scores[place], bytesOf(growth)];
    if (fitnessAt(progress, bytes, chain.thrift) < drawBar(random, chain)) return undefined;
    return {
      program: toProgram(growth),
      bytes,
      progress,
      form: hash,
      growth,
      maxBytes,
      stopAtGray,
    };
  };
}

export const drift = contest<Entrant>({
  ...TEMPER,
  patience: [700, 5000],
  stepper: (job, { bars }) => (job.bound > SETTLED_BYTES ? stepper(job, bars) : undefined),
  enter: (job) => entrantOf(job, smallestGrowth(job.random), job.random.chance(STOP_AT_GRAY_SHARE)),
});

/** Runs the programs of an enumeration, and anneals each that stands out. */
export class AnnealingRunner extends GrowthRunner {
  override run(opening: Word, body: Word, ladder: Ladder): number {
    const { job, first, grow } = this;
    const score = super.run(opening, body, ladder);
    const isPromising =
      score > ladder.bars[PROMISING_RUNG] &&
      job.tools.tape.commands >= ladder.limits[PROMISING_RUNG];
    if (!isPromising) return score;
    const chain = createChain(
      job.random,
      TEMPER,
      entrantOf(job, { opening, body, first, grow }, false),
    );
    anneal({ spent: false }, chain, stepper(job, [...ladder.bars]), 60);
    this.setArguments(first, grow);
    return score;
  }
}
