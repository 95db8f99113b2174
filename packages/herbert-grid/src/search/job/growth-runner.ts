import type { Ladder } from '../evaluate/ladder.js';
import { toProgram } from '../program/growth.js';
import type { Word } from '../program/words.js';
import { COST } from '../work/costs.js';
import type { Job } from './job.js';

/** Runs growth programs on the tape, counts the work, and offers the winners. */
export class GrowthRunner {
  protected first: readonly Word[] = [];
  protected grow: readonly Word[] = [];

  constructor(protected readonly job: Job) {}

  /** Sets the arguments, for any number of runs. */
  setArguments(first: readonly Word[], grow: readonly Word[]): void {
    this.first = first;
    this.grow = grow;
    this.job.tools.tape.setArguments(first, grow);
  }

  /** See `Tape.run`. */
  run(opening: Word, body: Word, ladder: Ladder, stopAtGray = false): number {
    const { job, first, grow } = this;
    const { tape } = job.tools;
    tape.work = 0;
    const score = tape.run(opening, body, ladder, stopAtGray);
    job.work += COST.tapeRun + (tape.work >> 1);
    if (tape.won) job.offer(toProgram({ opening, body, grow, first }));
    return score;
  }
}
