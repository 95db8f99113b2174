// Anneals the helpers of a long program, and judges each set of them by the shortest main line that
// a narrow beam finds. A line suggests new helpers by folding, and those suggest a more regular line.

import { type Job, MAX_STEPS, confirm } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { foldFully } from '../../program/fold.js';
import { addStock } from '../../program/helpers.js';
import { tidy } from '../../program/tidy.js';
import { type Program, mainLine } from '../../program/tree.js';
import type { Beam } from './beam.js';
import { allowsHelpers, beamsOf, route, weightsOf } from './route.js';
import { oneLap, vary } from './vary.js';

const TEMPERATURE = 0.04;
const PATIENCE = 120;
const MAX_BYTES = 3000;
const [NARROW, WIDE] = [6, 40];
/** The bytes that a line may add without a gain, and how far it may fall behind an even pace. */
const [MAX_STALL, MAX_LAG] = [60, 0.25];
/** The first bytes may all go into an argument. */
const HEAD_START = 6;
/** The weight that an orbit gains by being reached last, and the share of such gains that lasts. */
const [LATE_WEIGHT, LASTING] = [30, 0.9];
const MAX_LETTERS = 20_000;
const FRESH = { program: undefined, low: MAX_BYTES, stale: 0 };

/** One course's line of attempts. */
interface Chain {
  program: Program | undefined;
  /** The fewest bytes since the chain last started afresh, and the attempts since then. */
  low: number;
  stale: number;
  /** The shortest program ever, and its bytes. */
  best?: Program;
  record: number;
  work: number;
  /** A beam leaves awkward orbits to the end, where they cost most. So those weigh more next time. */
  lateWeights: number[];
}

export const reroute: Advance<Chain[]> = (job, memory) => {
  const beams = beamsOf(job);
  if (beams.length === 0) return {};
  const chains =
    memory ??
    beams.map((beam) => ({
      ...FRESH,
      record: MAX_BYTES,
      work: 0,
      lateWeights: weightsOf(beam).fill(0),
    }));
  while (!job.spent) {
    // A course whose programs are half as long again gets a tenth of the work. Ties go to more laps.
    const loads = chains.map(({ work, record }) => work * Math.min(record, 2 * job.bound) ** 6);
    const index = loads.lastIndexOf(Math.min(...loads));
    const before = job.work;
    attempt(job, beams[index], chains[index]);
    chains[index].work += job.work - before;
  }
  return { memory: chains };
};

function attempt(job: Job, beam: Beam, chain: Chain): void {
  const { random, assignment } = job;
  if (chain.stale++ > (chain.low <= 1.1 * chain.record ? PATIENCE : PATIENCE / 4)) {
    Object.assign(chain, FRESH, random.chance(0.25) && { program: chain.best });
  }
  const current = chain.program ? job.bytesOf(chain.program) : Math.min(MAX_BYTES, 3 * job.bound);
  // The Metropolis rule, turned into a bound that lets the beam stop early.
  const allowed = Math.floor(current * (1 - TEMPERATURE * Math.log(1 - random.next())));
  const draft = nextDraft(job, chain);
  const draftBytes = job.bytesOf(draft);
  let program = shorten(
    job,
    beam,
    chain,
    allowsHelpers(job, draft) ? draft : job.best.program,
    allowed,
    NARROW,
  );
  // A fold or a shift leaves the line as good as it was, though the beam may not find it again.
  if (!program && draftBytes !== current && draftBytes <= allowed && wins(job, draft))
    program = draft;
  if (!program) return;

  const isNew = job.bytesOf(program) < chain.low;
  if (job.bytesOf(program) <= 1.15 * chain.record && (isNew || random.chance(0.03))) {
    program = shorten(job, beam, chain, oneLap(program), job.bytesOf(program) - 1, WIDE) ?? program;
    job.offer(assignment.template ? program : foldFully(job, program));
  }
  const bytes = job.bytesOf(program);
  chain.program = program;
  if (bytes <= chain.record) Object.assign(chain, { best: program, record: bytes });
  if (bytes < chain.low) Object.assign(chain, { low: bytes, stale: 0 });
}

function nextDraft(job: Job, { program, record, stale }: Chain): Program {
  const { random, best, assignment } = job;
  if (program) return random.chance(0.35) ? oneLap(program) : vary(job, oneLap(program));
  if (record < MAX_BYTES && random.chance(0.3)) {
    return oneLap(random.pickEarly([best, ...assignment.nearMisses]).program);
  }
  // Plain commands make the fewest steps, so they get a chance once helpers have failed.
  return stale % 4 === 3 ? [mainLine([])] : addStock(random, [mainLine([])]);
}

function wins(job: Job, program: Program): boolean {
  const stop = job.run(program, Math.min(MAX_LETTERS, job.assignment.maxSteps));
  return stop === 'won' && job.allows(program);
}

/** The draft with a winning line, if that takes no more than `maxBytes` in all. */
function shorten(
  job: Job,
  beam: Beam,
  chain: Chain,
  draft: Program,
  maxBytes: number,
  width: number,
): Program | undefined {
  const { random, assignment } = job;
  const room = maxBytes - job.bytesOf(draft.with(0, mainLine([])));
  const lateness = chain.lateWeights.map(() => 0);
  // The noise makes each attempt differ.
  const noise = 0.3 * random.next();
  let [most, mostAt] = [0, 0];
  const program = route(job, beam, draft, {
    width,
    maxBytes,
    dropsDetours: true,
    keptBytes: random.chance(0.6) ? 0.8 * room * random.next() : 0,
    weights: weightsOf(beam).map((own, orbit) =>
      Math.round((own + chain.lateWeights[orbit]) * (1 + noise * random.next())),
    ),
    stepLoss: 0.3 + 0.8 * random.next(),
    goesOn({ walk }, bytes, share) {
      for (let orbit = 0; orbit < lateness.length; orbit++) {
        if (!beam.walker.hasReached(walk, orbit)) lateness[orbit] = bytes;
      }
      job.work += lateness.length >> 1;
      if (share > most) [most, mostAt] = [share, bytes];
      return bytes < mostAt + MAX_STALL && share > (bytes - HEAD_START) / room - MAX_LAG;
    },
  });
  const last = Math.max(1, ...lateness);
  chain.lateWeights = lateness.map(
    (late, orbit) => LASTING * chain.lateWeights[orbit] + LATE_WEIGHT * (late / last) ** 2,
  );
  if (
    !program ||
    (assignment.maxSteps < MAX_STEPS && typeof confirm(assignment, program) === 'number')
  )
    return undefined;
  return assignment.template ? program : tidy(program);
}
