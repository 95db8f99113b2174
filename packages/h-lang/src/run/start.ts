import { parseOptionsOf } from '../check/options.js';
import { compile, type Program } from '../check/program.js';
import { spanOf, type Span } from '../syntax/tree.js';
import { checkOptions, demand, has, isListOf } from '../validate.js';
import { assemble } from './assembler.js';
import { budgetsOf, MACHINE_OPTIONS } from './budgets.js';
import { TRAP, type Bytecode } from './bytecode.js';
import { Memory } from './memory.js';
import { Run, type Breakpoints, type CallCounter } from './state.js';
import type { MachineOptions } from './types.js';

/** Puts a breakpoint on each statement that starts within one of the spans. */
export function placeBreakpoints(bytecode: Bytecode, spans: readonly Span[]): Breakpoints {
  demand(isListOf(spans, 'end'), 'expected-spans', {});
  if (spans.length === 0) return { spans: [], instructions: bytecode.instructions };
  const instructions = bytecode.instructions.map((instruction, address) => {
    const { statement, span } = bytecode.listing[address];
    const isMarked = spans.some(({ start, end }) => start <= span.start && span.start < end);
    return statement && isMarked ? TRAP : instruction;
  });
  return { spans: spans.map(spanOf), instructions };
}

/** Checks the options, compiles the program, and sets a run up at the start of its main line. */
export function startRun(
  input: Program<string> | string | Uint8Array,
  options: MachineOptions<string>,
): Run {
  checkOptions(options, MACHINE_OPTIONS);
  const program = compile(input, parseOptionsOf(options));
  const budgets = budgetsOf(options);
  const limits = options.limits as CallCounter | undefined;
  demand(limits === undefined || has(limits, 'countCall'), 'expected-limits', {});
  const bytecode = assemble(program.tree, limits !== undefined);
  const memory = new Memory(bytecode.listing);
  const { breakpoints: spans = [] } = options;
  const breakpoints = placeBreakpoints(bytecode, spans);
  const run = new Run(program, bytecode, budgets, limits, memory, breakpoints);
  run.registers.address = bytecode.entry;
  return run;
}
