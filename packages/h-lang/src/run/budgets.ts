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

export const BYTES_PER_WORD = 4;
const MOST_MEMORY = 2 ** 30;
/** The largest number that fits a word. */
const LARGEST_NUMBER = 2 ** 31 - 1;

export const MACHINE_OPTIONS = [
  'dialect',
  'counting',
  'commands',
  'maxCommands',
  'countCalls',
  'limits',
  'maxSilentCalls',
  'maxMemory',
  'maxNumber',
  'breakpoints',
];

export function budgetsOf({
  maxCommands = Infinity,
  countCalls = false,
  limits,
  maxSilentCalls = 5_000_000,
  maxMemory = 64 * 2 ** 20,
  maxNumber = 255,
}: MachineOptions<string>): Budgets {
  checkChoice(countCalls, [true, false], 'countCalls');
  return {
    maxCommands: checkCount(maxCommands, 'maxCommands'),
    countCalls: countCalls || limits !== undefined,
    maxSilentCalls: checkCount(maxSilentCalls, 'maxSilentCalls'),
    maxWords: Math.floor(
      Math.min(checkCount(maxMemory, 'maxMemory'), MOST_MEMORY) / BYTES_PER_WORD,
    ),
    maxNumber: Math.min(checkCount(maxNumber, 'maxNumber'), LARGEST_NUMBER),
  };
}
