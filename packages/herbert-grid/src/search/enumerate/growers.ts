// The two ways to run a growth program.

import type { Job } from '../job.js';
import { MAX_PARAMS } from '../program/tree.js';
import { COVERED, type Effects, type Word } from './effects.js';
import { type Grower, MAX_GENERATIONS, toProgram } from './growth-program.js';
import type { Ladder } from './ladder.js';

/** For short runs, and the few long ones that they lead to. */
export class TapeGrower implements Grower {
  protected first: readonly Word[] = [];
  protected grow: readonly Word[] = [];

  /** @param wary End each run at a gray pad, whatever the rules. */
  constructor(
    protected readonly job: Job,
    private readonly wary = false,
  ) {}

  plant(first: readonly Word[], grow: readonly Word[]): void {
    this.first = first;
    this.grow = grow;
    this.job.tools.tape.plant(first, grow);
  }

  run(opening: Word, body: Word, ladder: Ladder): number {
    const { job, first, grow } = this;
    const { tape } = job.tools;
    tape.work = 0;
    const score = tape.run(opening, body, ladder, this.wary);
    job.work += 8 + (tape.work >> 1);
    if (tape.won) job.offer(toProgram({ opening, body, grow, first }));
    return score;
  }
}

const [FIRST, GROW, BODY, OPENING] = [0, MAX_PARAMS, 2 * MAX_PARAMS, 2 * MAX_PARAMS + 1];

/** For long runs: each generation of each argument is a value of the table of effects. */
export class EffectsGrower implements Grower {
  private readonly effects: Effects;
  private first: readonly Word[] = [];
  private grow: readonly Word[] = [];

  constructor(private readonly job: Job) {
    this.effects = job.tools.effects;
  }

  plant(first: readonly Word[], grow: readonly Word[]): void {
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
    job.work += 30 + effects.work;
    if (effects.best === COVERED) job.offer(toProgram({ opening, body, grow, first }));
    return effects.best;
  }

  private climb(ladder: Ladder): void {
    const { effects } = this;
    for (let generation = 0, rung = 0, steps = 0; generation < MAX_GENERATIONS; generation++) {
      if (effects.failed || effects.best === COVERED) break;
      if (steps >= ladder.limits[rung]) rung = ladder.climb(rung, steps, effects.best);
      if (rung < 0) break;
      this.raise(generation);
      steps += effects.length(BODY, generation * this.grow.length);
      effects.perform(BODY, generation * this.grow.length);
    }
  }

  /** With no arguments it is a loop, which runs until it repeats itself (Brent's test). */
  private loop(): void {
    const { effects } = this;
    for (let laps = 0, state = -1, held = 0; !effects.failed && effects.best !== COVERED; laps++) {
      if (effects.state === state && effects.held === held) break;
      if ((laps & (laps - 1)) === 0) ({ state, held } = effects);
      effects.perform(BODY, 0);
    }
  }

  /** Defines the arguments up to that generation. */
  private raise(generation: number): void {
    const { effects } = this;
    const arity = this.grow.length;
    while (effects.values < (generation + 1) * arity) {
      const base = effects.values - arity;
      for (let i = 0; i < arity; i++) effects.define((base < 0 ? FIRST : GROW) + i, base);
    }
  }
}
