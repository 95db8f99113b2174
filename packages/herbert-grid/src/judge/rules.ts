import { compile, hojLimits, type Counting, type MachineOptions, type Program } from '@kit/h-lang';
import { checkChoice, checkInteger, checkOptions } from '../validate.js';

/**
 * `strict`: a gray pad fails the run. `classic`: it releases every white pad, and the run goes on.
 * `hoj`: as classic, in the `hoj` dialect, with h-lang's `hojLimits`: all calls count towards `maxSteps`.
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
  /** How far calls may run ahead of commands before the run is `exhausted`. Default 5,000,000. */
  readonly maxSilentCalls?: number;
  /** The bytes of stack and arguments past which the run is `exhausted`. Default 64 MiB. */
  readonly maxMemory?: number;
}

export const DEFAULT_MAX_NUMBER = 255;

export const JUDGE_OPTIONS = [
  'rules',
  'maxSteps',
  'counting',
  'maxNumber',
  'maxSilentCalls',
  'maxMemory',
];

export function checkRules(rules: Rules = 'strict'): Rules {
  return checkChoice(rules, ['strict', 'classic', 'hoj'], 'rules');
}

export function checkJudgeOptions(options: JudgeOptions): void {
  checkOptions(options, JUDGE_OPTIONS);
  const { rules, maxSteps, counting, maxNumber, maxSilentCalls, maxMemory } = options;
  checkRules(rules);
  if (counting !== undefined) checkChoice(counting, ['standard', 'golf'], 'counting');
  for (const [name, budget] of Object.entries({ maxNumber, maxSilentCalls, maxMemory })) {
    if (budget !== undefined) checkInteger(budget, 0, Infinity, name);
  }
  if (maxSteps !== undefined) checkInteger(maxSteps, 0, Number.MAX_SAFE_INTEGER, 'maxSteps');
}

/** A program, checked against the rules that it is to run under. It serves any number of runs. */
export interface Prepared {
  readonly rules: Rules;
  readonly program: Program;
  /** The options for its machines. */
  readonly budgets: MachineOptions;
}

/** Checks the options, and compiles the program in the dialect that the rules ask for. */
export function prepare(input: Program | string | Uint8Array, options: JudgeOptions): Prepared {
  checkJudgeOptions(options);
  const { rules = 'strict', counting, maxNumber, maxSilentCalls, maxMemory } = options;
  const { maxSteps: maxCommands = 1_000_000 } = options;
  const isHoj = rules === 'hoj';
  // A program that was compiled for another robot is read again, for Herbert obeys only these.
  const program = compile(input, {
    dialect: isHoj ? 'hoj' : undefined,
    counting,
    commands: 'slr',
  });
  const limits = isHoj ? hojLimits : undefined;
  const budgets = { maxCommands, limits, maxNumber, maxSilentCalls, maxMemory };
  return { rules, program, budgets };
}
