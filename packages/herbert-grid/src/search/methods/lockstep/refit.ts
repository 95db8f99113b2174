// Rewrites the marked stretch of a sketch, and scores the program that comes of it.

import { type Board, cleanLoss } from '../../board/board.js';
import type { Stop } from '../../evaluate/machine.js';
import type { Job } from '../../job/job.js';
import { progressAt, progressOf } from '../../job/near-misses.js';
import { splice } from '../../program/mutate.js';
import {
  type Code,
  NONE,
  type Program,
  countTerm,
  mapArguments,
  someTerm,
} from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { Atlas } from './atlas.js';
import { Beam, type Filling } from './beam.js';
import { BEGIN, END, Trace } from './trace.js';
import { Vocabulary } from './vocabulary.js';

const MAX_LETTERS = 4000;
const MAX_STRETCH_BYTES = 36;
/** Folding may win back this much of a program. */
const SLACK = 1.25;

export interface Scored {
  readonly program: Program;
  readonly progress: number;
  readonly bytes: number;
}

export interface Effort {
  readonly width: number;
  readonly patience: number;
  /** How many more calls to helpers the vocabulary gets. */
  readonly extraTerms: number;
}

function tablesOf(board: Board): { atlas: Atlas; trace: Trace; beam: Beam } {
  const atlas = new Atlas(board);
  return { atlas, trace: new Trace(atlas), beam: new Beam(atlas) };
}

/** The code with its marked stretch, marks and all, replaced by what `change` makes of it. */
function mapStretch(code: Code, change: (stretch: Code) => Code): Code {
  const begin = code.indexOf(BEGIN);
  if (begin < 0) {
    return code.map((term) =>
      typeof term === 'number' ? term : mapArguments(term, (arg) => mapStretch(arg, change)),
    );
  }
  const end = code.indexOf(END);
  return splice(code, begin, end + 1 - begin, change(code.slice(begin + 1, end)));
}

export class Refitter {
  /** In units of progress. */
  byteCost = 0;
  private readonly atlas: Atlas;
  private readonly trace: Trace;
  private readonly beam: Beam;
  private readonly worths: Int32Array;

  constructor(private readonly job: Job) {
    ({ atlas: this.atlas, trace: this.trace, beam: this.beam } = job.tools.cached(tablesOf));
    this.worths = this.atlas.worths.slice();
  }

  /** Makes the white pads that a program misses count that many times in the beam. */
  stress(program: Program, times: number): void {
    const { machine, board } = this.job.tools;
    this.worths.set(this.atlas.worths);
    if (times === 1) return;
    this.run(program);
    for (const pad of board.pads) {
      if (!machine.holds(pad)) this.worths[this.atlas.targetAt[pad]] *= times;
    }
  }

  /** Gives the number of visits that lead somewhere. */
  follow(sketch: Program): number {
    this.trace.follow(sketch);
    this.job.work += COST.trace + COST.interpreterLetter * this.trace.letters;
    return this.trace.visits.filter(({ to }) => to !== NONE).length;
  }

  /** The fittest program that the sketch last followed leads to. */
  refit(sketch: Program, { width, patience, extraTerms }: Effort): Scored | undefined {
    const { job, beam } = this;
    const owner = sketch.findIndex(({ body }) => someTerm(body, (term) => term === BEGIN));
    const { params, body } = sketch[owner];
    const filled = (change: (stretch: Code) => Code): Program =>
      sketch.with(owner, { params, body: mapStretch(body, change) });
    const vocabulary = new Vocabulary(job.random, sketch, owner, this.atlas.lengths);
    let terms: Code = [];
    const rest = job.bytesOf(
      filled((stretch) => {
        terms = vocabulary.draw(stretch, extraTerms);
        return [];
      }),
    );
    const fillings = beam.search(sketch, this.trace, {
      terms,
      costs: terms.map((term) => countTerm(term, job.assignment.counting)),
      maxBytes: Math.min(MAX_STRETCH_BYTES, Math.floor(SLACK * job.bound) - rest),
      worths: this.worths,
      width,
      patience,
      pull: 0.3 + 5 * job.random.next() ** 2,
    });
    job.work += beam.work;

    let best: Scored | undefined;
    for (const { code } of this.shortlist(fillings)) {
      const scored = this.score(filled(() => code));
      if (!best || this.fitnessOf(scored) > this.fitnessOf(best)) best = scored;
    }
    return best;
  }

  fitnessOf({ progress, bytes }: Scored): number {
    return progress - this.byteCost * bytes;
  }

  /** The beam only estimates, so the fittest filling, the next shorter and the fullest are run. */
  private shortlist(fillings: readonly Filling[]): Filling[] {
    let total = 0;
    for (const worth of this.worths) total += worth;
    const estimates = fillings.map(
      ({ worth, bytes }) => progressAt(worth / total, worth / total) - this.byteCost * bytes,
    );
    const fittest = estimates.indexOf(Math.max(...estimates));
    return fillings.filter(
      (_, i) => i === fittest || i === fittest - 1 || i === fillings.length - 1,
    );
  }

  /** Runs a program, and offers it if it wins. */
  score(program: Program): Scored {
    const { job } = this;
    const won = this.run(program) === 'won';
    const progress = progressOf(job.tools);
    const bytes = job.bytesOf(program);
    if (won && bytes < job.bound) job.offer(program);
    return { program, progress, bytes };
  }

  private run(program: Program): Stop {
    const { job } = this;
    return job.run(program, MAX_LETTERS, job.tools.cached(cleanLoss));
  }
}
