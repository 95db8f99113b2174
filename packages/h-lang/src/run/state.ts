import type { Program } from '../check/program.js';
import type { Span } from '../syntax/tree.js';
import type { Budgets } from './budgets.js';
import type { Bytecode, CallSite } from './bytecode.js';
import { EMPTY, type Memory } from './memory.js';
import type { Limits, Status } from './types.js';

/** All that changes in a run, but for its memory. */
export class Registers {
  status: Status = 'running';
  steps = 0;
  calls = 0;
  atBreakpoint = false;
  /** Whether a debugger has paused the run before the call at `address`. */
  atCall = false;
  /** The next instruction. */
  address = 0;
  /** The record that holds the running block's parameters. */
  record = EMPTY;
  /** The words in use on the stack. */
  height = 0;
  /** The calls that commands have not paid for. */
  debt = 0;
  /** Counts commands, like `steps`, but starts again before it outgrows a word. */
  clock = 0;
  /** Under `hojLimits`, the calls that were skipped. */
  skips = 0;
  /** Under `hojLimits`, the characters that calls have added to the main line's. */
  hojText = 0;
}

export interface Breakpoints {
  readonly spans: readonly Span[];
  /** The program's instructions, with a TRAP in place of each that has a breakpoint. */
  readonly instructions: Int32Array;
}

/** What the machine asks of a set of `Limits`. They are passed in, so that only their users bundle them. */
export interface CallCounter extends Limits {
  /** Counts a call that `Memory.bind` has turned into `frame`. Gives that again, or why the run ends. */
  readonly countCall: (
    run: Run,
    site: CallSite,
    caller: number,
    frame: number,
    steps: number,
  ) => number;
}

/**
 * One run of a program. It and `Registers` are classes so that the interpreter meets one shape of each:
 * V8 revises a literal's shape when it makes the second object, and gives a spread copy another.
 */
export class Run {
  readonly registers = new Registers();

  constructor(
    readonly program: Program<string>,
    readonly bytecode: Bytecode,
    readonly budgets: Budgets,
    readonly limits: CallCounter | undefined,
    readonly memory: Memory,
    public breakpoints: Breakpoints,
  ) {}

  clone(): Run {
    const { program, bytecode, budgets, limits, memory, breakpoints } = this;
    const copy = new Run(program, bytecode, budgets, limits, memory.clone(), breakpoints);
    Object.assign(copy.registers, this.registers);
    return copy;
  }
}

/** The words of one frame on the stack: where to return to, and the record to return with. */
export const FRAME_WORDS = 2;

export function depthOf({ status, steps, atCall, height }: Registers): number {
  const notStarted = status === 'running' && steps === 0 && !atCall;
  return notStarted || status === 'finished' ? 0 : height / FRAME_WORDS + 1;
}

/** A frame: the address of the statement that it is at, and the record of its parameters. */
export interface Place {
  readonly address: number;
  readonly record: number;
}

/** The frame that is `level` below the top of the stack. */
export function placeOf({ registers, memory }: Run, level: number): Place {
  const { address, record, height, atCall } = registers;
  if (level === 0) return { address: atCall ? address : address - 1, record };
  const at = height - FRAME_WORDS * level;
  return { address: memory.stack[at] - 1, record: memory.stack[at + 1] };
}
