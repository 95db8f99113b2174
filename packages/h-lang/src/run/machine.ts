import type { Program } from '../check/program.js';
import type { Command, CommandOf, Span } from '../syntax/tree.js';
import { checkCount, demand, has } from '../validate.js';
import { describeFrame } from './frames.js';
import { execute } from './interpreter.js';
import { startRun } from './start.js';
import { depthOf, placeOf, type Run } from './state.js';
import type { Frame, Machine, MachineOptions, Status } from './types.js';

/** Keeps the clock, and a buffer's length on top of it, within 31 bits. */
const MAX_CLOCK = 2 ** 29;

export class StackMachine<C extends string> implements Machine<C> {
  readonly #run: Run;
  readonly #single = new Uint8Array(1);

  constructor(run: Run) {
    this.#run = run;
  }

  get status(): Status {
    return this.#run.registers.status;
  }

  get steps(): number {
    return this.#run.registers.steps;
  }

  get calls(): number {
    return this.#run.registers.calls;
  }

  get atBreakpoint(): boolean {
    return this.#run.registers.atBreakpoint;
  }

  get depth(): number {
    return depthOf(this.#run.registers);
  }

  get span(): Span | null {
    return this.depth > 0 ? this.#run.bytecode.listing[placeOf(this.#run, 0).address].span : null;
  }

  stack(maxFrames = 32): Frame[] {
    const length = Math.min(checkCount(maxFrames, 'maxFrames'), this.depth);
    return Array.from({ length }, (_, level) =>
      describeFrame(this.#run, placeOf(this.#run, level)),
    );
  }

  clone(): Machine<C> {
    return new StackMachine(this.#run.clone());
  }

  *[Symbol.iterator](): Iterator<C> {
    for (;;) {
      const command = this.step();
      if (!command) return;
      yield command;
    }
  }

  step(): C | undefined {
    return this.#fill(this.#single) ? (String.fromCharCode(this.#single[0]) as C) : undefined;
  }

  read(buffer: Uint8Array): number {
    demand(has(buffer, 'subarray') && buffer.length <= MAX_CLOCK, 'expected-buffer', {});
    return buffer.length > 0 ? this.#fill(buffer) : 0;
  }

  #fill(out: Uint8Array): number {
    const run = this.#run;
    const { registers } = run;
    registers.atBreakpoint = false;
    if (registers.status !== 'running') return 0;
    if (registers.clock > MAX_CLOCK) {
      run.memory.forgetRuns();
      registers.clock = 0;
    }
    // A pause before a call has shown that call's breakpoint already.
    const count = execute(run, out, run.breakpoints.instructions, registers.atCall);
    return count === out.length ? count : count + this.#passBreakpoint(out, count);
  }

  /** A read that fell short of a run's end has met a breakpoint, and gives one more command. */
  #passBreakpoint(out: Uint8Array, count: number): number {
    const { registers, bytecode } = this.#run;
    if (registers.status !== 'running') return 0;
    registers.atBreakpoint = true;
    return execute(this.#run, out.subarray(count, count + 1), bytecode.instructions, false);
  }
}

/** Starts a run of a program. Source is compiled first, which throws an `HError` if it is invalid. */
export function createMachine<
  Letters extends string | undefined = never,
  C extends string = Command,
>(
  program: Program<C> | string | Uint8Array,
  options?: MachineOptions<Letters>,
): Machine<CommandOf<Letters, C>>;
/** The same for Herbert's commands. `ReturnType` and `Parameters` see this signature. */
export function createMachine(
  program: Program | string | Uint8Array,
  options?: MachineOptions,
): Machine;
export function createMachine(
  program: Program<string> | string | Uint8Array,
  options: MachineOptions<string> = {},
): Machine<string> {
  return new StackMachine(startRun(program, options));
}
