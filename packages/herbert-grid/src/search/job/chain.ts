// Simulated annealing: a chain of small changes, which takes any gain and now and then a loss.

import type { Random } from '../work/random.js';
import type { Job } from './job.js';
import { BYTES_OFFSET, type Candidate, fitnessOf } from './near-misses.js';

export interface Chain<Entrant extends Candidate = Candidate> {
  readonly start: Entrant;
  current: Entrant;
  best: Entrant;
  /** In a contest, a method may try harder at the higher rungs. */
  readonly rung: number;
  /** The steps since the last new best. */
  idle: number;
  /** See `fitnessAt`. The temperature is in units of fitness. */
  readonly thrift: number;
  readonly temperature: number;
}

/** Gives the program that a chain moves to, if any, and offers each winner that it comes upon. */
export type Step<Entrant extends Candidate> = (chain: Chain<Entrant>) => Entrant | undefined;

/** No one setting suits all levels, so each chain draws its own around these. */
export interface Temper {
  readonly thrift: number;
  /** In bytes. */
  readonly temperature: number;
}

export const drawThrift = (random: Random, { thrift }: Temper): number =>
  thrift * (0.5 + random.next());

export function createChain<Entrant extends Candidate>(
  random: Random,
  temper: Temper,
  start: Entrant,
  rung = 0,
  thrift = drawThrift(random, temper),
): Chain<Entrant> {
  const byteCost = thrift / (start.bytes + BYTES_OFFSET);
  const temperature = temper.temperature * byteCost * (0.5 + random.next());
  return { start, current: start, best: start, rung, idle: 0, thrift, temperature };
}

/** The Metropolis rule as a bar, which is drawn first so that a step can give up early. */
export const drawBar = (random: Random, { current, thrift, temperature }: Chain): number =>
  fitnessOf(current, thrift) + temperature * Math.log(1 - random.next());

/** Takes steps until so many in a row have brought no new best. False if the work runs out first. */
export function anneal<Entrant extends Candidate>(
  job: Pick<Job, 'spent'>,
  chain: Chain<Entrant>,
  step: Step<Entrant>,
  patience: number,
): boolean {
  while (!job.spent) {
    chain.idle++;
    const next = step(chain);
    if (next) chain.current = next;
    if (next && fitnessOf(next, chain.thrift) > fitnessOf(chain.best, chain.thrift)) {
      chain.best = next;
      chain.idle = 0;
    }
    if (chain.idle >= patience) return true;
  }
  return false;
}
