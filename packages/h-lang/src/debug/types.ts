import type { Binding, Machine, MachineOptions } from '../run/types.js';
import type { Command, Span } from '../syntax/tree.js';

/** A call that is about to be made. */
export interface PendingCall {
  readonly procedure: string;
  /** What its parameters will hold. */
  readonly args: readonly Binding[];
  /** Whether a number among them is 0 or less, so that its body will not run. */
  readonly skipped: boolean;
}

/** A paused run, as plain data for JSON. Its other fields are for `restoreDebugger` alone. */
export interface SavedRun {
  readonly format: 'h-run';
  readonly version: 1;
  readonly source: string;
  readonly options: Required<Omit<MachineOptions<string>, 'breakpoints' | 'limits'>> & {
    readonly limits: 'hoj' | null;
  };
  readonly breakpoints: readonly Span[];
  /** @internal */
  readonly state: Readonly<Record<string, string | number | boolean>>;
  /** @internal */
  readonly records: readonly number[];
  /** @internal */
  readonly frames: readonly number[];
  /** @internal */
  readonly checksum: number;
}

/**
 * A machine with a debugger's controls. Each of its steps pauses just after a command or just before
 * a call, skipped or not, and gives the commands on the way, which the host is to obey. A breakpoint
 * ends a step early, and so does its `maxCommands` (default 10,000), for a call may never return.
 */
export interface Debugger<C extends string = Command> extends Machine<C> {
  /** The call before which the run is paused. Otherwise null. */
  readonly call: PendingCall | null;
  /** Runs to the next command or call. */
  stepInto(): C[];
  /** As `stepInto`, but a call that is paused at runs to its end first. */
  stepOver(maxCommands?: number): C[];
  /** Runs to the first command or call after the end of the innermost frame. */
  stepOut(maxCommands?: number): C[];
  /** Runs to the next breakpoint. Unlike `read`, it stops before a call that has one. */
  stepToBreakpoint(maxCommands?: number): C[];
  /** Replaces the breakpoints: the statements that start within these spans. */
  setBreakpoints(spans: readonly Span[]): void;
  /** What is left to run, as H with the values written in, cut with `…` to `maxLength` (default 80). */
  pending(maxLength?: number): string;
  /** The whole run as plain data, for `restoreDebugger`. */
  save(): SavedRun;
  clone(): Debugger<C>;
}
