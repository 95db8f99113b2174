import {
  compile,
  createMachine,
  type Counting,
  type Machine,
  type Program,
  type Span,
} from '@kit/h-lang';
import { checkChoice, checkInteger } from '../validate.js';

/**
 * `strict`: a gray pad fails the run. `classic`: it releases every white pad, and the run goes on.
 * `hoj`: as classic, in the `hoj` dialect, and calls count towards `maxSteps` too.
 */
export type Rules = 'strict' | 'classic' | 'hoj';

/** How to judge a run. */
export interface JudgeOptions {
  /** Default `strict`. */
  readonly rules?: Rules;
  /** Default 1,000,000. */
  readonly maxSteps?: number;
  /** How bytes are counted. Default: as the program was compiled, which for source is `standard`. */
  readonly counting?: Counting;
  /** The largest numeric argument. Default 255; `Infinity` lifts the ceiling. */
  readonly maxNumber?: number;
}

export function checkRules(rules: Rules = 'strict'): Rules {
  return checkChoice(rules, ['strict', 'classic', 'hoj'], 'The rules');
}

/** A program, checked against the rules that it is to run under. */
export interface Entry {
  readonly rules: Rules;
  readonly program: Program;
  start(breakpoints?: readonly Span[]): Machine;
}

export function enter(input: Program | string | Uint8Array, options: JudgeOptions): Entry {
  const { maxSteps = 1_000_000, counting, maxNumber } = options;
  const rules = checkRules(options.rules);
  const maxCommands = checkInteger(maxSteps, 0, Number.MAX_SAFE_INTEGER, 'maxSteps');
  const countCalls = rules === 'hoj';
  const program = compile(input, { dialect: rules === 'hoj' ? 'hoj' : undefined, counting });
  return {
    rules,
    program,
    start: (breakpoints) =>
      createMachine(program, { maxCommands, countCalls, maxNumber, breakpoints }),
  };
}
