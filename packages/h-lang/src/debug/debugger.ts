import type { Program } from '../check/program.js';
import { StackMachine } from '../run/machine.js';
import { MACHINE_OPTIONS, startRun, type Run } from '../run/state.js';
import type { Frame, MachineOptions } from '../run/types.js';
import type { Command, CommandOf, Span } from '../syntax/tree.js';
import { checkCount, checkOptions } from '../validate.js';
import { withLengths } from './binding-length.js';
import { describeCall, writePending } from './pending.js';
import { saveRun } from './save.js';
import { stepTo } from './stepper.js';
import type { Debugger, PendingCall, SavedRun } from './types.js';

/** A call may never return, so a debugger's step pauses after this many commands unless told otherwise. */
const COMMANDS_PER_STEP = 10_000;
const MAX_PENDING_LENGTH = 1_000_000;

export class StackDebugger<C extends string> extends StackMachine<C> implements Debugger<C> {
  readonly #run: Run;

  constructor(run: Run) {
    super(run);
    this.#run = run;
  }

  get call(): PendingCall | null {
    return describeCall(this.#run);
  }

  pending(maxLength = 80): string {
    return writePending(this.#run, checkCount(maxLength, 'maxLength', MAX_PENDING_LENGTH));
  }

  save(): SavedRun {
    return saveRun(this.#run);
  }

  setBreakpoints(spans: readonly Span[]): void {
    this.#run.setBreakpoints(spans);
  }

  stepInto(): C[] {
    return stepTo(this.#run, 'into', 1) as C[];
  }

  stepOver(maxCommands = COMMANDS_PER_STEP): C[] {
    return stepTo(this.#run, 'over', maxCommands) as C[];
  }

  stepOut(maxCommands = COMMANDS_PER_STEP): C[] {
    return stepTo(this.#run, 'out', maxCommands) as C[];
  }

  stepToBreakpoint(maxCommands = COMMANDS_PER_STEP): C[] {
    return stepTo(this.#run, 'breakpoint', maxCommands) as C[];
  }

  override stack(maxFrames?: number): Frame[] {
    return super
      .stack(maxFrames)
      .map((frame, level) => withLengths(this.#run, frame, this.#run.placeAt(level).record));
  }

  override clone(): Debugger<C> {
    return new StackDebugger(this.#run.clone());
  }
}

/** Starts a run as `createMachine` does, with a debugger's controls. It reads and steps just as fast. */
export function createDebugger<C extends string = Command, Letters extends string = C>(
  program: Program<C> | string | Uint8Array,
  options: MachineOptions<Letters> = {},
): Debugger<CommandOf<Letters>> {
  checkOptions(options, MACHINE_OPTIONS);
  return new StackDebugger(startRun(program, options));
}
