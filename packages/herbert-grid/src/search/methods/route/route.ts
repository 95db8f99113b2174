// Has the beam write a main line for a program's helpers.

import type { Board } from '../../board/board.js';
import type { Job } from '../../job/job.js';
import { GAP, type Program, call, mainLine } from '../../program/tree.js';
import { actionsOf, startOf } from './actions.js';
import { Beam, type BeamOptions } from './beam.js';
import { coursesOf } from './course.js';
import { codeOf } from './line.js';
import { phrasesOf } from './phrases.js';

const ORBIT_WEIGHT = 11;
/** An orbit weighs this much more for each command to the next, or lonely ones would be left behind. */
const ISOLATION_WEIGHT = 3;

const beamsFor = (board: Board): Beam[] => coursesOf(board).map((course) => new Beam(course));

/** Whether a template, if there is one, lets these helpers have any main line. */
export const allowsHelpers = (job: Job, program: Program): boolean =>
  job.allows(program.with(0, mainLine([GAP])));

/** One for each course, or none if a template fixes the main line. */
export const beamsOf = (job: Job): Beam[] =>
  allowsHelpers(job, job.best.program) ? job.tools.cached(beamsFor) : [];

export const weightsOf = ({ course }: Beam): number[] =>
  course.isolation.map((gap) => ORBIT_WEIGHT + ISOLATION_WEIGHT * gap);

/** Its `maxBytes` is for the whole program. */
interface RouteOptions extends Omit<BeamOptions, 'mayLoop' | 'start'> {
  /** How much of the draft's own main line to begin with. */
  readonly keptBytes: number;
}

/** The draft with a main line that wins, if the beam finds one. The draft's own line supplies phrases. */
export function route(
  job: Job,
  beam: Beam,
  draft: Program,
  options: RouteOptions,
): Program | undefined {
  const win = beam.search(actionsOf(job, draft, phrasesOf(job.random, draft)), {
    ...options,
    start: startOf(job, draft, draft[0].body, options.keptBytes),
    maxBytes: options.maxBytes - job.bytesOf(draft.with(0, mainLine([]))),
    mayLoop: !job.assignment.template,
  });
  job.work += beam.work + options.weights.length;
  if (win?.loop === undefined) return win && draft.with(0, mainLine(codeOf(win.move)));
  const loop = call(draft.length);
  const code = codeOf(win.move, [loop]);
  const opening = code.slice(0, win.loop);
  return [...draft.with(0, mainLine([...opening, loop])), mainLine(code.slice(win.loop))];
}
