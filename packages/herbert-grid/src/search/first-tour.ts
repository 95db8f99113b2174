import { herbertError } from '../error.js';
import type { Board } from './board/board.js';
import { tourOf } from './board/tour.js';
import { type Find, MAX_STEPS, type Problem, confirm } from './job/job.js';
import { type Code, MAX_PROCEDURES, type Program, call, mainLine } from './program/tree.js';

/** The `hoj` dialect refuses a line of over 1,024 characters. */
const LINE_COMMANDS = 1000;

function inLines(route: Code): Program {
  const lines = Array.from({ length: Math.ceil(route.length / LINE_COMMANDS) }, (_, i) =>
    mainLine(route.slice(i * LINE_COMMANDS, (i + 1) * LINE_COMMANDS)),
  );
  if (lines.length === 1 || lines.length > MAX_PROCEDURES) return [mainLine(route)];
  return [mainLine(lines.map((_, i) => call(i + 1))), ...lines];
}

/** A plain route over all the pads, even if it takes more than the problem's `maxSteps`. */
export function firstTour(problem: Problem, board: Board): Find {
  const route = tourOf(board);
  const program = problem.rules === 'hoj' ? inLines(route) : [mainLine(route)];
  const tour = confirm({ ...problem, maxSteps: MAX_STEPS }, program);
  if (typeof tour === 'number') throw herbertError('too-large', 'route-too-long', {});
  return tour;
}
