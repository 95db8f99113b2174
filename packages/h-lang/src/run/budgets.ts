import { demand } from '../error.js';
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

export function checkCount(value: number, name: string): number {
  demand(
    value >= 0 && (Number.isInteger(value) || value === Infinity),
    name,
    'a whole number from 0 up',
  );
  return value;
}

export function budgetsOf({
  maxCommands = Infinity,
  countCalls = false,
  maxSilentCalls = 5_000_000,
  maxMemory = 64 * 2 ** 20,
  maxNumber = 255,
}: MachineOptions): Budgets {
  demand(typeof countCalls === 'boolean', 'countCalls', 'true or false');
  return {
    maxCommands: checkCount(maxCommands, 'maxCommands'),
    countCalls,
    maxSilentCalls: checkCount(maxSilentCalls, 'maxSilentCalls'),
    maxWords: Math.min(checkCount(maxMemory, 'maxMemory'), 2 ** 30) >> 2,
    maxNumber: Math.min(checkCount(maxNumber, 'maxNumber'), 2 ** 31 - 1),
  };
}
