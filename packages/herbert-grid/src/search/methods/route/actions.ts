// What a main line can be made of: the three commands, and calls to a program's helpers.

import type { Job } from '../../job/job.js';
import { type Stroke, commandsOf, strokesOf } from '../../program/strokes.js';
import { isEndless } from '../../program/tidy.js';
import {
  type Code,
  GAP,
  LEFT,
  type Program,
  RIGHT,
  STEP,
  type Term,
  call,
  countTerm,
  isCode,
  literal,
  startsAt,
  termBytes,
  mapArguments,
} from '../../program/tree.js';
import type { Word } from '../../program/words.js';

export interface Action {
  /** A call whose code argument is yet to be chosen has a gap for it. */
  readonly term: Term;
  readonly bytes: number;
  readonly commands: Word;
  /** That argument runs between each two of these. */
  readonly strokes: readonly Stroke[];
  /** Whether something runs before the argument, so that the call has to be opened first. */
  readonly opens: boolean;
  /** The same call with the next number, which mostly goes further on the same way. */
  readonly longer: Action | undefined;
  /** What that adds, if it begins as this does. */
  readonly sequel: readonly Stroke[] | undefined;
}

const MAX_COUNT = 24;

export const withArgument = (term: Term, argument: Code): Term =>
  typeof term === 'number'
    ? term
    : mapArguments(term, (code) => (code[0] === GAP ? argument : code));

function actionOf(job: Job, term: Term, commands: Word, longer?: Action): Action {
  const strokes = strokesOf(commands);
  const bytes = countTerm(withArgument(term, []), job.assignment.counting);
  const opens = strokes.length > 1 && strokes[0].path.length + strokes[0].turn > 0;
  const goesOn = longer && !longer.opens && startsAt(longer.commands, 0, commands);
  const sequel = goesOn ? strokesOf(longer.commands.slice(commands.length)) : undefined;
  return { term, bytes, commands, strokes, opens, longer, sequel };
}

/** The action of the first term, which leads on to those of the others, as far as they end. */
function chainOf(job: Job, program: Program, [term, ...longer]: Code): Action | undefined {
  const commands = commandsOf(job, program, term);
  return (
    commands &&
    actionOf(job, term, commands, longer.length > 0 ? chainOf(job, program, longer) : undefined)
  );
}

/** It calls only helpers that end, and that take no more than some code and a number. */
export function actionsOf(job: Job, program: Program): Action[] {
  const actions: (Action | undefined)[] = [STEP, LEFT, RIGHT].map((command) =>
    actionOf(job, command, [command]),
  );
  for (let callee = 1; callee < program.length; callee++) {
    const { params } = program[callee];
    if (isEndless(program, callee) || new Set(params).size < params.length) continue;
    const calls = Array.from({ length: params.includes('number') ? MAX_COUNT : 1 }, (_, i) =>
      call(callee, ...params.map((type) => (type === 'code' ? [GAP] : literal(i + 1)))),
    );
    actions.push(chainOf(job, program, calls));
  }
  return actions.filter((action) => action !== undefined);
}

/** The actions that write no more than the first `bytes` of some code, in postfix order. */
export function startOf(job: Job, program: Program, code: Code, bytes: number): Action[] {
  const actions: Action[] = [];
  for (const term of code) {
    const whole = termBytes(term) <= bytes && chainOf(job, program, [term]);
    if (whole) {
      actions.push(whole);
      bytes -= whole.bytes;
      continue;
    }
    if (typeof term === 'number') break;
    const args = term.args.filter(isCode);
    const outer = args.length === 1 && chainOf(job, program, [mapArguments(term, () => [GAP])]);
    if (outer && outer.opens) actions.push(outer);
    return outer ? [...actions, ...startOf(job, program, args[0], bytes)] : actions;
  }
  return actions;
}
