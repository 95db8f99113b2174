// Turns a near miss into a win by routing over the pads that it leaves: either before it runs, coming
// back to the start, or afterwards, with a counter to end its recursion.

import type { Board } from '../../board/board.js';
import { ANY_LOSS } from '../../evaluate/machine.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { addStock, withParameter } from '../../program/helpers.js';
import { foldFully } from '../../program/fold.js';
import { calls, tidy } from '../../program/tidy.js';
import { GAP, type Program, literal, mainLine, offset } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import type { Beam, Stage } from './beam.js';
import { QUICK, Router, THOROUGH, beamsOf } from './routing.js';

const MAX_LETTERS = 20_000;
const MAX_ROUNDS = 60;
/** Folding may win back this much of a route. */
const SLACK = 1.15;
const ATTEMPTS = 3;

interface Plan {
  readonly program: Program;
  readonly stage: Stage;
  readonly routesFirst: boolean;
}

export const complete: Advance<null> = (job) => {
  const { random } = job;
  const { nearMisses } = job.assignment;
  const beam = job.tools.cached(beamsOf).at(0);
  if (!beam) return {};
  const backToStart = beam.course.distancesTo([beam.course.start]);
  while (!job.spent && nearMisses.length > 0) {
    const { program } = random.pickEarly(nearMisses);
    const plan = random.chance(0.35)
      ? routeFirst(job, program, backToStart)
      : routeLast(job, program, beam);
    for (let attempt = 0; plan && attempt < ATTEMPTS; attempt++) carryOut(job, beam, plan, attempt);
  }
  // With nothing to do yet, the turn still counts, or it would come round again at once.
  job.work = Math.max(job.work, job.assignment.maxWork);
  return { memory: null };
};

/** For a template whose main line is a hole: routes over the helpers of its best fillings. */
export const fillMainLine: Advance<null> = (job) => {
  const { random } = job;
  const beam = job.tools.cached(beamsOf).at(0);
  if (!beam || !job.allows(job.best.program.with(0, mainLine([GAP])))) return {};
  while (!job.spent) {
    const { program } = random.pickEarly([job.best, ...job.assignment.nearMisses]);
    const maxBytes = job.bound - 1 - job.bytesOf(program.with(0, mainLine([])));
    const route = new Router(job, beam, program, random.pick([QUICK, THOROUGH])).route(maxBytes);
    if (route) job.offer(program.with(0, mainLine(route)));
  }
  return { memory: null };
};

function carryOut(
  job: Job,
  beam: Beam,
  { program, stage, routesFirst }: Plan,
  attempt: number,
): void {
  const { random } = job;
  let helped = attempt === 0 ? program : addStock(random, program);
  if (attempt > 1 && random.chance(0.3)) helped = addStock(random, helped);
  const maxBytes = Math.min(400, Math.floor(SLACK * job.bound)) - job.bytesOf(helped);
  const route = new Router(job, beam, helped.with(0, mainLine([]))).route(maxBytes, stage);
  if (!route) return;
  const { body } = program[0];
  const main = mainLine(routesFirst ? [...route, ...body] : [...body, ...route]);
  job.offer(foldFully(job, tidy(helped.with(0, main))));
}

function run(job: Job, program: Program, maxLoss: number): void {
  const { machine } = job.tools;
  machine.load(program);
  machine.run(MAX_LETTERS, maxLoss);
  job.work += COST.sketch + machine.letters;
}

/** The targets of the whole course that the last run holds. */
function pressed({ tools: { machine, board } }: Job): number[] {
  return targetsOf(board).filter((target) => machine.holds(board.pads[target]));
}

const targetsOf = ({ pads }: Board): number[] => [...pads.keys()];

function routeFirst(job: Job, program: Program, homeward: Int32Array): Plan {
  run(job, program, -1);
  const stage = { start: job.tools.board.start, done: pressed(job), homeward };
  return { program, stage, routesFirst: true };
}

function routeLast(job: Job, program: Program, { course }: Beam): Plan | undefined {
  const { machine } = job.tools;
  let plan: Plan | undefined;
  let fewest = Infinity;
  for (let rounds = 0; rounds <= MAX_ROUNDS; rounds++) {
    const ended = rounds === 0 ? program : withCounter(program, rounds);
    if (!ended) break;
    run(job, ended, ANY_LOSS);
    if (machine.hasEnded && machine.missing < fewest) {
      fewest = machine.missing;
      const stage = { start: machine.state, done: pressed(job), homeward: course.homeward };
      plan = { program: ended, stage, routesFirst: false };
    } else if (rounds > 0 && (!machine.hasEnded || machine.missing > 2 * fewest + 4)) break;
  }
  return plan;
}

/** The program with the recursion that its main line ends on cut off after that many rounds. */
function withCounter(program: Program, rounds: number): Program | undefined {
  const last = program[0].body.findLast((term) => typeof term !== 'number');
  if (!last) return undefined;
  const index = last.callee;
  const { params, body } = program[index];
  if (!calls(body, index)) return undefined;
  return withParameter(program, index, 'number', offset(params.length, -1), literal(rounds));
}
