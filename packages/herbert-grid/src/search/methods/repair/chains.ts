// Where a chain of repairs starts, and how it is run. No one setting suits all levels, so each
// chain draws its own.

import { cleanLoss } from '../../board/board.js';
import { ANY_LOSS } from '../../evaluate/machine.js';
import type { Job } from '../../job/job.js';
import { BYTE_COST, MAX_REPAIRED_BYTES, type Candidate } from '../../job/near-misses.js';
import { type Program, programBytes } from '../../program/tree.js';
import { guessFromContours } from './guess.js';
import { rewrite } from './rewrites.js';
import { seedProgram } from './seeds.js';

/** Below any fitness, and unlike infinity it survives JSON. */
export const UNFIT = -1000;
export const MAX_FRESH_BYTES = 44;

/** The work that a chain may do without a new best. Most start badly and stay so. */
const SHORT_TRIAL = 5e5;
const LONG_TRIAL = 2e6;
/** In units of fitness. A chain's is up to `TEMPERATURE_RANGE` times this. */
const LOWEST_TEMPERATURE = 0.03;
const TEMPERATURE_RANGE = 4;
/** A longer program gets less out of each byte, so its byte cost and temperature are scaled down. */
const USUAL_BYTES = 30;

/** When a run is given up: see `Guide`. */
interface Style {
  readonly maxLoss: number;
  readonly patience: number;
}

export interface Elite extends Candidate {
  readonly style: Style;
}

export interface Chain {
  program: Program;
  fitness: number;
  best: Elite;
  /** The work since the last new best, and how much of that ends the chain. */
  idle: number;
  readonly maxIdle: number;
  /** The work for which every step starts from the same program, before the chain moves off. */
  anchored: number;
  readonly maxBytes: number;
  readonly maxBits: number;
  readonly byteCost: number;
  readonly temperature: number;
}

interface Start {
  readonly program: Program;
  readonly style?: Style;
  readonly maxIdle?: number;
  readonly anchored?: number;
}

export type ChooseStart = (job: Job, elites: readonly Elite[]) => Start;

/** The user's program, the best, a near miss, a guess, or a small stock program. */
export const anyStart: ChooseStart = (job, elites) => {
  const { random, best } = job;
  const { nearMisses } = job.assignment;
  const given = nearMisses.find(({ isGiven }) => isGiven);
  if (given && random.chance(0.2)) {
    // A slip may stop a good program early, and a chain would soon trade the rest of it away.
    return {
      program: given.program,
      maxIdle: 2 * LONG_TRIAL,
      anchored: LONG_TRIAL * random.next(),
    };
  }
  // The shorter the best program, the likelier that it is a pattern with a few bytes to spare.
  if (
    random.chance(Math.min(0.15, 3 / job.bound)) &&
    programBytes(best.program) <= MAX_REPAIRED_BYTES
  ) {
    const maxLoss = random.pick([job.tools.cached(cleanLoss), ANY_LOSS]);
    return { program: best.program, style: { maxLoss, patience: 2 }, maxIdle: LONG_TRIAL };
  }
  const kind = random.next();
  const anchored = random.chance(0.3) ? SHORT_TRIAL * random.next() : 0;
  if (kind < 0.14 && elites.length > 0) return { ...random.pickEarly(elites), maxIdle: LONG_TRIAL };
  if (kind < 0.45 && nearMisses.length > 0)
    return { program: random.pickEarly(nearMisses).program, anchored };
  const guess = random.chance(0.2) ? guessFromContours(job) : undefined;
  return { program: guess ?? seedProgram(job), anchored };
};

/** The best program or a near miss, after one of the players' rewrites. */
export const rewrittenStart: ChooseStart = (job) => {
  const { random, best } = job;
  const { nearMisses } = job.assignment;
  const takesBest = nearMisses.length === 0 || random.chance(Math.min(0.6, 15 / job.bound));
  const { program } = takesBest ? best : random.pickEarly(nearMisses);
  if (programBytes(program) > MAX_FRESH_BYTES) return { program: seedProgram(job) };
  return { program: rewrite(random, program), maxIdle: SHORT_TRIAL / 2 };
};

/** The template itself, or one of the best ways to fill it so far. */
export const templateStart: ChooseStart = ({ random, best, assignment }) => {
  const { template, nearMisses } = assignment;
  if (template && random.chance(0.4)) return { program: random.pick(template.sketches) };
  return { program: random.pickEarly([...nearMisses, best]).program, maxIdle: LONG_TRIAL };
};

function someStyle({ random, tools }: Job): Style {
  return random.chance(0.85)
    ? { maxLoss: tools.cached(cleanLoss), patience: random.pick([1, 1, 2]) }
    : { maxLoss: ANY_LOSS, patience: random.pick([1, 3]) };
}

export function nextChain(job: Job, start: Start): Chain {
  const { random } = job;
  const { program, style = someStyle(job), maxIdle = SHORT_TRIAL, anchored = 0 } = start;
  const bytes = job.bytesOf(program);
  const scale = Math.min(1, USUAL_BYTES / bytes);
  return {
    program,
    fitness: UNFIT,
    best: { program, progress: UNFIT, fitness: UNFIT, form: 0, style },
    idle: 0,
    maxIdle,
    anchored,
    maxBytes: Math.max(bytes + 3, Math.min(job.bound + 1, random.between(20, MAX_FRESH_BYTES))),
    maxBits: random.pick([4, 5, 6, 7]),
    byteCost: scale * BYTE_COST * (0.5 + random.next()),
    temperature: scale * LOWEST_TEMPERATURE * TEMPERATURE_RANGE ** random.next(),
  };
}
