// Guesses a program from the start of a route, which makes its first round right by construction.

import { contour } from '../../board/contour.js';
import type { Job } from '../../job/job.js';
import { progressOf } from '../../job/near-misses.js';
import { foldFully } from '../../program/fold.js';
import { tidy } from '../../program/tidy.js';
import { type Program, programBytes } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { extrapolate } from './extrapolate.js';
import { infer } from './infer.js';

const ROUTES = 8;
const GUESSES = 100;
const ROUTE_COMMANDS = 110;
const LETTERS = 2000;

/** The best of many guesses. */
export function guessFromRoutes(job: Job): Program {
  const { random } = job;
  const { machine } = job.tools;
  let [best, highest]: [Program, number] = [[], -Infinity];
  const byteCost = 0.01 + 0.06 * random.next();
  for (let routes = 0; routes < ROUTES; routes++) {
    const route = someRoute(job);
    for (let guesses = 0; guesses < GUESSES; guesses++) {
      const program =
        (guesses % 2 === 0 ? infer(random, route) : undefined) ?? extrapolate(random, route);
      const bytes = programBytes(program);
      machine.load(program);
      machine.run(LETTERS, 0);
      job.work += COST.guess + COST.compilePerByte * bytes + machine.letters;
      const fitness = progressOf(job.tools) - byteCost * bytes;
      if (fitness > highest) [best, highest] = [program, fitness];
    }
  }
  return foldFully(job, tidy(best));
}

function someRoute(job: Job): number[] {
  const { random, tools } = job;
  if (random.chance(0.4)) {
    const route = contour(tools.board, random, ROUTE_COMMANDS);
    job.work += COST.contourPerCommand * route.length;
    if (route.length > 0) return route;
  }
  const skipChance = 0.6 * random.next();
  const route = tools.tours.walk({
    maxCommands: ROUTE_COMMANDS,
    skips: (isAhead) => random.chance(isAhead ? skipChance / 3 : skipChance),
  });
  job.work += COST.tourPerState * tools.tours.work;
  return route;
}
