// Searches for helper procedures, and judges each set of them by the shortest route that it can
// say. A route suggests new helpers by folding, and new helpers suggest a more regular route.

import type { Board } from '../../board/board.js';
import { countedRepeater, line, repeater, stride } from '../../program/helpers.js';
import { COST } from '../../work/costs.js';
import { Mutator } from '../../program/mutate.js';
import type { Job } from '../../job/job.js';
import { inline, tidy } from '../../program/tidy.js';
import {
  type Code,
  PARAM,
  type Program,
  call,
  mainLine,
  programBytes,
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';
import type { Advance } from '../../job/shape.js';
import { Beam, COMMAND_WEIGHT } from './beam.js';
import { coursesOf } from './course.js';
import { fold, foldFully } from '../../program/fold.js';
import { phrasesOf } from './phrases.js';

const TEMPERATURE = 0.02;
const PATIENCE = 150;
const WIDTH = 12;
const PHRASES = 120;
/** The tables of distances grow with these. */
const MAX_CELLS = 2500;
const MAX_CELLS_TIMES_PADS = 400_000;
const MAX_BYTES = 3000;
const LOOP_BYTES = 3;
const EFFORT = 4;
const FRESH = { lap: undefined, low: MAX_BYTES, stale: 0 };

/** One course's line of attempts. The main line of a program here is a single lap. */
interface Chain {
  lap: Program | undefined;
  /** The fewest bytes since the chain last started afresh, and the attempts since then. */
  low: number;
  stale: number;
  /** The fewest bytes ever. */
  record: number;
  work: number;
}

const beamsOf = (board: Board): Beam[] => coursesOf(board).map((course) => new Beam(course));

export const reroute: Advance<Chain[]> = (job, memory) => {
  const { tiles, pads } = job.tools.board;
  if (tiles.length > MAX_CELLS || tiles.length * pads.length > MAX_CELLS_TIMES_PADS) return {};
  const beams = job.tools.cached(beamsOf);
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
  if (chain.stale++ > PATIENCE) Object.assign(chain, FRESH);
  const current = chain.lap ? programBytes(chain.lap) : MAX_BYTES;
  // The Metropolis rule, turned into a bound that lets the beam stop early.
  const allowed = Math.floor(current * (1 - TEMPERATURE * Math.log(1 - random.next())));
  const draft = chain.lap ? changeHelpers(job, chain.lap) : addStock(random, [mainLine([])]);
  let lap = route(job, beam, draft, allowed + 1, 1);
  if (!lap || programBytes(lap) > allowed) return;

  const isNew = programBytes(lap) < chain.low;
  if (programBytes(lap) <= 1.15 * chain.record && (isNew || random.chance(0.03))) {
    if (programBytes(lap) < 100) lap = route(job, beam, lap, programBytes(lap) - 1, EFFORT) ?? lap;
    for (const program of repetitions(lap, beam.course.laps))
      job.offer(foldFully(job, tidy(program)));
  }
  const bytes = programBytes(lap);
  chain.lap = lap;
  chain.record = Math.min(chain.record, bytes);
  if (bytes < chain.low) Object.assign(chain, { low: bytes, stale: 0 });
}

/** The program with the best main line that its helpers allow, if it has at most `maxBytes`. */
function route(
  job: Job,
  beam: Beam,
  program: Program,
  maxBytes: number,
  effort: number,
): Program | undefined {
  const { random } = job;
  const helpers = program.with(0, mainLine([]));
  const room = maxBytes - programBytes(helpers);
  const phrases = phrasesOf(helpers, PHRASES * (effort > 1 ? 2 : 1));
  job.work += COST.vocabulary + COST.vocabularyPerPhrase * phrases.length;
  if (room < 1) return undefined;
  // Lonely pads weigh more, or they would be left behind. The noise makes each attempt differ.
  const [scale, noise] = [1 + 2 * random.next(), random.next()];
  const weights = beam.course.isolation.map((gap) =>
    Math.ceil(COMMAND_WEIGHT * scale * (1 + gap) * (1 + noise * random.next())),
  );
  const width = Math.ceil(effort * WIDTH * (phrases.length < 20 ? 2 : 1));
  const body = beam.search(phrases, { width, maxBytes: room, weights });
  job.work += beam.work;
  return body && tidy(program.with(0, mainLine(body)));
}

function changeHelpers(job: Job, lap: Program): Program {
  const { random } = job;
  const kind = random.next();
  if (kind < 0.08) return lap;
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

/** Adds one of the helpers that players reach for first. */
function addStock(random: Random, program: Program): Program {
  if (program.length > 8) return program;
  const self = program.length;
  const times = random.between(2, 5);
  const stock = [
    stride(times),
    repeater(times),
    repeater(times),
    line(self),
    countedRepeater(self),
  ];
  return [...program, random.pick(stock)];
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
