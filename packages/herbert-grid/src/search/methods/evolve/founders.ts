// Where a population of programs starts, and how it is bred.

import { expand } from '@kit/h-lang';
import { COST } from '../../work/costs.js';
import type { Job } from '../../job/job.js';
import { tidy } from '../../program/tidy.js';
import { type Program, formatProgram, programBytes } from '../../program/tree.js';
import { foldFully } from '../../program/fold.js';
import type { Origin } from './evolve.js';
import { extrapolate } from './extrapolate.js';
import { progress, runWhileProgressing } from './fitness.js';
import { infer } from './infer.js';
import { seedProgram } from './seeds.js';

const ROUTES = 12;
const GUESSES = 150;
const ROUTE_COMMANDS = 110;

export const FROM_BEST: Origin = { founder: (job) => job.best.program, polishes: true };

export const FROM_SCRATCH: Origin = { founder: (job) => seedProgram(job.random), polishes: false };

/** The best of many guesses at how the start of a route goes on. */
export const FROM_ROUTES: Origin = {
  polishes: false,
  founder(job) {
    let [best, highest]: [Program, number] = [[], -Infinity];
    const byteCost = 0.01 + 0.06 * job.random.next();
    for (let routes = 0; routes < ROUTES; routes++) {
      const route = someRoute(job);
      for (let guesses = 0; guesses < GUESSES; guesses++) {
        const program =
          (guesses % 2 === 0 ? infer(job.random, route) : undefined) ??
          extrapolate(job.random, route);
        const bytes = programBytes(program);
        job.work += COST.guess + COST.compilePerByte * bytes;
        const won = runWhileProgressing(job, program, true);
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
    job.work += COST.expandBest;
    const { commands } = expand(formatProgram(job.best.program), { maxCommands: ROUTE_COMMANDS });
    return Array.from(commands, (command) => 'slr'.indexOf(command));
  }
  const skipChance = 0.6 * random.next();
  const route = tools.tours.walk({
    maxCommands: ROUTE_COMMANDS,
    skips: (isAhead) => random.chance(isAhead ? skipChance / 3 : skipChance),
  });
  job.work += COST.tourPerState * tools.tours.work;
  return route;
}
