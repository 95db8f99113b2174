import type { Program } from '../check/program.js';
import { checkCount, checkOptions } from '../validate.js';
import { StackMachine } from './machine.js';
import { MACHINE_OPTIONS, startRun } from './state.js';
import type { MachineOptions, Status } from './types.js';

/** Well below the longest string that engines allow. */
const MAX_COMMANDS = 100_000_000;

/** Long enough for a growing argument to fit many times over, so that it is copied. */
const BUFFER_SIZE = 4_000_000;

/** What a program gives, as text. */
export interface Expansion {
  /** The size of the program. */
  readonly bytes: number;
  /** A letter for each command. */
  readonly commands: string;
  /** Why there are no more. */
  readonly status: Exclude<Status, 'running'>;
}

/** Runs a program for up to `maxCommands` commands (default 10,000, at most 100,000,000). */
export function expand(
  input: Program<string> | string | Uint8Array,
  options: Omit<MachineOptions<string>, 'breakpoints'> = {},
): Expansion {
  checkOptions(options, MACHINE_OPTIONS);
  const { maxCommands = 10_000 } = options;
  checkCount(maxCommands, 'maxCommands', MAX_COMMANDS);
  const run = startRun(input, { ...options, maxCommands });
  const machine = new StackMachine(run);
  const buffer = new Uint8Array(Math.min(maxCommands + 1, BUFFER_SIZE));
  const decoder = new TextDecoder();
  let commands = '';
  for (;;) {
    commands += decoder.decode(buffer.subarray(0, machine.read(buffer)));
    const { status } = machine;
    if (status !== 'running') return { bytes: run.program.bytes, commands, status };
  }
}
