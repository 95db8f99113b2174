// Guesses a program from the start of a walk along the figure, which makes its first round right by construction.

import { contour } from '../../board/contour.js';
import type { Job } from '../../job/job.js';
import { progressOf } from '../../job/near-misses.js';
import { foldFully } from '../../program/fold.js';
import { tidy } from '../../program/tidy.js';
import { type Program, programBytes } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { infer } from './infer.js';

const ROUTES = 4;
const GUESSES = 60;
const ROUTE_COMMANDS = 110;
const LETTERS = 2000;

/** The best of many guesses, if the figure suggests any. */
export function guessFromContours(job: Job): Program | undefined {
  const { random } = job;
  const { machine, board } = job.tools;
  let best: Program | undefined;
  let highest = -Infinity;
  const byteCost = 0.01 + 0.06 * random.next();
  for (let routes = 0; routes < ROUTES; routes++) {
    const route = contour(board, random, ROUTE_COMMANDS);
    for (let guesses = 0; guesses < GUESSES && route.length > 0; guesses++) {
      const program = infer(random, route);
      job.work += COST.guess;
      if (!program) continue;
      machine.load(program);
      machine.run(LETTERS, 0);
      job.work += machine.letters;
      const fitness = progressOf(job.tools) - byteCost * programBytes(program);
      if (fitness > highest) [best, highest] = [program, fitness];
    }
  }
  return best && foldFully(job, tidy(best));
}
