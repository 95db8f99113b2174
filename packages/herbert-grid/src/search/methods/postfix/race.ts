// A race of procedures, by successive halving. Every entrant gets a narrow beam for its main line,
// and the best go on to wider ones. The short bodies enter first, and then variations of the leaders.

import { type Board, isLarge } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import { editWord } from '../../program/edit-word.js';
import {
  GAP,
  LEFT,
  PARAM,
  type Program,
  RIGHT,
  STEP,
  mainLine,
  repeated,
} from '../../program/tree.js';
import { type Word, isTidy, tidyWords } from '../../program/words.js';
import { COST } from '../../work/costs.js';
import { PostfixBeam } from './beam.js';
import { opens, withHelpers } from './moves.js';

/** The beam's width at each rung. All rungs get the same work. */
const WIDTHS = [12, 48, 200, 800, 3200];
const MAX_WAITING = 48;
const MAX_LEADERS = 40;
const MAX_REMEMBERED = 400;
const MAX_LISTED_LETTERS = 7;
const SHORT_BODIES = 60;
/** Lines from this rung on are shared as near misses. */
const SHARED_RUNG = 2;
/** The chances that an entrant is a variation while the list lasts, and that a variation adds a helper. */
const [VARIATION_CHANCE, SECOND_CHANCE] = [0.3, 0.2];
/** See `BeamOptions`. A wider beam gets more. */
const [PATIENCE, PATIENCE_A_RUNG] = [5, 3];

interface Entrant {
  readonly helpers: readonly Word[];
  readonly score: number;
}

interface Rung {
  work: number;
  /** Best first. */
  waiting: Entrant[];
}

interface Race {
  /** How many of the listed bodies have been dealt. */
  listed: number;
  readonly rungs: Rung[];
  leaders: Entrant[];
  /** The last entrants to leave the first rung, which need not run again. */
  promoted: string[];
}

const beamOf = (board: Board): PostfixBeam => new PostfixBeam(board);
const usesOf = (body: Word): number => body.filter((symbol) => symbol === PARAM).length;

/** Those that use the parameter twice or more. A start of commands counts as a letter more. */
function listBodies(): Word[] {
  const bodies: Word[] = [];
  for (let letters = 2; letters <= MAX_LISTED_LETTERS; letters++) {
    bodies.push(...tidyWords(letters, 1).filter((body) => !opens(body)));
    bodies.push(...tidyWords(letters - 1, 1).filter(opens));
  }
  return bodies.filter((body) => usesOf(body) > 1);
}

export const race: Advance<Race> = (job, memory) => {
  if (isLarge(job.tools.board)) return {};
  if (!job.allows(job.best.program.with(0, mainLine([GAP])))) return {};
  const rungs = WIDTHS.map(() => ({ work: 0, waiting: [] }));
  const state = memory ?? { listed: 0, rungs, leaders: [], promoted: [] };
  while (!job.spent) {
    let rung = 0;
    state.rungs.forEach(({ work, waiting }, other) => {
      if (waiting.length > 0 && work < state.rungs[rung].work) rung = other;
    });
    const before = job.work;
    const helpers = state.rungs[rung].waiting.shift()?.helpers ?? nextEntrant(job, state);
    job.work += COST.entrant;
    if (rung > 0 || (isEligible(helpers, state) && job.allows(withHelpers([GAP], helpers)))) {
      runHeat(job, state, helpers, rung);
    }
    state.rungs[rung].work += job.work - before;
  }
  return { memory: state };
};

function runHeat(job: Job, state: Race, helpers: readonly Word[], rung: number): void {
  const beam = job.tools.cached(beamOf);
  const helperBytes = job.bytesOf(withHelpers([], helpers));
  const { score, won, program } = beam.search(helpers, helperBytes, {
    width: WIDTHS[rung],
    maxBytes: job.bound - 1 - helperBytes,
    mayLoop: !job.assignment.template,
    patience: PATIENCE + PATIENCE_A_RUNG * rung,
  });
  job.work += beam.work;
  if (won) job.offer(program());
  if (score === 0) return;
  if (rung >= SHARED_RUNG) job.share(program());
  const entrant = { helpers, score };
  if (rung === 1) state.promoted = [String(helpers), ...state.promoted].slice(0, MAX_REMEMBERED);
  if (rung > 0) state.leaders = ranked(entrant, state.leaders, MAX_LEADERS);
  const next = state.rungs.at(rung + 1);
  if (next) next.waiting = ranked(entrant, next.waiting, MAX_WAITING);
}

function ranked(entrant: Entrant, others: Entrant[], most: number): Entrant[] {
  if (others.length === most && entrant.score <= others[most - 1].score) return others;
  const name = String(entrant.helpers);
  return [entrant, ...others.filter(({ helpers }) => String(helpers) !== name)]
    .sort((a, b) => b.score - a.score)
    .slice(0, most);
}

function isEligible(helpers: readonly Word[], { promoted }: Race): boolean {
  return (
    helpers.length > 0 &&
    helpers.every((body) => body.length > 1 && isTidy(body)) &&
    helpers.filter(opens).length <= 1 &&
    !promoted.includes(String(helpers))
  );
}

function nextEntrant(job: Job, state: Race): readonly Word[] {
  const { random, best } = job;
  const bodies = job.tools.cached(listBodies);
  if (state.leaders.length < MAX_LEADERS / 2 || !random.chance(VARIATION_CHANCE)) {
    while (state.listed < bodies.length) {
      if (job.owns(2 * state.listed++)) return [bodies[state.listed - 1]];
    }
  }
  const { nearMisses } = job.assignment;
  if (state.leaders.length === 0 || random.chance(0.1)) {
    const helpers = helpersOf(random.pickEarly([best, ...nearMisses]).program);
    return helpers.length === 0 || random.chance(0.5) ? helpers : vary(job, helpers);
  }
  return vary(job, random.pickEarly(state.leaders).helpers);
}

/** The first two procedures that are plain words. */
function helpersOf(program: Program): Word[] {
  return program
    .slice(1)
    .flatMap(({ params, body }) =>
      params.length < 2 && body.every((term) => typeof term === 'number') ? [body] : [],
    )
    .slice(0, 2);
}

function vary(job: Job, helpers: readonly Word[]): readonly Word[] {
  const { random } = job;
  if (random.chance(SECOND_CHANCE)) {
    const second = random.pick([
      repeated(PARAM, random.between(2, 4)),
      job.tools.cached(listBodies)[random.below(SHORT_BODIES)],
      [
        STEP,
        ...Array.from({ length: random.between(1, 3) }, () =>
          random.pick([STEP, STEP, LEFT, RIGHT]),
        ),
      ],
    ]);
    return [random.pick(helpers), second];
  }
  // A phrase folded into the other helper is still there, as that helper's call with no argument.
  const [phrase, host] = helpers.toSorted((a, b) => usesOf(a) - usesOf(b));
  if (helpers.length > 1 && usesOf(phrase) === 0 && random.chance(0.3)) {
    return [host.toSpliced(random.between(0, host.length), 0, ...phrase)];
  }
  const index = random.below(helpers.length);
  let body = helpers[index];
  do body = editWord(random, body, 1);
  while (random.chance(0.4));
  return helpers.with(index, body);
}
