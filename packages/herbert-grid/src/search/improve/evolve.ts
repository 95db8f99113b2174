// Breeds programs by small changes. One program is kept for each cell at which a run can make its
// last progress (MAP-Elites), so those that get stuck in different places do not crowd each other out.

import { PAD_WORTH } from '../board/worth.js';
import type { Job } from '../job.js';
import { MAX_LETTERS } from '../program/machine.js';
import { type Program, programBytes } from '../program/tree.js';
import type { Advance } from '../shape.js';
import { Mutator } from './mutate.js';
import { seedProgram } from './seeds.js';

interface Elite {
  readonly niche: number;
  program: Program;
  fitness: number;
}

interface Population {
  readonly elites: Elite[];
  /** The work left before it is replaced by a new one. */
  life: number;
  /** The bytes of the best program when it was founded. */
  readonly bound: number;
  readonly wary: boolean;
}

export interface Breed {
  /** Whether to start from the best program so far, or from nothing. */
  readonly fromBest: boolean;
  readonly life: number;
  /** What a byte costs, as a share of the cells pressed. */
  readonly byteCost: number;
  /** The letters that a run may take without progress, and how many more for each that it took. */
  readonly patience: number;
  readonly stretch: number;
}

const MAX_NICHES = 625;
const MAX_FRESH_BYTES = 40;
/** Past this, a random change is too unlikely to help. */
const MAX_BYTES = 400;

export function evolution(breed: Breed): Advance<Population> {
  return (job, population) => {
    const isOutdated = breed.fromBest && population?.bound !== job.bound;
    if (!population || population.life <= 0 || isOutdated) {
      population = { elites: [], life: breed.life, bound: job.bound, wary: job.random.chance(0.6) };
    }
    if (breed.fromBest && job.bound > MAX_BYTES) job.work += job.assignment.maxWork;
    evolve(job, population, breed);
    population.life -= job.work;
    return { memory: population };
  };
}

function evolve(job: Job, { elites, life, wary }: Population, breed: Breed): void {
  const { random } = job;
  const { machine, board } = job.tools;
  const mutator = new Mutator(random, true);
  const niches = new Map(elites.map((elite) => [elite.niche, elite]));
  const seeding = !breed.fromBest && life > 0.85 * breed.life;
  const floor = 0.05 * PAD_WORTH * board.pads.length;
  machine.wary = wary && !breed.fromBest;

  function parent(): Program {
    if (breed.fromBest && (elites.length === 0 || random.chance(0.1))) return job.best.program;
    if (elites.length === 0 || (seeding && random.chance(0.1))) return seedProgram(random);
    let fittest = random.pick(elites);
    for (let round = 0; round < 2; round++) {
      const rival = random.pick(elites);
      if (rival.fitness > fittest.fitness) fittest = rival;
    }
    return fittest.program;
  }

  while (!job.spent) {
    let program = mutator.mutate(parent());
    while (random.chance(0.35)) program = mutator.mutate(program);
    const bytes = programBytes(program);
    job.work += 100 + 3 * bytes;
    if (bytes > Math.min(job.bound + 3, breed.fromBest ? MAX_BYTES : MAX_FRESH_BYTES)) continue;

    const won = runWhileProgressing(job, program, breed);
    const fitness = Math.log(machine.peak + floor) - breed.byteCost * bytes;
    const niche = machine.peakCell % MAX_NICHES;
    const holder = niches.get(niche);
    // Tidying may save a byte or two, but is too slow for every copy of a known winner.
    if (won && (bytes < job.bound || fitness > (holder?.fitness ?? -Infinity))) job.offer(program);
    if (!holder) {
      const elite = { niche, program, fitness };
      niches.set(niche, elite);
      elites.push(elite);
    } else if (fitness >= holder.fitness) {
      holder.program = program;
      holder.fitness = fitness;
    }
  }
}

function runWhileProgressing(job: Job, program: Program, breed: Breed): boolean {
  const { machine } = job.tools;
  const least = breed.patience + (breed.fromBest ? Math.min(job.best.steps, 2000) : 0);
  machine.load(program);
  let stop = machine.run(least);
  while (stop === 'paused') {
    const limit = Math.min(MAX_LETTERS, least + Math.floor(breed.stretch * machine.peakAt));
    if (limit <= machine.letters) break;
    stop = machine.run(limit);
  }
  job.work += machine.letters >> 1;
  return stop === 'won';
}
