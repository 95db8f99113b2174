import { PARSE_OPTIONS } from '../check/options.js';
import { toProgram, type Program } from '../check/program.js';
import { spanOf, type Span } from '../syntax/tree.js';
import { assert, isListOf } from '../validate.js';
import { assemble } from './assembler.js';
import { TRAP, type Bytecode } from './bytecode.js';
import { HojCounter } from './hoj-limits.js';
import { EMPTY, FRAME_WORDS, Memory } from './memory.js';
import { Meter } from './meter.js';
import type { MachineOptions, Status } from './types.js';

export const MACHINE_OPTIONS = [
  ...PARSE_OPTIONS,
  'maxCommands',
  'countCalls',
  'limits',
  'maxSilentCalls',
  'maxMemory',
  'maxNumber',
  'breakpoints',
];

/** A frame: the address of the statement that it is at, and the record of its parameters. */
export interface Place {
  readonly address: number;
  readonly record: number;
}

/** One run of a program. Its parts are classes, not literals, so that V8 meets one shape of each. */
export class Run {
  status: Status = 'running';
  atBreakpoint = false;
  /** Whether a debugger has paused the run before the call at `address`. */
  atCall = false;
  /** The next instruction. */
  address: number;
  /** The record that holds the running block's parameters. */
  record = EMPTY;
  /** The words in use on the stack. */
  height = 0;
  /** Counts commands for the copy cache, and starts again before it outgrows a word. */
  clock = 0;
  breakpoints: readonly Span[] = [];
  /** The program's instructions, with a TRAP in place of each that has a breakpoint. */
  instructions: Int32Array;
  readonly hoj: HojCounter | undefined;

  constructor(
    readonly program: Program<string>,
    readonly bytecode: Bytecode,
    readonly memory: Memory,
    readonly meter: Meter,
    isHoj: boolean,
  ) {
    this.address = bytecode.entry;
    this.instructions = bytecode.instructions;
    this.hoj = isHoj ? new HojCounter(bytecode, meter) : undefined;
  }

  get depth(): number {
    const notStarted = this.status === 'running' && this.meter.steps === 0 && !this.atCall;
    return notStarted || this.status === 'finished' ? 0 : this.height / FRAME_WORDS + 1;
  }

  /** The frame that is `level` below the top of the stack. */
  placeAt(level: number): Place {
    const { address, record, height, atCall, memory } = this;
    if (level === 0) return { address: atCall ? address : address - 1, record };
    const at = height - FRAME_WORDS * level;
    return { address: memory.stack[at] - 1, record: memory.stack[at + 1] };
  }

  /** Puts a breakpoint on each statement that starts within one of the spans. */
  setBreakpoints(spans: readonly Span[]): void {
    assert(isListOf(spans, 'end'), 'breakpoints must be an array of spans.');
    const { instructions, listing } = this.bytecode;
    this.breakpoints = spans.map(spanOf);
    this.instructions = instructions;
    if (spans.length === 0) return;
    this.instructions = instructions.map((instruction, address) => {
      const { statement, span } = listing[address];
      const isMarked = spans.some(({ start, end }) => start <= span.start && span.start < end);
      return statement && isMarked ? TRAP : instruction;
    });
  }

  clone(): Run {
    const memory = this.memory.clone();
    const meter = Object.assign(new Meter({}), this.meter);
    const copy = new Run(this.program, this.bytecode, memory, meter, this.hoj !== undefined);
    const hoj = copy.hoj && Object.assign(copy.hoj, this.hoj);
    return Object.assign(copy, this, { memory, meter, hoj });
  }
}

/** Compiles a program, and sets a run up at the start of its main line. */
export function startRun(
  input: Program<string> | string | Uint8Array,
  options: MachineOptions<string>,
): Run {
  const program = toProgram(input, options);
  const bytecode = assemble(program.tree);
  const memory = new Memory(bytecode.listing);
  const run = new Run(program, bytecode, memory, new Meter(options), options.limits === 'hoj');
  if (options.breakpoints !== undefined) run.setBreakpoints(options.breakpoints);
  return run;
}
