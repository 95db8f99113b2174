// Has the beam write a main line for a program's helpers.

import type { Board } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import { type Candidate, formOf } from '../../job/near-misses.js';
import { GAP, type Program, call, mainLine } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { actionsOf, startOf } from './actions.js';
import { Beam, type BeamOptions } from './beam.js';
import { coursesOf } from './course.js';
import { codeOf } from './line.js';

/** Some helpers, with their best main line so far. */
export interface Entrant extends Candidate {
  /** An index into the beams. */
  readonly course: number;
}

export function entrantOf(job: Job, program: Program, course: number, progress: number): Entrant {
  const form = formOf(program) + course;
  job.work += COST.entrant;
  return { program, bytes: job.bytesOf(program), progress, form, course };
}

const beamsFor = (board: Board): Beam[] => coursesOf(board).map((course) => new Beam(course));

/** Whether a template, if there is one, lets these helpers have any main line. */
export const allowsHelpers = (job: Job, program: Program): boolean =>
  job.allows(program.with(0, mainLine([GAP])));

/** One for each course, or none if a template fixes the main line. */
export const beamsOf = (job: Job): Beam[] =>
  allowsHelpers(job, job.best.program) ? job.tools.cached(beamsFor) : [];

/** Its `maxBytes` is for the whole program. */
interface RouteOptions extends Omit<BeamOptions, 'mayLoop' | 'start' | 'weights'> {
  /** The most that an orbit's weight is raised by, as a share, so that attempts differ. */
  readonly noise: number;
  /** How much of the draft's own main line to begin with. */
  readonly keptBytes: number;
}

/** The draft with a main line that wins, if the beam finds one. */
export function route(
  job: Job,
  beam: Beam,
  draft: Program,
  options: RouteOptions,
): Program | undefined {
  const weights = beam.course.weights.map((own) =>
    Math.round(own * (1 + options.noise * job.random.next())),
  );
  // Each call of a counted helper is tried with many numbers, which takes about four times as long.
  const isCounted = draft.some(({ params }) => params.length > 1);
  const win = beam.search(actionsOf(job, draft), {
    ...options,
    weights,
    width: Math.ceil(options.width / (isCounted ? 4 : 1)),
    start: startOf(job, draft, draft[0].body, options.keptBytes),
    maxBytes: options.maxBytes - job.bytesOf(draft.with(0, mainLine([]))),
    mayLoop: !job.assignment.template,
  });
  job.work += beam.work + weights.length;
  if (win?.loop === undefined) return win && draft.with(0, mainLine(codeOf(win.move)));
  const loop = call(draft.length);
  const code = codeOf(win.move, [loop]);
  const opening = code.slice(0, win.loop);
  return [...draft.with(0, mainLine([...opening, loop])), mainLine(code.slice(win.loop))];
}
