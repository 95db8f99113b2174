// Anneals the helpers of a long program, and judges each set of them by the shortest main line that
// a narrow beam finds. A line suggests new helpers by folding, and those suggest a more regular line.
// A fresh chain starts from a stock helper or from those of a near miss.

import { type Chain, drawBar } from '../../job/chain.js';
import { contest } from '../../job/contest.js';
import { type Job, MAX_STEPS, confirm } from '../../job/job.js';
import { BYTES_OFFSET, UNRATED, WON } from '../../job/near-misses.js';
import type { Advance } from '../../job/shape.js';
import { addStock } from '../../program/helpers.js';
import { tidy } from '../../program/tidy.js';
import { type Program, mainLine } from '../../program/tree.js';
import { type Entrant, allowsHelpers, beamsOf, entrantOf, route } from './route.js';
import { oneLap, vary, withCounter } from './vary.js';

const MAX_BYTES = 3000;
/** A new best within this many times the shortest program gets a wide beam too. */
const CONTENDER = 1.3;
const [NARROW, WIDE] = [12, 80];
/** The bytes that a line may add without a gain, and how far it may fall behind an even pace. */
const [MAX_STALL, MAX_LAG] = [60, 0.4];
/** The first bytes may all go into an argument. */
const HEAD_START = 6;

const annealHelpers = (patience: number[], enter: (job: Job) => Entrant): Advance<unknown> =>
  contest<Entrant>({
    patience,
    thrift: 1,
    temperature: 1.3,
    stepper: (job) => (beamsOf(job).length > 0 ? (chain) => attempt(job, chain) : undefined),
    enter,
  });

export const freshRoutes = annealHelpers([3, 15, 60], (job) => {
  const { random } = job;
  const { nearMisses } = job.assignment;
  const course = random.below(beamsOf(job).length + 1);
  // Plain commands make the fewest steps, which `maxSteps` may call for.
  let helpers = random.chance(0.05) ? [mainLine([])] : addStock(random, [mainLine([])]);
  if (nearMisses.length > 0 && random.chance(0.4))
    helpers = withCounter(random.pickEarly(nearMisses).program);
  return entrantOf(job, helpers, Math.min(course, beamsOf(job).length - 1), UNRATED);
});

export const polishRoutes = annealHelpers([40], (job) => {
  const { random, best, assignment } = job;
  const winners = assignment.nearMisses.filter(({ progress }) => progress === WON);
  const { program } = winners.length === 0 || random.chance(0.7) ? best : random.pickEarly(winners);
  return entrantOf(job, program, beamsOf(job).length - 1, WON);
});

function attempt(job: Job, chain: Chain<Entrant>): Entrant | undefined {
  const { random } = job;
  const { current, best, thrift } = chain;
  const course = random.chance(0.15) ? random.below(beamsOf(job).length) : current.course;
  const allowed = Math.exp((WON - drawBar(random, chain)) / thrift) - BYTES_OFFSET;
  const maxBytes = Math.floor(Math.min(allowed, MAX_BYTES, 3 * job.bound));
  const lap = oneLap(current.program);
  const draft = current.progress === UNRATED || random.chance(0.35) ? lap : vary(job, lap);
  const draftBytes = job.bytesOf(draft);
  const helpers = allowsHelpers(job, draft) ? draft : job.best.program;
  let program = shorten(job, course, helpers, maxBytes, NARROW);
  // A fold or a shift leaves the line as good as it was, though the beam may not find it again.
  if (!program && draftBytes !== current.bytes && draftBytes <= maxBytes && wins(job, draft))
    program = draft;
  if (!program) return undefined;

  const bytes = job.bytesOf(program);
  if (bytes <= CONTENDER * job.bound && (bytes < best.bytes || random.chance(0.03))) {
    program = shorten(job, course, oneLap(program), bytes - 1, WIDE) ?? program;
    job.offer(job.condense(program));
  } else if (bytes < job.bound) job.offer(program);
  return entrantOf(job, program, course, WON);
}

const wins = (job: Job, program: Program): boolean =>
  job.allows(program) && job.rate(program).progress === WON && isQuickEnough(job, program);

const isQuickEnough = ({ assignment }: Job, program: Program): boolean =>
  assignment.maxSteps === MAX_STEPS || typeof confirm(assignment, program) !== 'number';

/** The draft with a winning line, if that takes no more than `maxBytes` in all. */
function shorten(
  job: Job,
  course: number,
  draft: Program,
  maxBytes: number,
  width: number,
): Program | undefined {
  const { random, assignment } = job;
  const room = maxBytes - job.bytesOf(draft.with(0, mainLine([])));
  let [most, mostAt] = [0, 0];
  const program = route(job, beamsOf(job)[course], draft, {
    width,
    maxBytes,
    dropsDetours: true,
    keptBytes: random.chance(0.7) ? 0.95 * room * random.next() : 0,
    noise: 0.2 * random.next(),
    stepLoss: 0.05 + random.next(),
    goesOn(_, bytes, share) {
      if (share > most) [most, mostAt] = [share, bytes];
      return bytes < mostAt + MAX_STALL && share > (bytes - HEAD_START) / room - MAX_LAG;
    },
  });
  if (!program || !isQuickEnough(job, program)) return undefined;
  return assignment.template ? program : tidy(program);
}
