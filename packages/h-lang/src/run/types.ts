import type { ParseOptions } from '../check/options.js';
import type { Command, Span } from '../syntax/tree.js';

/**
 * `running`: more may come. `finished`: the program ended. `truncated`: it reached
 * `maxCommands` with a command or a call still to come. `overflow`: an argument passed `maxNumber`.
 * `exhausted`: it ran out of `maxSilentCalls` or `maxMemory`.
 */
export type Status = 'running' | 'finished' | 'truncated' | 'overflow' | 'exhausted';

/** How to run a program. Budgets count work and never time, so a run is the same on every device. */
export interface MachineOptions<Letters extends string = 'slr'> extends ParseOptions<Letters> {
  /** The most commands to give. Default: no limit. */
  readonly maxCommands?: number;
  /** Whether calls, skipped ones aside, count towards `maxCommands` too. Default false. */
  readonly countCalls?: boolean;
  /** Pass `hojLimits` to stop a run where Herbert Online Judge would. Default: none. */
  readonly limits?: 'hoj';
  /** How far calls may run ahead of commands, where a command pays for 32. Default 5,000,000. */
  readonly maxSilentCalls?: number;
  /** Bytes of stack and live arguments. Default 64 MiB, at most 1 GiB. */
  readonly maxMemory?: number;
  /** The largest numeric argument. Default 255. `Infinity` lifts it to the most, 2,147,483,647. */
  readonly maxNumber?: number;
  /** `read` pauses after the first command that follows the start of a statement in these spans. */
  readonly breakpoints?: readonly Span[];
}

/** What a parameter holds. */
export interface Binding {
  readonly name: string;
  /** A number, or code with its own parameters filled in and cut off with `…` when long. */
  readonly value: number | string;
  /**
   * From a debugger, if `value` is cut off: the characters of the whole code. Left out past 2^53,
   * and for code with calls in it that was built from over 2,000 arguments.
   */
  readonly length?: number;
}

/** One entry of the call stack. */
export interface Frame {
  /** What runs here: the main line, a procedure's body, or code that was passed as an argument. */
  readonly kind: 'main' | 'procedure' | 'argument';
  /** The procedure in whose line that code is written; null for the main line. */
  readonly procedure: string | null;
  /** The statement that the frame is at. */
  readonly span: Span;
  /** All of a procedure's parameters; for an argument, those that it mentions. */
  readonly args: readonly Binding[];
}

/**
 * One run of a program. Iterating, `step` and `read` all draw on the same stream of commands and
 * can be mixed freely. It works only when asked: to pause, stop asking.
 */
export interface Machine<C extends string = Command> extends Iterable<C> {
  /** `running` until a request finds that no command is left. */
  readonly status: Status;
  /** The commands given so far. */
  readonly steps: number;
  /** The calls made so far, skipped ones aside. */
  readonly calls: number;
  /** The last command, the call that is paused at, or the statement that ended the run early. Otherwise null. */
  readonly span: Span | null;
  /** The height of the call stack. A tail call replaces its caller. */
  readonly depth: number;
  /** Whether the last step or read passed a breakpoint. */
  readonly atBreakpoint: boolean;
  /** Runs to the next command. Undefined once the run is over. */
  step(): C | undefined;
  /**
   * Fills a buffer with the ASCII codes of the next commands, and says how many it wrote. They fall
   * short of the buffer only at the run's end or at a breakpoint.
   */
  read(buffer: Uint8Array): number;
  /** The call stack at `span`, innermost first, up to `maxFrames` (default 32). */
  stack(maxFrames?: number): Frame[];
  /** An independent machine at the same point of the run. */
  clone(): Machine<C>;
}
