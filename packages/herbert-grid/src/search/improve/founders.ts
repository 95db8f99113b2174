// Where a population of programs starts, and how it is bred.

import { expand } from '@kit/h-lang';
import type { Job } from '../job.js';
import { tidy } from '../program/tidy.js';
import { type Program, formatProgram, programBytes } from '../program/tree.js';
import { foldFully } from '../route/fold.js';
import type { Breed } from './evolve.js';
import { extrapolate } from './extrapolate.js';
import { progress, runWhileProgressing } from './fitness.js';
import { infer } from './infer.js';
import { seedProgram } from './seeds.js';

const ROUTES = 12;
const GUESSES = 150;
const ROUTE_COMMANDS = 110;

export const FROM_BEST: Breed = { found: (job) => job.best.program, polishes: true };

export const FROM_SCRATCH: Breed = { found: (job) => seedProgram(job.random), polishes: false };

/** The best of many guesses at how the start of a route goes on. */
export const FROM_ROUTES: Breed = {
  polishes: false,
  found(job) {
    let [best, highest]: [Program, number] = [[], -Infinity];
    const byteCost = 0.01 + 0.06 * job.random.next();
    job.tools.machine.wary = true;
    for (let routes = 0; routes < ROUTES; routes++) {
      const route = someRoute(job);
      for (let guesses = 0; guesses < GUESSES; guesses++) {
        const program =
          (guesses % 2 === 0 ? infer(job.random, route) : undefined) ??
          extrapolate(job.random, route);
        const bytes = programBytes(program);
        job.work += 400 + 5 * bytes;
        const won = runWhileProgressing(job, program);
        const fitness = progress(job) + Number(won) - byteCost * bytes;
        if (fitness > highest) [best, highest] = [program, fitness];
      }
    }
    return foldFully(job, tidy(best));
  },
};

function someRoute(job: Job): number[] {
  const { random, tools } = job;
  if (job.bound < 200 && random.chance(0.15)) {
    job.work += 10_000;
    const { commands } = expand(formatProgram(job.best.program), { maxCommands: ROUTE_COMMANDS });
    return Array.from(commands, (command) => 'slr'.indexOf(command));
  }
  const whim = 0.6 * random.next();
  const route = tools.tours.walk({
    maxCommands: ROUTE_COMMANDS,
    skips: (isAhead) => random.chance(isAhead ? whim / 3 : whim),
  });
  job.work += 4 * tools.tours.work;
  return route;
}
