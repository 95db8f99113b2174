import { checkChoice, checkCount } from '../validate.js';
import type { MachineOptions } from './types.js';

/** The options of a run, checked and with the defaults filled in. */
export interface Budgets {
  readonly maxCommands: number;
  readonly countCalls: boolean;
  readonly maxSilentCalls: number;
  /** `maxMemory` in words of four bytes. */
  readonly maxWords: number;
  readonly maxNumber: number;
}

export const MACHINE_OPTIONS = [
  'dialect',
  'counting',
  'maxCommands',
  'countCalls',
  'maxSilentCalls',
  'maxMemory',
  'maxNumber',
  'breakpoints',
];

export function budgetsOf({
  maxCommands = Infinity,
  countCalls = false,
  maxSilentCalls = 5_000_000,
  maxMemory = 64 * 2 ** 20,
  maxNumber = 255,
}: MachineOptions): Budgets {
  checkChoice(countCalls, [true, false], 'countCalls');
  return {
    maxCommands: checkCount(maxCommands, 'maxCommands'),
    countCalls,
    maxSilentCalls: checkCount(maxSilentCalls, 'maxSilentCalls'),
    maxWords: Math.min(checkCount(maxMemory, 'maxMemory'), 2 ** 30) >> 2,
    maxNumber: Math.min(checkCount(maxNumber, 'maxNumber'), 2 ** 31 - 1),
  };
}
