// Rewrites the marked stretch of a sketch, and scores the program that comes of it.

import type { Job } from '../../job/job.js';
import { type Candidate, fitnessAt, fittestFirst, progressAt } from '../../job/near-misses.js';
import { splice } from '../../program/mutate.js';
import { type Code, type Program, countTerm, mapArguments, someTerm } from '../../program/tree.js';
import { Beam, type Filling } from './beam.js';
import { BEGIN, END, type Trace } from './trace.js';
import { drawTerms } from './vocabulary.js';

const MAX_STRETCH_BYTES = 36;
/** Folding may win back this much of a program. */
const SLACK = 1.25;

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
  private readonly worths: Int32Array;
  private readonly beam: Beam;

  constructor(private readonly job: Job) {
    this.worths = Int32Array.from(job.tools.worth);
    this.beam = new Beam(job, this.worths);
  }

  /** Makes the white pads that a program misses count that many times in the beam. */
  stress(program: Program, times: number): void {
    const { machine, board, worth } = this.job.tools;
    this.worths.set(worth);
    if (times === 1) return;
    this.job.rate(program);
    for (const pad of board.pads) if (!machine.holds(pad)) this.worths[pad] *= times;
  }

  /**
   * The fittest program that a sketch leads to.
   * @param effort From 0, for a glance, to about 4.
   */
  refit(sketch: Program, trace: Trace, effort: number, thrift: number): Candidate | undefined {
    const { job, beam } = this;
    const owner = sketch.findIndex(({ body }) => someTerm(body, (term) => term === BEGIN));
    const { params, body } = sketch[owner];
    const filled = (change: (stretch: Code) => Code): Program =>
      sketch.with(owner, { params, body: mapStretch(body, change) });
    let terms: Code = [];
    const rest = job.bytesOf(
      filled((stretch) => {
        terms = drawTerms(job.random, sketch, owner, stretch, Math.max(3, 2 + 2 * effort));
        return [];
      }),
    );
    const fillings = beam.search(sketch, trace, {
      terms,
      costs: terms.map((term) => countTerm(term, job.assignment.counting)),
      maxBytes: Math.min(MAX_STRETCH_BYTES, Math.floor(SLACK * job.bound) - rest),
      width: 2 + 3 * effort,
      patience: 4 + effort,
      pull: 0.3 + 5 * job.random.next() ** 2,
    });

    const rated = this.shortlist(fillings, rest, thrift).map(({ code }) =>
      job.rate(filled(() => code)),
    );
    return rated.sort(fittestFirst(thrift)).at(0);
  }

  /** The beam only estimates, so the fittest filling, the next shorter and the fullest are run. */
  private shortlist(fillings: readonly Filling[], rest: number, thrift: number): Filling[] {
    let total = 0;
    for (const worth of this.worths) total += Math.max(0, worth);
    const estimates = fillings.map(({ worth, bytes }) =>
      fitnessAt(progressAt(worth / total, worth / total), rest + bytes, thrift),
    );
    const fittest = estimates.indexOf(Math.max(...estimates));
    return fillings.filter(
      (_, i) => i === fittest || i === fittest - 1 || i === fillings.length - 1,
    );
  }
}
