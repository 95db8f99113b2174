// Runs `a(X,…):BODY a(GROW,…)` / `OPENING a(FIRST,…)`. Each generation of each argument is a value
// of the table of effects.

import type { Job } from '../job.js';
import { MAX_PARAMS, type ParamType, type Program, call, mainLine } from '../program/tree.js';
import { COVERED, type Effects, MAX_VALUES, type Word } from './effects.js';
import type { Ladder } from './ladder.js';

const [FIRST, GROW, BODY, OPENING] = [0, MAX_PARAMS, 2 * MAX_PARAMS, 2 * MAX_PARAMS + 1];
/** Arguments that gain only a command every third generation pass a million steps before this. */
const MAX_GENERATIONS = Math.floor(MAX_VALUES / MAX_PARAMS) - 1;

export class Grower {
  /** The commands of the last run. */
  steps = 0;
  private first: readonly Word[] = [];
  private grow: readonly Word[] = [];

  constructor(
    private readonly job: Job,
    private readonly effects: Effects,
  ) {}

  /** Sets the arguments, for any number of runs. False if they do not grow without end. */
  plant(first: readonly Word[], grow: readonly Word[], wary = false): boolean {
    const { effects } = this;
    const arity = grow.length;
    this.first = first;
    this.grow = grow;
    this.job.work += 40 * arity;
    effects.forget(wary);
    for (let i = 0; i < arity; i++) {
      effects.offsets[i] = i;
      effects.write(FIRST + i, first[i]);
      effects.write(GROW + i, grow[i]);
    }
    // Arguments that only trade places have settled by generation 3, into a period that divides 6.
    this.raise(9);
    let gain = 0;
    for (let i = 0; i < arity; i++) {
      gain += effects.lengths[9 * arity + i] - effects.lengths[3 * arity + i];
    }
    return gain > 0;
  }

  /** Runs for as long as the ladder allows, and gives the score. */
  run(opening: Word, body: Word, ladder: Ladder): number {
    const { effects, job } = this;
    effects.write(OPENING, opening);
    effects.write(BODY, body);
    effects.begin();
    effects.perform(OPENING, 0);
    this.steps = opening.length + (this.grow.length > 0 ? this.climb(ladder) : this.loop());
    job.work += 30 + effects.work;
    return effects.best;
  }

  /** Offers the program that has just covered the landmarks. The other pads may take a while longer. */
  offer(opening: Word, body: Word, leastSteps = 0): void {
    this.job.offer(this.program(opening, body), Math.max(leastSteps, 4 * this.steps));
  }

  private climb(ladder: Ladder): number {
    const { effects } = this;
    let steps = 0;
    for (let generation = 0, rung = 0; generation < MAX_GENERATIONS; generation++) {
      if (effects.failed || effects.best === COVERED) break;
      if (steps >= ladder.limits[rung]) rung = ladder.climb(rung, steps, effects.best);
      if (rung < 0) break;
      this.raise(generation);
      steps += effects.length(BODY, generation * this.grow.length);
      effects.perform(BODY, generation * this.grow.length);
    }
    return steps;
  }

  /** With no arguments it is a loop, which runs until it repeats itself (Brent's test). */
  private loop(): number {
    const { effects } = this;
    let [laps, state, held] = [0, -1, 0];
    for (; !effects.failed && effects.best !== COVERED; laps++) {
      if (effects.state === state && effects.held === held) break;
      if ((laps & (laps - 1)) === 0) ({ state, held } = effects);
      effects.perform(BODY, 0);
    }
    return laps * effects.length(BODY, 0);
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

  private program(opening: Word, body: Word): Program {
    const params = this.grow.map((): ParamType => 'code');
    return [
      mainLine([...opening, call(1, ...this.first)]),
      { params, body: [...body, call(1, ...this.grow)] },
    ];
  }
}
