// The two ways to run a growth program.

import { FULL_SCORE } from '../evaluate/score.js';
import type { Word } from '../program/words.js';
import { COST } from '../work/costs.js';
import type { Job } from './job.js';
import { MAX_PARAMS } from '../program/tree.js';
import type { Effects } from '../evaluate/effects.js';
import { MAX_GENERATIONS, toProgram } from '../program/growth.js';
import type { Ladder } from '../evaluate/ladder.js';

export interface GrowthRunner {
  /** Sets the arguments, for any number of runs. */
  setArguments(first: readonly Word[], grow: readonly Word[]): void;
  /** Runs for as long as the ladder allows, offers the program if it may have won, and scores it. */
  run(opening: Word, body: Word, ladder: Ladder): number;
}

/** For short runs, and the few long ones that they lead to. */
export class TapeRunner implements GrowthRunner {
  protected first: readonly Word[] = [];
  protected grow: readonly Word[] = [];

  /** @param stopAtGray End each run at a gray pad, whatever the rules. */
  constructor(
    protected readonly job: Job,
    private readonly stopAtGray = false,
  ) {}

  setArguments(first: readonly Word[], grow: readonly Word[]): void {
    this.first = first;
    this.grow = grow;
    this.job.tools.tape.setArguments(first, grow);
  }

  run(opening: Word, body: Word, ladder: Ladder): number {
    const { job, first, grow } = this;
    const { tape } = job.tools;
    tape.work = 0;
    const score = tape.run(opening, body, ladder, this.stopAtGray);
    job.work += COST.tapeRun + (tape.work >> 1);
    if (tape.won) job.offer(toProgram({ opening, body, grow, first }));
    return score;
  }
}

const [FIRST, GROW, BODY, OPENING] = [0, MAX_PARAMS, 2 * MAX_PARAMS, 2 * MAX_PARAMS + 1];

/** For long runs: each generation of each argument is a value of the table of effects. */
export class EffectsRunner implements GrowthRunner {
  private readonly effects: Effects;
  private first: readonly Word[] = [];
  private grow: readonly Word[] = [];

  constructor(private readonly job: Job) {
    this.effects = job.tools.effects;
  }

  setArguments(first: readonly Word[], grow: readonly Word[]): void {
    const { effects } = this;
    this.first = first;
    this.grow = grow;
    effects.forget();
    for (let i = 0; i < grow.length; i++) {
      effects.offsets[i] = i;
      effects.write(FIRST + i, first[i]);
      effects.write(GROW + i, grow[i]);
    }
  }

  run(opening: Word, body: Word, ladder: Ladder): number {
    const { effects, job, first, grow } = this;
    effects.write(OPENING, opening);
    effects.write(BODY, body);
    effects.begin();
    effects.perform(OPENING, 0);
    if (grow.length > 0) this.climb(ladder);
    else this.loop();
    job.work += COST.effectsRun + effects.work;
    if (effects.best === FULL_SCORE) job.offer(toProgram({ opening, body, grow, first }));
    return effects.best;
  }

  private climb(ladder: Ladder): void {
    const { effects } = this;
    for (let generation = 0, rung = 0, steps = 0; generation < MAX_GENERATIONS; generation++) {
      if (effects.failed || effects.best === FULL_SCORE) break;
      if (steps >= ladder.limits[rung]) rung = ladder.climb(rung, steps, effects.best);
      if (rung < 0) break;
      this.defineUpTo(generation);
      steps += effects.length(BODY, generation * this.grow.length);
      effects.perform(BODY, generation * this.grow.length);
    }
  }

  /** With no arguments it is a loop, which runs until it repeats itself (Brent's test). */
  private loop(): void {
    const { effects } = this;
    for (
      let laps = 0, state = -1, held = 0;
      !effects.failed && effects.best !== FULL_SCORE;
      laps++
    ) {
      if (effects.state === state && effects.held === held) break;
      if ((laps & (laps - 1)) === 0) ({ state, held } = effects);
      effects.perform(BODY, 0);
    }
  }

  /** Defines the arguments up to that generation. */
  private defineUpTo(generation: number): void {
    const { effects } = this;
    const arity = this.grow.length;
    while (effects.values < (generation + 1) * arity) {
      const base = effects.values - arity;
      for (let i = 0; i < arity; i++) effects.define((base < 0 ? FIRST : GROW) + i, base);
    }
  }
}
