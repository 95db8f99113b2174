import type { Program } from '../check/program.js';
import type { Command, CommandOf, Span } from '../syntax/tree.js';
import { assert, checkCount, checkOptions, has } from '../validate.js';
import { describeFrame } from './frames.js';
import { execute } from './execute.js';
import { MACHINE_OPTIONS, startRun, type Run } from './state.js';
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
    return this.#run.status;
  }

  get steps(): number {
    return this.#run.meter.steps;
  }

  get calls(): number {
    return this.#run.meter.calls;
  }

  get atBreakpoint(): boolean {
    return this.#run.atBreakpoint;
  }

  get depth(): number {
    return this.#run.depth;
  }

  get span(): Span | null {
    return this.depth > 0 ? this.#run.bytecode.listing[this.#run.placeAt(0).address].span : null;
  }

  stack(maxFrames = 32): Frame[] {
    const length = Math.min(checkCount(maxFrames, 'maxFrames'), this.depth);
    return Array.from({ length }, (_, level) => describeFrame(this.#run, this.#run.placeAt(level)));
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
    const isBuffer = has(buffer, 'subarray') && buffer.length <= MAX_CLOCK;
    assert(isBuffer, 'buffer must be a Uint8Array up to 512 MiB.');
    return buffer.length > 0 ? this.#fill(buffer) : 0;
  }

  #fill(out: Uint8Array): number {
    const run = this.#run;
    run.atBreakpoint = false;
    if (run.status !== 'running') return 0;
    if (run.clock > MAX_CLOCK) {
      run.memory.forgetRuns();
      run.clock = 0;
    }
    // A pause before a call has shown that call's breakpoint already.
    const count = execute(run, out, run.instructions, run.atCall);
    return count === out.length ? count : count + this.#passBreakpoint(out, count);
  }

  /** A read that fell short of a run's end has met a breakpoint, and gives one more command. */
  #passBreakpoint(out: Uint8Array, count: number): number {
    const run = this.#run;
    if (run.status !== 'running') return 0;
    run.atBreakpoint = true;
    return execute(run, out.subarray(count, count + 1), run.bytecode.instructions, false);
  }
}

/** Starts a run of a program. Source is compiled first, which throws an `HError` if it is invalid. */
export function createMachine<C extends string = Command, Letters extends string = C>(
  program: Program<C> | string | Uint8Array,
  options: MachineOptions<Letters> = {},
): Machine<CommandOf<Letters>> {
  checkOptions(options, MACHINE_OPTIONS);
  return new StackMachine(startRun(program, options));
}
