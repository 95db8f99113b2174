// The machine's loop. It is one function so that its registers can stay in local variables.
//
// What it reads before the loop must keep its shape. If V8 drops the compiled function over that, Node 20
// can go on using its separate code for the loop and never compile the rest again, and single steps
// then take eight times as long.
import {
  CALL,
  CALLS_PER_COMMAND,
  ENTER,
  MOVE,
  OPERATION_BITS,
  OPERATION_MASK,
  RETURN,
  RUN,
  TRAP,
} from './bytecode.js';
import { EMPTY, ENTRY, LAST_RUN, LENGTH, OVERFLOW, SKIPPED, SLOTS } from './memory.js';
import type { Run } from './state.js';
import type { Status } from './types.js';

/** Below this, a loop copies faster than a call of `copyWithin`. */
const SHORT_COPY = 24;

/**
 * Runs until `out` is full, the run ends, or the next instruction is a TRAP. Gives the number of
 * commands written. With `passTrap`, it starts with the instruction that lies under the first trap.
 */
export function execute(
  run: Run,
  out: Uint8Array,
  instructions: Int32Array,
  passTrap: boolean,
): number {
  const { registers, memory, limits } = run;
  const { sites } = run.bytecode;
  const { maxCommands, countCalls, maxSilentCalls, maxWords, maxNumber } = run.budgets;
  const { clock } = registers;
  let { address, record, height, debt, calls } = registers;
  let { heap, stack } = memory;
  let allowed = maxCommands - registers.steps - (countCalls ? calls + registers.skips : 0);
  const wanted = out.length;
  let count = 0;
  /** The commands up to here have been set off against `debt`. */
  let paid = 0;
  let status: Status = 'running';

  let instruction = passTrap ? run.bytecode.instructions[address++] : instructions[address++];
  running: for (; ; instruction = instructions[address++]) {
    // Commands come in rows, and are faster in a small loop of their own.
    while ((instruction & OPERATION_MASK) === MOVE) {
      if (count >= allowed) {
        status = 'truncated';
        break running;
      }
      out[count++] = instruction >> OPERATION_BITS;
      if (count === wanted) break running;
      instruction = instructions[address++];
    }

    const operation = instruction & OPERATION_MASK;
    const operand = instruction >> OPERATION_BITS;
    let entry: number;
    let target: number;

    if (operation === RUN) {
      target = heap[record + SLOTS + operand];
      if (target === EMPTY) continue;
      // Code without calls gives the same commands each time. If they are in this buffer already,
      // copy them. The last command is never copied, so that the stack is right when we stop.
      const length = heap[target + LENGTH];
      let from = heap[target + LAST_RUN] - clock;
      if (from >= 0 && length >= 0 && count + length < wanted && count + length <= allowed) {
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
    } else if (operation === TRAP) {
      address--;
      break;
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
        if (limits !== undefined) {
          target = limits.countCall(run, site, record, target, registers.steps + count);
          if (target === SKIPPED) allowed--;
        }
        if (target < 0) {
          if (target === SKIPPED) continue;
          status = target === OVERFLOW ? 'overflow' : 'exhausted';
          break;
        }
        entry = site.callee.entry;
      } else {
        // CHARGE
        debt += CALLS_PER_COMMAND - 1;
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

  registers.status = status;
  registers.atCall = false;
  registers.steps += count;
  registers.calls = calls;
  registers.address = address;
  registers.record = record;
  registers.height = height;
  registers.debt = Math.max(0, debt - (count - paid) * CALLS_PER_COMMAND);
  registers.clock += count;
  return count;
}
