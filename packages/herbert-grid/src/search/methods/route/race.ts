// A race of procedures. Every entrant gets a narrow beam for its main line, and the best go on to
// wider ones. The short bodies enter first, and then variations of the leaders.

import type { Chain } from '../../job/chain.js';
import { type Standings, contest } from '../../job/contest.js';
import type { Job } from '../../job/job.js';
import { UNRATED, fitnessAt } from '../../job/near-misses.js';
import { someKnown } from '../../job/starts.js';
import { type Code, PARAM, mainLine } from '../../program/tree.js';
import { tidyWords } from '../../program/words.js';
import { type Move, codeOf } from './line.js';
import { type Entrant, allowsHelpers, beamsOf, entrantOf, route } from './route.js';
import { vary, withCounter } from './vary.js';

const WIDTHS = [16, 64, 250, 1000, 3200];
const MAX_LISTED_LETTERS = 7;
/** The bytes that a line may add without a better fitness. A wider beam gets more. */
const [PATIENCE, PATIENCE_A_RUNG] = [5, 3];

export const race = contest<Entrant>({
  patience: WIDTHS.map(() => 0),
  // High, since a line that wraps itself in calls does more with each byte than with the last.
  thrift: 4.8,
  temperature: 0,
  stepper: (job) => (beamsOf(job).length > 0 ? (chain) => runHeat(job, chain) : undefined),
  enter,
});

/** Those that use the parameter twice or more. A start of commands counts as a letter more. */
function listBodies(): Code[] {
  const bodies: Code[] = [];
  for (let letters = 2; letters <= MAX_LISTED_LETTERS; letters++) {
    bodies.push(...tidyWords(letters, 1).filter((body) => body[0] === PARAM));
    bodies.push(...tidyWords(letters - 1, 1).filter((body) => body[0] !== PARAM));
  }
  return bodies.filter((body) => body.indexOf(PARAM) < body.lastIndexOf(PARAM));
}

function enter(job: Job, { entered, leaders }: Standings<Entrant>): Entrant | undefined {
  const { random, assignment } = job;
  const courses = beamsOf(job).length;
  // Three entrants in four are from the list.
  const { part, parts, shard, shards } = assignment;
  const place = ((entered - (entered >> 2)) * parts + part) * shards + shard;
  const body = entered % 4 < 3 && job.tools.cached(listBodies).at(place);
  if (body) return entrantOf(job, [mainLine([]), { params: ['code'], body }], courses - 1, UNRATED);
  if (leaders.length === 0 || random.chance(0.1)) {
    const program = withCounter(someKnown(job));
    const draft = random.chance(0.5) ? program : vary(job, program);
    return entrantOf(job, draft, random.below(courses), UNRATED);
  }
  const { program, course } = random.pickEarly(leaders);
  if (random.chance(0.1)) return entrantOf(job, program, random.below(courses), UNRATED);
  return entrantOf(job, vary(job, program), course, UNRATED);
}

/** The helpers with their fittest line, which need not win. */
function runHeat(job: Job, { current, rung, thrift }: Chain<Entrant>): Entrant | undefined {
  const helpers = current.program.with(0, mainLine([]));
  if (!allowsHelpers(job, helpers)) return undefined;
  const overhead = job.bytesOf(helpers);
  let best = {
    fitness: -Infinity,
    progress: UNRATED,
    bytes: 0,
    move: undefined as Move | undefined,
  };
  const winner = route(job, beamsOf(job)[current.course], helpers, {
    width: WIDTHS[rung],
    maxBytes: job.bound - 1,
    keptBytes: 0,
    dropsDetours: false,
    stepLoss: 0.4,
    noise: 0,
    goesOn({ move }, bytes, share) {
      const progress = Math.log(Math.max(share, 0.001));
      const fitness = fitnessAt(progress, overhead + bytes, thrift);
      if (fitness > best.fitness) best = { fitness, progress, bytes, move };
      return bytes <= best.bytes + PATIENCE + PATIENCE_A_RUNG * rung;
    },
  });
  if (winner) job.offer(winner);
  const program = helpers.with(0, mainLine(codeOf(best.move)));
  // Nearly all entrants have one form, and a contest would keep only a few of them.
  const form = best.progress;
  return best.move && { ...entrantOf(job, program, current.course, best.progress), form };
}
