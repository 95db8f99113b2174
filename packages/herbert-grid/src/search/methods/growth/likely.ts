// Growth programs in order of description length, which reaches the likely ones of 16 bytes long
// before an order by bytes would. For each choice of first arguments it lists once the bodies whose
// first round keeps off gray, and then tries every rule of growth on that list.

import { type Board, FORBIDDEN, isLarge } from '../../board/board.js';
import type { Ladder } from '../../evaluate/ladder.js';
import { GrowthRunner } from '../../job/growth-runner.js';
import type { Job } from '../../job/job.js';
import type { Advance } from '../../job/shape.js';
import type { Trail } from '../../job/trail.js';
import { type Growth, growthOverhead, toProgram } from '../../program/growth.js';
import { PARAM } from '../../program/tree.js';
import type { Word } from '../../program/words.js';
import { countBits } from '../../work/bits.js';
import { COST } from '../../work/costs.js';
import { OPENING_LETTER_COST, cheapestFirst } from './cheapest-first.js';
import { Effects, MAX_GENERATIONS } from './effects.js';
import {
  LETTER_COST,
  type Lexicon,
  type Packed,
  lengthOf,
  letterAt,
  lexiconOf,
  pack,
  paramsOf,
  startOf,
  unpack,
} from './lexicon.js';

const X = /* @__PURE__ */ pack([PARAM]);
const MAX_OPENING = 5;
/** The rounds in which a run may press no new landmark: these, and one for every few that it has. */
const [IDLE_ROUNDS, LANDMARKS_PER_ROUND] = [2, 8];
/** The least that a program gets once it has pressed every landmark. */
const FULL_RUN_STEPS = 16_384;
/** A byte is worth this many landmarks in a near miss. */
const LANDMARKS_PER_BYTE = 1;

/** An opening and a body, and where their first round has left the robot. */
interface Start {
  readonly opening: Packed;
  readonly body: Packed;
  readonly bytes: number;
  readonly params: number;
  readonly state: number;
  readonly pressed: number;
}

/** Starts whose second rounds first run the first parameter from the same state, and so fail together. */
interface Group {
  readonly state: number;
  readonly starts: Start[];
}

const effectsOf = (board: Board): Effects => new Effects(board);

export const likelyGrowth = (arity: number): Advance<unknown> =>
  cheapestFirst(
    (job, cost, trail, ladder) => {
      if (isLarge(job.tools.board)) return;
      const enumerator = new Enumerator(job, arity, ladder, trail);
      enumerator.chooseFirst(0, cost);
      if (enumerator.nearest) job.share(toProgram(enumerator.nearest));
    },
    FULL_RUN_STEPS,
    2 * arity,
  );

class Enumerator {
  /** The best loser so far. */
  nearest: Growth | undefined;
  private nearestFitness = -Infinity;
  private readonly effects: Effects;
  private readonly lexicon: Lexicon;

  constructor(
    private readonly job: Job,
    private readonly arity: number,
    private readonly ladder: Ladder,
    private readonly trail: Trail,
  ) {
    this.lexicon = lexiconOf(arity);
    this.effects = job.tools.cached(effectsOf);
  }

  /** Tries the programs whose other parts cost exactly what is left, as far as the trail allows. */
  chooseFirst(param: number, left: number): void {
    const { trail, arity } = this;
    if (param === arity) {
      this.chooseBodyCost(left);
      return;
    }
    const most = left - (arity + 1) * LETTER_COST[arity];
    lexiconOf(0).each(trail, 2 * param, 0, most, (word, cost) => {
      this.effects.first[param] = word;
      this.chooseFirst(param + 1, left - cost);
    });
  }

  private chooseBodyCost(left: number): void {
    const { trail, arity } = this;
    const depth = 2 * arity;
    const most = left - arity * LETTER_COST[arity];
    for (let cost = trail.first(depth); cost <= most; cost++) {
      if (left - cost > arity * this.lexicon.maxCost || !trail.enter(depth, cost)) continue;
      const groups = this.listStarts(cost);
      if (groups.length > 0) this.chooseRule(0, left - cost, groups);
    }
  }

  private listStarts(cost: number): Group[] {
    const { effects, job } = this;
    const groups = new Map<number, Group>();
    effects.forget();
    effects.work = 0;
    for (let length = 0; length <= MAX_OPENING && length * OPENING_LETTER_COST < cost; length++) {
      const bodies = this.lexicon.words(cost - length * OPENING_LETTER_COST);
      for (const opening of job.tools.openings[length].map(pack)) {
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
    const params = paramsOf(body);
    let letters = 0;
    while (params !== 0 && letterAt(body, letters) < X) letters++;
    // Parameters can be renamed, so the body starts with the first.
    if (letterAt(body, letters) !== X) return;
    // If both end alike, that command could move to the front of the body and save a byte.
    if (opening !== 0 && lastOf(opening) === lastOf(body)) return;
    const entry = effects.obey(startOf(body, letters), 0, state);
    if (entry === FORBIDDEN) return;
    let group = groups.get(entry);
    if (!group) groups.set(entry, (group = { state: entry, starts: [] }));
    const bytes = lengthOf(opening) + lengthOf(body);
    group.starts.push({ opening, body, bytes, params, state, pressed });
    this.job.work += COST.start;
  }

  private chooseRule(param: number, left: number, groups: readonly Group[]): void {
    const { trail, arity } = this;
    const isLast = param === arity - 1;
    this.lexicon.each(trail, 2 * (arity + param) + 1, isLast ? left : 1, left, (word, cost) => {
      this.effects.grow[param] = word;
      if (isLast) this.tryRules(groups);
      else this.chooseRule(param + 1, left - cost, groups);
    });
  }

  private tryRules(groups: readonly Group[]): void {
    const { effects, job, arity } = this;
    const { first, grow } = effects;
    job.work += COST.rulePerArgument * arity;
    let bytes = growthOverhead(arity);
    let grows = false;
    for (let i = 0; i < arity; i++) {
      bytes += lengthOf(first[i]) + lengthOf(grow[i]);
      grows ||= paramsOf(grow[i]) !== 0 && lengthOf(grow[i]) > 1;
    }
    if (!grows) return;
    const needed = ((1 << arity) - 1) & ~this.reachedFrom(1);
    effects.forget();
    effects.work = 0;
    for (const { state, starts } of groups) {
      if (effects.obey(X, 1, state) === FORBIDDEN) continue;
      for (const start of starts) {
        if (bytes + start.bytes >= job.bound) continue;
        if (needed === 0 || (needed & ~this.reachedFrom(start.params)) === 0)
          this.run(start, bytes);
      }
      effects.work += starts.length;
    }
    job.work += Math.ceil(COST.effectsSymbol * effects.work);
  }

  /** The parameters that find their way into these. */
  private reachedFrom(params: number): number {
    for (let round = 1; round < this.arity; round++) {
      for (let i = 0; i < this.arity; i++) {
        if (params & (1 << i)) params |= paramsOf(this.effects.grow[i]);
      }
    }
    return params;
  }

  private run(start: Start, otherBytes: number): void {
    const { effects } = this;
    let { state, pressed } = start;
    let idle = IDLE_ROUNDS + this.arity - 1;
    effects.pressed = pressed;
    for (let generation = 1; generation < MAX_GENERATIONS && idle > 0; generation++, idle--) {
      state = effects.obey(start.body, generation, state);
      if (effects.pressed === effects.goal) {
        this.runInFull(start);
        break;
      }
      if (state === FORBIDDEN) break;
      if (effects.pressed === pressed) continue;
      pressed = effects.pressed;
      idle = IDLE_ROUNDS + this.arity + countBits(pressed) / LANDMARKS_PER_ROUND;
    }
    if (effects.pressed === start.pressed) return;
    const fitness = countBits(effects.pressed) - LANDMARKS_PER_BYTE * (otherBytes + start.bytes);
    if (fitness > this.nearestFitness)
      [this.nearest, this.nearestFitness] = [this.growthOf(start), fitness];
  }

  private runInFull(start: Start): void {
    const { opening, body, first, grow } = this.growthOf(start);
    const runner = new GrowthRunner(this.job);
    this.job.work += COST.fullRun;
    runner.setArguments(first, grow);
    runner.run(opening, body, this.ladder);
  }

  private growthOf({ opening, body }: Start): Growth {
    const words = (packed: Int32Array): Word[] =>
      Array.from(packed.subarray(0, this.arity), unpack);
    const { first, grow } = this.effects;
    return { opening: unpack(opening), body: unpack(body), first: words(first), grow: words(grow) };
  }
}

const lastOf = (word: Packed): number => letterAt(word, lengthOf(word) - 1);
