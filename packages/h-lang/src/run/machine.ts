import { compile, type Program } from '../check/program.js';
import { checkCount, checkOptions, demand, has, isListOf } from '../validate.js';
import type { Command, Span } from '../syntax/tree.js';
import { budgetsOf, MACHINE_OPTIONS, type Budgets } from './budgets.js';
import { assemble } from './assembler.js';
import {
  CALL,
  CALLS_PER_COMMAND,
  CHARGE,
  ENTER,
  MOVE,
  OPAQUE,
  OPERATION_BITS,
  OPERATION_MASK,
  RETURN,
  RUN,
  type Bytecode,
} from './bytecode.js';
import { describeFrame } from './frames.js';
import { EMPTY, ENTRY, LENGTH, Memory, OVERFLOW, LAST_RUN, SKIPPED, SLOTS } from './memory.js';
import type { Frame, Machine, MachineOptions, Status } from './types.js';

/** Keeps the clock, and a buffer's length on top of it, within 31 bits. */
const MAX_CLOCK = 2 ** 29;
/** Below this, a loop copies faster than a call of `copyWithin`. */
const SHORT_COPY = 24;

/** All that changes in a run, but for its memory. */
interface Registers {
  status: Status;
  steps: number;
  calls: number;
  atBreakpoint: boolean;
  /** The next instruction. */
  address: number;
  /** The record that holds the running block's parameters. */
  record: number;
  /** The words in use on the stack. */
  height: number;
  /** The calls that commands have not paid for. */
  debt: number;
  /** Counts commands, like `steps`, but starts again before it outgrows a word. */
  clock: number;
}

class StackMachine implements Machine {
  readonly #bytecode: Bytecode;
  readonly #budgets: Budgets;
  readonly #memory: Memory;
  readonly #state: Registers;
  readonly #single = new Uint8Array(1);

  constructor(bytecode: Bytecode, budgets: Budgets, memory: Memory, state: Registers) {
    this.#bytecode = bytecode;
    this.#budgets = budgets;
    this.#memory = memory;
    this.#state = state;
  }

  get status(): Status {
    return this.#state.status;
  }

  get steps(): number {
    return this.#state.steps;
  }

  get calls(): number {
    return this.#state.calls;
  }

  get atBreakpoint(): boolean {
    return this.#state.atBreakpoint;
  }

  get depth(): number {
    const { steps, status, height } = this.#state;
    const notStarted = status === 'running' && steps === 0;
    return notStarted || status === 'finished' ? 0 : height / 2 + 1;
  }

  get span(): Span | null {
    return this.depth > 0 ? this.#bytecode.listing[this.#state.address - 1].span : null;
  }

  stack(maxFrames = 32): Frame[] {
    const { stack, heap } = this.#memory;
    const { address, record, height } = this.#state;
    const length = Math.min(checkCount(maxFrames, 'maxFrames'), this.depth);
    return Array.from({ length }, (_, level) => {
      const at = height - 2 * level;
      const [next, frame] = level === 0 ? [address, record] : [stack[at], stack[at + 1]];
      return describeFrame(this.#bytecode.listing, heap, next - 1, frame);
    });
  }

  clone(): Machine {
    return new StackMachine(this.#bytecode, this.#budgets, this.#memory.clone(), {
      ...this.#state,
    });
  }

  *[Symbol.iterator](): Iterator<Command> {
    for (let command = this.step(); command; command = this.step()) yield command;
  }

  step(): Command | undefined {
    return this.#run(this.#single) ? (String.fromCharCode(this.#single[0]) as Command) : undefined;
  }

  read(buffer: Uint8Array): number {
    const fits = has(buffer, 'subarray') && buffer.length <= MAX_CLOCK;
    demand(fits, 'buffer', 'a Uint8Array up to 512 MiB');
    return buffer.length > 0 ? this.#run(buffer) : 0;
  }

  /** The whole interpreter. It is one function so that its registers can stay in local variables. */
  #run(out: Uint8Array): number {
    const state = this.#state;
    state.atBreakpoint = false;
    if (state.status !== 'running') return 0;
    const memory = this.#memory;
    if (state.clock > MAX_CLOCK) {
      memory.forgetRuns();
      state.clock = 0;
    }
    const { instructions, sites } = this.#bytecode;
    const { maxCommands, countCalls, maxSilentCalls, maxWords, maxNumber } = this.#budgets;
    const { clock } = state;
    let { address, record, height, debt, calls } = state;
    let { heap, stack } = memory;
    let allowed = maxCommands - state.steps - (countCalls ? calls : 0);
    let wanted = out.length;
    let count = 0;
    /** The commands up to here have been set off against `debt`. */
    let paid = 0;
    let status: Status = 'running';

    for (;;) {
      const instruction = instructions[address++];
      const operation = instruction & OPERATION_MASK;
      const operand = instruction >> OPERATION_BITS;
      let entry: number;
      let target: number;

      if (operation === MOVE) {
        if (count >= allowed) {
          status = 'truncated';
          break;
        }
        out[count++] = operand;
        if (count === wanted) break;
        continue;
      } else if (operation === RUN) {
        target = heap[record + SLOTS + operand];
        if (target === EMPTY) continue;
        // Code without calls gives the same commands each time. If they are in this buffer already,
        // copy them. The last command is never copied, so that the stack is right when we stop.
        const length = heap[target + LENGTH];
        let from = heap[target + LAST_RUN] - clock;
        if (
          from >= 0 &&
          length !== OPAQUE &&
          count + length < wanted &&
          count + length <= allowed
        ) {
          const end = count + length;
          if (length > SHORT_COPY) out.copyWithin(count, from, from + length);
          else while (count < end) out[count++] = out[from++];
          count = end;
          continue;
        }
        heap[target + LAST_RUN] = clock + count;
        entry = heap[target + ENTRY];
      } else if (operation === RETURN) {
        if (height === 0) {
          status = 'finished';
          break;
        }
        record = stack[--height];
        address = stack[--height];
        continue;
      } else {
        if (count >= allowed) {
          status = 'truncated';
          break;
        }
        debt -= (count - paid) * CALLS_PER_COMMAND;
        paid = count;
        if (debt < 0) debt = 0;
        if (++debt > maxSilentCalls || height > maxWords) {
          status = 'exhausted';
          break;
        }
        if (operation === ENTER) {
          target = EMPTY;
          entry = operand;
        } else if (operation === CALL) {
          if (memory.top > memory.limit) {
            record = memory.collect(record, height, maxWords);
            heap = memory.heap;
            if (memory.top + height > maxWords) {
              status = 'exhausted';
              break;
            }
          }
          const site = sites[operand];
          debt += site.extraDebt;
          target = memory.bind(site, record, maxNumber);
          if (target === SKIPPED) continue;
          if (target === OVERFLOW) {
            status = 'overflow';
            break;
          }
          entry = site.callee.entry;
        } else if (operation === CHARGE) {
          debt += CALLS_PER_COMMAND - 1;
          continue;
        } else {
          state.atBreakpoint = true;
          wanted = count + 1;
          continue;
        }
        if (countCalls) allowed--;
        calls++;
      }

      // Enter the block. In tail position there is nothing to come back to.
      if (instructions[address] !== RETURN) {
        if (height === stack.length) stack = memory.growStack();
        stack[height++] = address;
        stack[height++] = record;
      }
      address = entry;
      record = target;
    }

    state.status = status;
    state.steps += count;
    state.calls = calls;
    state.address = address;
    state.record = record;
    state.height = height;
    state.debt = Math.max(0, debt - (count - paid) * CALLS_PER_COMMAND);
    state.clock += count;
    return count;
  }
}

/** Starts a run of a program. Source is compiled first, which throws an `HError` if it is invalid. */
export function createMachine(
  program: Program | string | Uint8Array,
  options: MachineOptions = {},
): Machine {
  checkOptions(options, MACHINE_OPTIONS);
  const { dialect, counting, breakpoints = [] } = options;
  demand(isListOf(breakpoints, 'end'), 'breakpoints', 'an array of spans');
  const bytecode = assemble(compile(program, { dialect, counting }).tree, breakpoints);
  return new StackMachine(bytecode, budgetsOf(options), new Memory(bytecode.listing), {
    status: 'running',
    steps: 0,
    calls: 0,
    atBreakpoint: false,
    address: bytecode.entry,
    record: EMPTY,
    height: 0,
    debt: 0,
    clock: 0,
  });
}
