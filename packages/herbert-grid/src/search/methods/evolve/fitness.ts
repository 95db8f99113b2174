import { COST } from '../../work/costs.js';
import { PAD_WORTH } from '../../board/worth.js';
import type { Job } from '../../job/job.js';
import { MAX_LETTERS } from '../../evaluate/machine.js';
import type { Program } from '../../program/tree.js';

/** The letters that a run may take without progress, and how many more for each that it took. */
export const IDLE_LETTERS = 100;
const STRETCH = 1.3;

/** Whether the program wins before it stops making progress. */
export function runWhileProgressing(
  job: Job,
  program: Program,
  stopAtGray: boolean,
  least = IDLE_LETTERS,
): boolean {
  const { machine } = job.tools;
  machine.load(program);
  let stop = machine.run(least, stopAtGray);
  while (stop === 'paused') {
    const limit = Math.min(MAX_LETTERS, least + Math.floor(STRETCH * machine.peakAt));
    if (limit <= machine.letters) break;
    stop = machine.run(limit, stopAtGray);
  }
  job.work += Math.ceil(COST.straightLetter * machine.letters);
  return stop === 'won';
}

/** How far the last run came, as a logarithm: a byte has to buy a share of that. */
export function progress({ tools: { machine, board } }: Job): number {
  return Math.log(machine.peak + 0.05 * PAD_WORTH * board.pads.length);
}
