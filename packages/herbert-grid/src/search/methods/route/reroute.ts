// Searches for helper procedures, and judges each set of them by the shortest route that it can
// say. A route suggests new helpers by folding, and new helpers suggest a more regular route.

import { Mutator } from '../../program/mutate.js';
import { shift } from '../../program/shift.js';
import type { Job } from '../../job/job.js';
import { calls, inline, isEndless, tidy } from '../../program/tidy.js';
import { type Code, PARAM, type Program, call, mainLine, mapBodies } from '../../program/tree.js';
import type { Advance } from '../../job/shape.js';
import type { Beam } from './beam.js';
import { type Effort, QUICK, Router, THOROUGH, beamsOf } from './routing.js';
import { addStock } from '../../program/helpers.js';
import { fold, foldFully } from '../../program/fold.js';

const TEMPERATURE = 0.04;
const PATIENCE = 60;
/** Routing stretches afresh may win back this much of a route. */
const SLACK = 1.05;
const TERMS_PER_STRETCH = 10;
const MAX_STRETCHES = 20;
const MAX_BYTES = 3000;
const LOOP_BYTES = 3;
const FRESH = { lap: undefined, low: MAX_BYTES, stale: 0 };

/** One course's line of attempts. The main line of a program here is a single lap. */
interface Chain {
  lap: Program | undefined;
  /** The fewest bytes since the chain last started afresh, and the attempts since then. */
  low: number;
  stale: number;
  /** The shortest lap ever, and its bytes. */
  best?: Program;
  record: number;
  work: number;
}

export const reroute: Advance<Chain[]> = (job, memory) => {
  const beams = job.tools.cached(beamsOf);
  if (beams.length === 0) return {};
  const chains = memory ?? beams.map(() => ({ ...FRESH, record: MAX_BYTES, work: 0 }));
  while (!job.spent) {
    // A course whose laps are twice as long gets a sixteenth of the work. Ties go to more laps.
    const loads = chains.map(({ work, record }) => work * (record + LOOP_BYTES) ** 4);
    const index = loads.lastIndexOf(Math.min(...loads));
    const before = job.work;
    attempt(job, beams[index], chains[index]);
    chains[index].work += job.work - before;
  }
  return { memory: chains };
};

function attempt(job: Job, beam: Beam, chain: Chain): void {
  const { random } = job;
  const patience = chain.low <= 1.1 * chain.record ? PATIENCE : PATIENCE / 4;
  if (chain.stale++ > patience)
    Object.assign(chain, FRESH, random.chance(0.25) && { lap: chain.best });
  const current = chain.lap ? job.bytesOf(chain.lap) : MAX_BYTES;
  // The Metropolis rule, turned into a bound that lets the beam stop early.
  const allowed = Math.floor(current * (1 - TEMPERATURE * Math.log(1 - random.next())));
  let draft: Program = [mainLine([])];
  if (chain.lap) draft = changeHelpers(job, chain.lap);
  else if (chain.record < MAX_BYTES && random.chance(0.3)) draft = borrowHelpers(job);
  // Plain commands make the fewest steps, so they get a chance once helpers have failed.
  else if (chain.stale % 4 !== 3) draft = addStock(random, draft);
  let lap = route(job, beam, draft, allowed, QUICK);
  if (!lap || job.bytesOf(lap) > allowed) return;

  const isNew = job.bytesOf(lap) < chain.low;
  if (job.bytesOf(lap) <= 1.15 * chain.record && (isNew || random.chance(0.03))) {
    if (job.bytesOf(lap) < 100) lap = route(job, beam, lap, job.bytesOf(lap) - 1, THOROUGH) ?? lap;
    for (const program of repetitions(lap, beam.course.laps))
      job.offer(foldFully(job, tidy(program)));
  }
  const bytes = job.bytesOf(lap);
  chain.lap = lap;
  if (bytes <= chain.record) Object.assign(chain, { best: lap, record: bytes });
  if (bytes < chain.low) Object.assign(chain, { low: bytes, stale: 0 });
}

/** The program with the best main line that its helpers allow, if it has at most `maxBytes`. */
function route(
  job: Job,
  beam: Beam,
  program: Program,
  maxBytes: number,
  effort: Effort,
): Program | undefined {
  const router = new Router(job, beam, program, effort);
  const room = maxBytes - job.bytesOf(program.with(0, mainLine([])));
  let body: Code | undefined = program[0].body;
  if (router.commandsOf(body) === undefined || job.random.chance(0.4)) {
    body = router.route(Math.ceil(SLACK * room));
  }
  if (!body) return undefined;
  body = router.shorten(body, Math.min(MAX_STRETCHES, Math.floor(body.length / TERMS_PER_STRETCH)));
  // The last lap may stop early, at the last pad.
  const steps = (router.commandsOf(body) ?? Infinity) * Math.max(1, beam.course.laps - 0.5);
  const lap = tidy(program.with(0, mainLine(body)));
  return steps <= job.assignment.maxSteps && job.bytesOf(lap) <= maxBytes ? lap : undefined;
}

/** The best program or a near miss, with each endless recursion cut down to one round. */
function borrowHelpers({ random, best, assignment: { nearMisses } }: Job): Program {
  const { program } =
    nearMisses.length > 0 && random.chance(0.6) ? random.pickEarly(nearMisses) : best;
  return mapBodies(program, (body, owner) =>
    isEndless(program, owner) ? body.filter((term) => !calls([term], owner)) : body,
  );
}

function changeHelpers(job: Job, lap: Program): Program {
  const { random } = job;
  if (random.chance(0.35)) return lap;
  const kind = random.next();
  if (kind < 0.08) return shift(random, lap);
  if (lap.length > 1 && kind < 0.55) {
    const mutator = new Mutator(random, false);
    const changed = mutator.mutate(lap, 1);
    return random.chance(0.3) ? mutator.mutate(changed, 1) : changed;
  }
  if (lap.length > 1 && random.chance(0.6)) {
    const index = random.between(1, lap.length - 1);
    const bare = lap.with(0, mainLine([]));
    lap = inline(lap, index) ?? inline(bare, index) ?? lap;
  }
  if (kind < 0.85 && lap[0].body.length > 0) return fold(job, lap, random.pick([3, 10, 30]));
  return addStock(random, lap);
}

/** The ways to say a lap `laps` times or more: in a loop, or through a repeater that is there. */
function repetitions(lap: Program, laps: number): Program[] {
  if (laps === 1) return [lap];
  const { body } = lap[0];
  const loop = call(lap.length);
  const programs = [[...lap.with(0, mainLine([loop])), mainLine([...body, loop])]];
  lap.forEach((helper, index) => {
    const times = helper.body.length;
    if (helper.params.length !== 1 || times < 2 || helper.body.some((term) => term !== PARAM))
      return;
    let code: Code = body;
    for (let said = 1; said < laps; said *= times) code = [call(index, code)];
    programs.push(lap.with(0, mainLine(code)));
  });
  return programs;
}
