import type { Program } from '../check/program.js';
import { assert, checkCount, checkOptions } from '../validate.js';
import { MACHINE_OPTIONS, startRun } from '../run/state.js';
import type { MachineOptions, Status } from '../run/types.js';
import { StackDebugger } from './debugger.js';
import type { Debugger } from './types.js';

const MOST_LINES = 10_000;
const MOST_WIDTH = 1000;
const LEAST_WIDTH = 10;
/** Commands are taken one at a time here, so this many take about a second. */
const MOST_COMMANDS = 10_000_000;

/** How much of a rewriting to show. `maxCommands` is 10,000 by default, and at most 10,000,000. */
export interface RewritingOptions extends Omit<MachineOptions<string>, 'breakpoints'> {
  /** Default 100, at most 10,000. */
  readonly maxLines?: number;
  /** The characters of a line, from 10 to 1,000. Default 80. */
  readonly maxWidth?: number;
}

/** A run, as one would work it out by hand. */
export interface Rewriting {
  /** The main line, and then the same with its first call replaced by that call's body, and so on. */
  readonly lines: readonly string[];
  /** Why there are no more. `truncated` stands for `maxLines` too. */
  readonly status: Exclude<Status, 'running'>;
}

/** A long line loses its oldest commands and its far end, and keeps the call between them. */
function lineOf(given: string, machine: Debugger<string>, width: number): string {
  const pending = machine.pending(Math.max(width - given.length, Math.ceil(width / 2)));
  const room = width - pending.length;
  if (given.length <= room) return given + pending;
  return `…${given.slice(given.length - room + 1)}${pending}`;
}

/** Shows a run as rewriting, a call a line: `g(2)`, `sslg(1)`, `sslsslg(0)`, `sslssl`. */
export function traceRewriting(
  program: Program<string> | string,
  options: RewritingOptions = {},
): Rewriting {
  checkOptions(options, [...MACHINE_OPTIONS, 'maxLines', 'maxWidth']);
  const { maxLines = 100, maxWidth = 80, maxCommands = 10_000 } = options;
  checkCount(maxLines, 'maxLines', MOST_LINES);
  checkCount(maxWidth, 'maxWidth', MOST_WIDTH);
  assert(maxWidth >= LEAST_WIDTH, `maxWidth must be at least ${LEAST_WIDTH}.`);
  checkCount(maxCommands, 'maxCommands', MOST_COMMANDS);
  const machine = new StackDebugger(startRun(program, { ...options, maxCommands }));

  const lines: string[] = [];
  /** The latest commands: at least one more than a line can show, if there are that many. */
  let given = '';
  for (;;) {
    given += machine.stepInto().join('');
    if (given.length > 2 * maxWidth) given = given.slice(-maxWidth - 1);
    const { status, call } = machine;
    if (status === 'running' && !call) continue;
    const line = lineOf(given, machine, maxWidth);
    // A run that stops at a call has shown that line already.
    if (call || status === 'finished' || line !== lines.at(-1)) {
      if (lines.length === maxLines) return { lines, status: 'truncated' };
      lines.push(line);
    }
    if (status !== 'running') return { lines, status };
  }
}
