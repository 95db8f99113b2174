// A race of procedures, by successive halving. Every entrant gets a narrow beam for its main line,
// and the best go on to wider ones. The short bodies enter first, and then variations of the leaders.

import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { type Code, PARAM, type Program, formatProgram, mainLine } from '../../program/tree.js';
import { tidyWords } from '../../program/words.js';
import { COST } from '../../work/costs.js';
import { type Move, codeOf } from './line.js';
import { allowsHelpers, beamsOf, route, weightsOf } from './route.js';
import { oneLap, vary } from './vary.js';

/** The beam's width at each rung. All rungs get the same work. */
const WIDTHS = [12, 48, 200, 800, 3200];
const STEP_LOSS = 0.3;
const MAX_WAITING = 32;
const MAX_LEADERS = 32;
const MAX_REMEMBERED = 400;
const MAX_LISTED_LETTERS = 7;
/** Lines from this rung on are shared as near misses. */
const SHARED_RUNG = 2;
/** The bytes that a line may add without a better score. A wider beam gets more. */
const [PATIENCE, PATIENCE_A_RUNG] = [5, 3];
/** Added to the bytes in a score, or the shortest lines would always have the best. */
const BYTES_OFFSET = 4;
/** Above 1, since a line that wraps itself in calls does more with each byte than with the last. */
const BYTES_POWER = 1.5;

interface Entrant {
  /** With its best main line so far. */
  readonly program: Program;
  /** An index into the beams. */
  readonly course: number;
}

interface Result extends Entrant {
  /** Of its helpers and its course. */
  readonly name: string;
  /** Its share of the level, over a power of its bytes. */
  readonly score: number;
}

interface Race {
  /** How many of the listed bodies have been dealt. */
  listed: number;
  /** For each rung, its work so far and those that wait for it, best first. */
  readonly rungs: { work: number; waiting: Result[] }[];
  leaders: Result[];
  /** The last entrants to leave the first rung, which need not run again. */
  promoted: string[];
}

/** Those that use the parameter twice or more. A start of commands counts as a letter more. */
function listBodies(): Code[] {
  const bodies: Code[] = [];
  for (let letters = 2; letters <= MAX_LISTED_LETTERS; letters++) {
    bodies.push(...tidyWords(letters, 1).filter((body) => body[0] === PARAM));
    bodies.push(...tidyWords(letters - 1, 1).filter((body) => body[0] !== PARAM));
  }
  return bodies.filter((body) => body.indexOf(PARAM) < body.lastIndexOf(PARAM));
}

export const race: Advance<Race> = (job, memory) => {
  if (beamsOf(job).length === 0) return {};
  const rungs = WIDTHS.map(() => ({ work: 0, waiting: [] }));
  const state = memory ?? { listed: 0, rungs, leaders: [], promoted: [] };
  while (!job.spent) {
    let rung = 0;
    state.rungs.forEach(({ work, waiting }, other) => {
      if (waiting.length > 0 && work < state.rungs[rung].work) rung = other;
    });
    const before = job.work;
    runHeat(job, state, state.rungs[rung].waiting.shift() ?? nextEntrant(job, state), rung);
    state.rungs[rung].work += job.work - before;
  }
  return { memory: state };
};

function runHeat(job: Job, state: Race, entrant: Entrant, rung: number): void {
  const { course } = entrant;
  const helpers = entrant.program.with(0, mainLine([]));
  const name = `${formatProgram(helpers)}${course}`;
  job.work += COST.entrant;
  if (rung === 0 && (state.promoted.includes(name) || !allowsHelpers(job, helpers))) return;

  const beam = beamsOf(job)[course];
  const overhead = job.bytesOf(helpers) + BYTES_OFFSET;
  let best = { score: 0, bytes: 0, move: undefined as Move | undefined };
  const winner = route(job, beam, helpers, {
    width: WIDTHS[rung],
    maxBytes: job.bound - 1,
    keptBytes: 0,
    dropsDetours: false,
    weights: weightsOf(beam),
    stepLoss: STEP_LOSS,
    goesOn({ move }, bytes, share) {
      const score = share / (overhead + bytes) ** BYTES_POWER;
      if (score > best.score) best = { score, bytes, move };
      return bytes <= best.bytes + PATIENCE + PATIENCE_A_RUNG * rung;
    },
  });
  if (winner) job.offer(winner);
  if (!best.move) return;

  const program = helpers.with(0, mainLine(codeOf(best.move)));
  const result = { program, course, name, score: best.score };
  if (rung >= SHARED_RUNG) job.share(program);
  if (rung === 1) state.promoted = [name, ...state.promoted].slice(0, MAX_REMEMBERED);
  if (rung > 0) state.leaders = ranked(result, state.leaders, MAX_LEADERS);
  const next = state.rungs.at(rung + 1);
  if (next) next.waiting = ranked(result, next.waiting, MAX_WAITING);
}

function ranked(result: Result, others: Result[], most: number): Result[] {
  if (others.length === most && result.score <= others[most - 1].score) return others;
  return [result, ...others.filter(({ name }) => name !== result.name)]
    .sort((a, b) => b.score - a.score)
    .slice(0, most);
}

function nextEntrant(job: Job, state: Race): Entrant {
  const { random, best } = job;
  const courses = beamsOf(job).length;
  const bodies = job.tools.cached(listBodies);
  if (state.leaders.length < MAX_LEADERS / 2 || random.chance(0.7)) {
    while (state.listed < bodies.length) {
      const program: Program = [mainLine([]), { params: ['code'], body: bodies[state.listed] }];
      if (job.owns(2 * state.listed++)) return { program, course: courses - 1 };
    }
  }
  if (state.leaders.length === 0 || random.chance(0.1)) {
    const program = oneLap(random.pickEarly([best, ...job.assignment.nearMisses]).program);
    return {
      program: random.chance(0.5) ? program : vary(job, program),
      course: random.below(courses),
    };
  }
  const { program, course } = random.pickEarly(state.leaders);
  if (random.chance(0.05)) return { program, course: random.below(courses) };
  return { program: vary(job, program), course };
}
