// What a main line can be made of: the three commands, calls to a program's helpers, and phrases,
// which are calls with their arguments already written.

import type { Job } from '../../job/job.js';
import { Interpreter, NO_SCOPE } from '../../program/interpreter.js';
import { isEndless } from '../../program/tidy.js';
import {
  type Code,
  GAP,
  LEFT,
  type Program,
  RIGHT,
  STEP,
  type Term,
  countTerm,
  isCode,
  literal,
  termBytes,
  mapArguments,
} from '../../program/tree.js';
import { COST } from '../../work/costs.js';

/** What some commands do away from walls. Directions are in quarter turns right of the first heading. */
export interface Stroke {
  readonly path: Uint8Array;
  readonly turn: number;
}

export interface Action {
  /** A call whose code argument is yet to be chosen has a gap for it. */
  readonly term: Term;
  readonly bytes: number;
  /** That argument runs between each two of these. */
  readonly strokes: readonly Stroke[];
  /** Whether something runs before the argument, so that the call has to be opened first. */
  readonly opens: boolean;
  /** The same call with the next number, which mostly goes further on the same way. */
  readonly longer?: Action;
}

const MAX_LETTERS = 400;
const MAX_COUNT = 24;
/** The beam finds a shorter phrase by itself. */
const [MIN_PHRASE_BYTES, MAX_PHRASE_BYTES] = [3, 12];

export const withArgument = (term: Term, argument: Code): Term =>
  typeof term === 'number'
    ? term
    : mapArguments(term, (code) => (code[0] === GAP ? argument : code));

function actionOf(job: Job, program: Program, term: Term, longer?: Action): Action | undefined {
  const strokes: Stroke[] = [];
  const directions: number[] = [];
  let turn = 0;
  const endStroke = (): void => {
    strokes.push({ path: new Uint8Array(directions.splice(0)), turn });
    turn = 0;
  };
  const interpreter = new Interpreter(program, MAX_LETTERS, (command) => {
    if (command === GAP) endStroke();
    else if (command === STEP) directions.push(turn);
    else turn = (turn + (command === LEFT ? 3 : 1)) & 3;
    return true;
  });
  const ends = interpreter.run([term], NO_SCOPE);
  job.work += COST.action + COST.interpreterLetter * interpreter.letters;
  if (!ends) return undefined;
  endStroke();
  const bytes = countTerm(withArgument(term, []), job.assignment.counting);
  const opens = strokes.length > 1 && strokes[0].path.length + strokes[0].turn > 0;
  return { term, bytes, strokes, opens, longer };
}

/** Outside the phrases, it calls only helpers that end, and that take no more than some code and a number. */
export function actionsOf(job: Job, program: Program, phrases: Code): Action[] {
  const actions = [STEP, LEFT, RIGHT].map((command) => actionOf(job, program, command));
  for (let callee = 1; callee < program.length; callee++) {
    const { params } = program[callee];
    if (isEndless(program, callee) || new Set(params).size < params.length) continue;
    let action: Action | undefined;
    for (let count = params.includes('number') ? MAX_COUNT : 1; count > 0; count--) {
      const args = params.map((type) => (type === 'code' ? [GAP] : literal(count)));
      action = actionOf(job, program, { callee, args }, action);
    }
    actions.push(action);
  }

  const byStroke = new Map<string, Action>();
  for (const term of phrases) {
    const bytes = countTerm(term, job.assignment.counting);
    const action =
      bytes >= MIN_PHRASE_BYTES && bytes <= MAX_PHRASE_BYTES && actionOf(job, program, term);
    if (!action) continue;
    const key = String.fromCharCode(action.strokes[0].turn, ...action.strokes[0].path);
    if (bytes < (byStroke.get(key)?.bytes ?? Infinity)) byStroke.set(key, action);
  }
  return [...actions.filter((action) => action !== undefined), ...byStroke.values()];
}

/** The actions that write no more than the first `bytes` of some code, in postfix order. */
export function startOf(job: Job, program: Program, code: Code, bytes: number): Action[] {
  const actions: Action[] = [];
  for (const term of code) {
    const whole = termBytes(term) <= bytes && actionOf(job, program, term);
    if (whole) {
      actions.push(whole);
      bytes -= whole.bytes;
      continue;
    }
    if (typeof term === 'number') break;
    const args = term.args.filter(isCode);
    const outer =
      args.length === 1 &&
      actionOf(
        job,
        program,
        mapArguments(term, () => [GAP]),
      );
    if (outer && outer.opens) actions.push(outer);
    return outer ? [...actions, ...startOf(job, program, args[0], bytes)] : actions;
  }
  return actions;
}
