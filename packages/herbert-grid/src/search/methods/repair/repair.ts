// Large neighbourhood search. A chain damages its program, tries the likeliest ways to fill the
// gaps, and moves to one of the best. One change mostly derails a run; the filler finds the second
// change that puts it back on the figure.

import type { Job } from '../../job/job.js';
import { BYTE_COST, fittest, formOf, progressOf } from '../../job/near-misses.js';
import type { Advance } from '../../job/shape.js';
import { tidy } from '../../program/tidy.js';
import { Filler, type Guide } from '../../sketch/filler.js';
import { hasGaps } from '../../template/template.js';
import { COST } from '../../work/costs.js';
import {
  type Chain,
  type ChooseStart,
  type Elite,
  MAX_FRESH_BYTES,
  UNFIT,
  nextChain,
} from './chains.js';
import { Damager } from './damage.js';

const MAX_STEP_WORK = 30_000;
const MAX_NEW_PROCEDURES = 4;
const TIDY_CHANCE = 0.1;
/** In temperatures. Noise is above this once in 400 draws, so it is not drawn for what needs more. */
const MAX_NOISE = 6;

interface Memory {
  readonly chain: Chain;
  readonly elites: readonly Elite[];
}

/** @param chooseStart Gives the program that the next chain starts from. */
export const repair =
  (chooseStart: ChooseStart): Advance<Memory> =>
  (job, memory) => {
    const { template } = job.assignment;
    // Enumeration is quick to settle a template that leaves only numbers open.
    if (template && !hasGaps(template)) return {};
    let elites = memory?.elites ?? [];
    let chain = memory?.chain ?? nextChain(job, chooseStart(job, elites));
    const repairer = new Repairer(job, chain);
    while (!job.spent) {
      const before = job.work;
      const { program, fitness } = chain;
      repairer.step(chain);
      if (chain.anchored > 0 && fitness !== UNFIT) {
        chain.anchored -= job.work - before;
        const next =
          chain.anchored > 0
            ? { program, fitness }
            : { program: chain.best.program, fitness: UNFIT };
        Object.assign(chain, next);
      }
      chain.idle += job.work - before;
      if (chain.idle < chain.maxIdle) continue;
      if (chain.maxBytes <= MAX_FRESH_BYTES && chain.best.fitness > UNFIT) {
        elites = fittest([chain.best, ...elites]);
        if (elites.includes(chain.best)) job.nearMisses.push(chain.best);
      }
      chain = nextChain(job, chooseStart(job, elites));
    }
    return { memory: { chain, elites } };
  };

class Repairer implements Guide {
  maxBytes = 0;
  maxBits = 0;
  maxLoss = 0;
  patience = 1;
  readonly maxNewProcedures: number;
  private deadline = 0;
  private readonly filler: Filler;
  private readonly damager: Damager;
  /** The fitness plus noise of the completion that the chain has moved to. */
  private bar = UNFIT;

  constructor(
    private readonly job: Job,
    private chain: Chain,
  ) {
    this.maxNewProcedures = job.assignment.template ? 0 : MAX_NEW_PROCEDURES;
    this.filler = new Filler(job, this);
    this.damager = new Damager(job);
  }

  step(chain: Chain): void {
    const { job } = this;
    const { program, fitness } = chain;
    this.chain = chain;
    this.maxBytes = chain.maxBytes;
    this.maxBits = chain.maxBits;
    this.maxLoss = chain.best.style.maxLoss;
    this.patience = chain.best.style.patience;
    this.bar = fitness + this.noise();
    this.deadline = job.work + MAX_STEP_WORK;

    const sketch = fitness === UNFIT ? program : this.damager.damage(program);
    if (sketch[0].body.length > 0 && job.allows(sketch)) this.filler.fill(sketch);
    else job.work += COST.sketch;
    if (chain.program === program || !job.random.chance(TIDY_CHANCE)) return;
    job.work += COST.tidyPerByte * job.bytesOf(sketch);
    const tidied = tidy(chain.program);
    if (tidied[0].body.length > 0 && job.allows(tidied)) chain.program = tidied;
  }

  enter(): boolean {
    return this.job.work < this.deadline;
  }

  /** Gumbel noise: the best of some noisy fitnesses is a draw from their Boltzmann distribution. */
  private noise(): number {
    return -this.chain.temperature * Math.log(-Math.log(this.job.random.next()));
  }

  finish(bytes: number, won: boolean): void {
    const { job, chain } = this;
    if (won && bytes < job.bound) job.offer(this.filler.read());
    const progress = progressOf(job.tools);
    const fitness = progress - chain.byteCost * bytes;
    if (fitness < this.bar - MAX_NOISE * chain.temperature) return;
    const noisy = fitness + this.noise();
    if (noisy <= this.bar) return;
    job.work += COST.readPerByte * bytes;
    const program = this.filler.read();
    if (program[0].body.length === 0) return;
    this.bar = noisy;
    chain.program = program;
    chain.fitness = fitness;
    const standard = progress - Math.min(BYTE_COST, 2 * chain.byteCost) * bytes;
    if (standard <= chain.best.fitness) return;
    chain.best = {
      program,
      progress,
      fitness: standard,
      form: formOf(program),
      style: chain.best.style,
    };
    chain.idle = 0;
  }
}
