// Runs a program that has one marked stretch, and notes where each visit to the stretch begins and
// ends. Any other code that joins the same places can stand in for it.

import { move } from '../../board/board.js';
import { GRAY, PAD_WORTH } from '../../board/worth.js';
import type { Job } from '../../job/job.js';
import { Interpreter, NO_SCOPE, type Scope } from '../../program/interpreter.js';
import { GAP, NONE, type Program, STEP } from '../../program/tree.js';
import { COST } from '../../work/costs.js';

/** The terms that mark the stretch. */
export const [BEGIN, END] = [GAP, GAP - 1];

export const MAX_VISITS = 64;
const MAX_LETTERS = 3000;
/** A run that only goes over old ground for this many visits in a row is taken to be in a loop. */
const MAX_REPEATS = 8;

export interface Visit {
  /** The robot's state before and after. The last visit may lead nowhere, which is `NONE`. */
  readonly from: number;
  readonly to: number;
  readonly scope: Scope;
  /** The cells of some worth that the code since the last visit has been on. */
  readonly cells: readonly number[];
}

/** Follows the run until it steps on gray outside the stretch, whose own way is yet to be found. */
export function trace(job: Job, sketch: Program): { visits: Visit[]; lastCells: number[] } {
  const { board, worth } = job.tools;
  const visits: Visit[] = [];
  let cells: number[] = [];
  let [state, from, repeats] = [board.start, 0, 0];
  /** How many marked stretches the run is inside. Only the outermost is a visit. */
  let depth = 0;

  function endVisit(scope: Scope): boolean {
    if (visits.some((visit) => visit.from === from && visit.scope === scope))
      return ++repeats < MAX_REPEATS;
    // A win often comes in the middle of a round that could not be finished.
    const to = job.tools.distancesTo(state >> 2)[from >> 2] === NONE ? NONE : state;
    visits.push({ from, to, scope, cells });
    [cells, repeats] = [[], 0];
    return to !== NONE && visits.length < MAX_VISITS;
  }

  const interpreter = new Interpreter(sketch, MAX_LETTERS, (term, scope) => {
    if (term === END) return --depth > 0 || endVisit(scope);
    if (term === BEGIN && depth++ === 0) from = state;
    if (term !== BEGIN) state = move(board.ahead, state, term);
    if (term !== STEP || depth > 0) return true;
    if (worth[state >> 2] > 0) cells.push(state >> 2);
    if (worth[state >> 2] !== GRAY) return true;
    // The way to the first white pad may lead over gray.
    return !board.strict && visits.length === 0 && cells.every((cell) => worth[cell] < PAD_WORTH);
  });
  interpreter.run(sketch[0].body, NO_SCOPE);
  job.work += COST.trace + COST.interpreterLetter * interpreter.letters;
  return { visits, lastCells: cells };
}

export type Trace = ReturnType<typeof trace>;
