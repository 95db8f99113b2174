// Growth programs of one argument in order of description length, which reaches the likely ones of
// 16 bytes long before an order by bytes would. For each first argument it lists once the bodies
// whose first round keeps off gray, and then tries every rule of growth on that list.

import { type Board, FORBIDDEN, isLarge } from '../../board/board.js';
import type { Ladder } from '../../evaluate/ladder.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import { cheapestFirst } from '../../job/in-order.js';
import type { Job } from '../../job/job.js';
import { type Growth, growthOverhead, toProgram } from '../../program/growth.js';
import { countBits } from '../../work/bits.js';
import { COST } from '../../work/costs.js';
import { Effects, MAX_GENERATIONS } from './effects.js';
import {
  BODIES,
  FIRST_WORDS,
  LETTER_COST,
  OPENING_LETTER_COST,
  type Packed,
  X,
  canGrow,
  lastOf,
  lengthOf,
  pack,
  unpack,
  upToX,
} from './lexicon.js';

const MAX_OPENING = 5;
/** The rounds in which a run may press no new landmark: these, and one for every few that it has. */
const [IDLE_ROUNDS, LANDMARKS_PER_ROUND] = [2, 8];
/** The least that a program gets once it has pressed every landmark. */
const FULL_RUN_STEPS = 16_384;
const DEALING_DEPTH = 2;

/** An opening and a body, and where their first round has left the robot. */
interface Start {
  readonly opening: Packed;
  readonly body: Packed;
  readonly bytes: number;
  readonly state: number;
  readonly pressed: number;
}

/** Starts whose second rounds first run the argument from the same state, and so fail together. */
interface Group {
  readonly state: number;
  readonly starts: Start[];
}

const effectsOf = (board: Board): Effects => new Effects(board);

export const likelyGrowth = cheapestFirst(
  (job, cost, trail, ladder) => {
    if (isLarge(job.tools.board)) return;
    const enumerator = new Enumerator(job, ladder);
    FIRST_WORDS.each(trail, 0, 0, cost - 2 * LETTER_COST, (first, firstCost) => {
      for (let startCost = trail.first(2); startCost < cost - firstCost; startCost++) {
        const ruleCost = cost - firstCost - startCost;
        if (BODIES.words(ruleCost).length === 0 || !trail.enter(2, startCost)) continue;
        const groups = enumerator.listStarts(first, startCost);
        if (groups.length === 0) continue;
        BODIES.each(trail, 3, ruleCost, ruleCost, (rule) => {
          enumerator.tryRule(rule, groups);
        });
      }
    });
    if (enumerator.nearest) job.share(toProgram(enumerator.nearest));
  },
  FULL_RUN_STEPS,
  DEALING_DEPTH,
);

class Enumerator {
  /** The best loser so far, by its landmarks less its bytes. */
  nearest: Growth | undefined;
  private nearestFitness = -Infinity;
  private readonly effects: Effects;

  constructor(
    private readonly job: Job,
    private readonly ladder: Ladder,
  ) {
    this.effects = job.tools.cached(effectsOf);
  }

  listStarts(first: Packed, cost: number): Group[] {
    const { effects, job } = this;
    const groups = new Map<number, Group>();
    effects.use(first, X);
    for (let length = 0; length <= MAX_OPENING; length++) {
      const bodies = BODIES.words(cost - length * OPENING_LETTER_COST);
      for (const opening of bodies.length > 0 ? job.tools.openings[length].map(pack) : []) {
        effects.pressed = 0;
        const origin = effects.obey(opening, 0, job.tools.board.start);
        const opened = effects.pressed;
        for (let i = 0; i < bodies.length && origin !== FORBIDDEN; i++) {
          effects.pressed = opened;
          const state = effects.obey(bodies[i], 0, origin);
          if (state !== FORBIDDEN) this.addStart(groups, opening, bodies[i], state);
        }
      }
    }
    job.work += COST.startList + Math.ceil(COST.effectsSymbol * effects.work);
    return [...groups.values()];
  }

  private addStart(groups: Map<number, Group>, opening: Packed, body: Packed, state: number): void {
    const { effects } = this;
    const { pressed } = effects;
    // If both end alike, that command could move to the front of the body and save a byte.
    if (upToX(body) === body || (opening !== 0 && lastOf(opening) === lastOf(body))) return;
    const entry = effects.obey(upToX(body), 0, state);
    if (entry === FORBIDDEN) return;
    let group = groups.get(entry);
    if (!group) groups.set(entry, (group = { state: entry, starts: [] }));
    group.starts.push({ opening, body, bytes: lengthOf(opening) + lengthOf(body), state, pressed });
    this.job.work += COST.start;
  }

  tryRule(rule: Packed, groups: readonly Group[]): void {
    const { effects, job } = this;
    job.work += COST.rule;
    if (!canGrow(rule)) return;
    const bytes = growthOverhead(1) + lengthOf(effects.first) + lengthOf(rule);
    effects.use(effects.first, rule);
    for (const { state, starts } of groups) {
      if (effects.obey(X, 1, state) === FORBIDDEN) continue;
      for (const start of starts) if (bytes + start.bytes < job.bound) this.run(start, bytes);
      effects.work += starts.length;
    }
    job.work += Math.ceil(COST.effectsSymbol * effects.work);
  }

  private run(start: Start, otherBytes: number): void {
    const { effects } = this;
    let { state, pressed } = start;
    let idle = IDLE_ROUNDS;
    effects.pressed = pressed;
    for (let generation = 1; generation < MAX_GENERATIONS && idle > 0; generation++, idle--) {
      state = effects.obey(start.body, generation, state);
      if (effects.pressed === effects.goal) {
        this.runInFull(this.growthOf(start));
        break;
      }
      if (state === FORBIDDEN) break;
      if (effects.pressed === pressed) continue;
      pressed = effects.pressed;
      idle = IDLE_ROUNDS + 1 + countBits(pressed) / LANDMARKS_PER_ROUND;
    }
    if (effects.pressed === start.pressed) return;
    const fitness = countBits(effects.pressed) - otherBytes - start.bytes;
    if (fitness > this.nearestFitness)
      [this.nearest, this.nearestFitness] = [this.growthOf(start), fitness];
  }

  private runInFull({ opening, body, first, grow }: Growth): void {
    const runner = new GrowthRunner(this.job);
    this.job.work += COST.fullRun;
    runner.setArguments(first, grow);
    runner.run(opening, body, this.ladder);
  }

  private growthOf({ opening, body }: Start): Growth {
    const { first, grow } = this.effects;
    return {
      opening: unpack(opening),
      body: unpack(body),
      first: [unpack(first)],
      grow: [unpack(grow)],
    };
  }
}
