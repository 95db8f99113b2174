// Breeds programs by small changes. One program is kept for each cell at which a run can make its
// last progress (MAP-Elites), so those that get stuck in different places do not crowd each other out.

import { COST } from '../../work/costs.js';
import type { Job } from '../../job/job.js';
import { type Program, programBytes } from '../../program/tree.js';
import type { Advance } from '../../job/shape.js';
import { IDLE_LETTERS, progress, runWhileProgressing } from './fitness.js';
import { Mutator } from '../../program/mutate.js';

export interface Origin {
  /** The first program of a population. */
  founder(job: Job): Program;
  /** Whether that wins already, and is only to be made shorter. */
  readonly polishes: boolean;
}

interface Elite {
  readonly niche: number;
  program: Program;
  fitness: number;
}

interface Population {
  readonly founder: Program;
  readonly elites: Elite[];
  /** The work that it may do without a new best, and the work since the last. */
  readonly patience: number;
  idle: number;
  fitness: number;
  readonly stopAtGray: boolean;
}

interface Memory {
  readonly population?: Population;
  /** The bytes of the best program at the last turn. */
  readonly bound: number;
  /** The fitness that the last few populations reached on trial. */
  readonly recent: readonly number[];
}

const MAX_NICHES = 625;
const MAX_FRESH_BYTES = 40;
/** Past this, a random change is too unlikely to help. */
const MAX_BYTES = 400;
/** A fresh population is kept if it beats this many before it. */
const RIVALS = 7;
const TRIAL_PATIENCE = 1e6;
const KEPT_PATIENCE = 2e7;
/** What a byte costs, as a share of the cells pressed. */
const FRESH_BYTE_COST = 0.03;
const BEST_BYTE_COST = 0.05;

export function evolution(origin: Origin): Advance<Memory> {
  const { polishes } = origin;
  return (job, memory) => {
    let recent = memory?.recent ?? [];
    let population = polishes && memory?.bound !== job.bound ? undefined : memory?.population;
    const { bound } = job;
    if (polishes && bound > MAX_BYTES) {
      job.work += job.assignment.maxWork;
      return { memory: { bound, recent } };
    }
    population ??= newPopulation(job, origin);
    while (!job.spent) {
      evolve(job, population, polishes);
      if (population.idle < population.patience) break;
      const { fitness, patience }: Population = population;
      const isOnTrial: boolean = patience === TRIAL_PATIENCE;
      const isKept: boolean = isOnTrial && recent.every((other) => fitness > other);
      if (isOnTrial) recent = [...recent.slice(1 - RIVALS), fitness];
      population = isKept ? { ...population, patience: KEPT_PATIENCE } : newPopulation(job, origin);
    }
    return { memory: { population, bound, recent } };
  };
}

function newPopulation(job: Job, origin: Origin): Population {
  const { polishes } = origin;
  return {
    founder: origin.founder(job),
    elites: [],
    patience: polishes ? KEPT_PATIENCE : TRIAL_PATIENCE,
    idle: 0,
    fitness: -MAX_BYTES,
    stopAtGray: !polishes && job.random.chance(0.6),
  };
}

function evolve(job: Job, population: Population, polishes: boolean): void {
  const { random } = job;
  const { machine } = job.tools;
  const { elites, founder } = population;
  const mutator = new Mutator(random, true);
  const niches = new Map(elites.map((elite) => [elite.niche, elite]));
  const byteCost = polishes ? BEST_BYTE_COST : FRESH_BYTE_COST;
  const least = IDLE_LETTERS + (polishes ? Math.min(job.best.steps, 2000) : 0);
  const maxBytes = Math.max(
    programBytes(founder),
    polishes ? job.bound + 3 : Math.min(job.bound + 3, MAX_FRESH_BYTES),
  );

  function parent(): Program {
    if (elites.length === 0 || random.chance(0.05)) return founder;
    let fittest = random.pick(elites);
    for (let round = 0; round < 2; round++) {
      const rival = random.pick(elites);
      if (rival.fitness > fittest.fitness) fittest = rival;
    }
    return fittest.program;
  }

  function child(): Program {
    let program = mutator.mutate(parent());
    while (random.chance(0.35)) program = mutator.mutate(program);
    return program;
  }

  function admit(program: Program): void {
    const bytes = programBytes(program);
    job.work += COST.mutant + COST.compilePerByte * bytes;
    if (bytes > maxBytes) return;

    const won = runWhileProgressing(job, program, population.stopAtGray, least);
    const fitness = progress(job) - byteCost * bytes;
    const niche = machine.peakCell % MAX_NICHES;
    const holder = niches.get(niche);
    // Tidying may save a byte or two, but is too slow for every copy of a known winner.
    if (won && (bytes < job.bound || fitness > (holder?.fitness ?? -Infinity))) job.offer(program);
    if (fitness > population.fitness) Object.assign(population, { fitness, idle: 0 });
    if (!holder) {
      const elite = { niche, program, fitness };
      niches.set(niche, elite);
      elites.push(elite);
    } else if (fitness >= holder.fitness) {
      holder.program = program;
      holder.fitness = fitness;
    }
  }

  if (elites.length === 0) admit(founder);
  while (!job.spent && population.idle < population.patience) {
    const before = job.work;
    admit(child());
    population.idle += job.work - before;
  }
}
