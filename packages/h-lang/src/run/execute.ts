// The machine's loop, with a case for each opcode. The hot registers stay in local variables.
import {
  BURN,
  CALL,
  ENTER,
  MOVE,
  OPERAND_SHIFT,
  OPCODE_MASK,
  RETURN,
  RUN,
  TAIL,
  TRAP,
} from './bytecode.js';
import { copyLastRun, isInBuffer } from './copy-cache.js';
import { EMPTY, ENTRY, LAST_RUN, OVERFLOW, SKIPPED, SLOTS } from './memory.js';
import type { Run } from './state.js';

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
  const { bytecode, memory, meter, hoj, clock } = run;
  let { address, record, height } = run;
  let { heap, stack } = memory;
  const { sites } = bytecode;
  const wanted = out.length;
  let allowed = meter.startRead(wanted);
  let count = 0;

  let instruction = (passTrap ? bytecode.instructions : instructions)[address++];
  running: for (; ; instruction = instructions[address++]) {
    // Commands come in rows, and are faster in a small loop of their own. A read's last is left to MOVE.
    while ((instruction & OPCODE_MASK) === MOVE && count + 1 < allowed) {
      out[count++] = instruction >> OPERAND_SHIFT;
      instruction = instructions[address++];
    }
    const operand = instruction >> OPERAND_SHIFT;
    // A case that breaks has chosen a block to enter, and the record to run it with.
    let entry = operand;
    let target = EMPTY;

    switch (instruction & OPCODE_MASK) {
      case MOVE:
        if (count >= allowed) {
          run.status = 'truncated';
          break running;
        }
        out[count++] = operand;
        if (count === wanted) break running;
        continue;

      case RUN:
        target = heap[record + SLOTS + operand];
        if (target === EMPTY) continue;
        if (isInBuffer(heap, target, clock, allowed - count)) {
          count += copyLastRun(heap, target, clock, out, count);
          continue;
        }
        heap[target + LAST_RUN] = clock + count;
        entry = heap[target + ENTRY];
        break;

      case RETURN:
        if (height === 0) {
          run.status = 'finished';
          break running;
        }
        record = stack[--height];
        address = stack[--height];
        continue;

      case ENTER:
        if (
          !meter.payForCall(count, height, 0) ||
          (hoj !== undefined && !hoj.countEntry(entry, count))
        ) {
          run.status = meter.shortage(count);
          break running;
        }
        allowed = meter.countCall();
        break;

      case CALL: {
        const site = sites[operand];
        if (!meter.payForCall(count, height, site.extraFuel)) {
          run.status = meter.shortage(count);
          break running;
        }
        if (memory.top > memory.limit) {
          record = memory.collect(record, height, meter.maxWords);
          heap = memory.heap;
          if (memory.top + height > meter.maxWords) {
            run.status = 'exhausted';
            break running;
          }
        }
        if (site.counter < 0) target = memory.bind(site, record, meter.maxNumber);
        else target = memory.bindCounter(site, record, meter.maxNumber);
        if (hoj !== undefined) {
          target = hoj.countCall(operand, heap, record, target, count);
          allowed = meter.allowed;
        }
        if (target === SKIPPED) continue;
        if (target < 0) {
          run.status = target === OVERFLOW ? 'overflow' : 'exhausted';
          break running;
        }
        allowed = meter.countCall();
        entry = site.callee.entry;
        break;
      }

      case BURN:
        if (meter.payForCall(count, height, operand)) continue;
        run.status = meter.shortage(count);
        break running;

      case TRAP:
        address--;
        break running;
    }

    if ((instruction & TAIL) === 0) {
      if (height === stack.length) stack = memory.growStack();
      stack[height++] = address;
      stack[height++] = record;
    }
    address = entry;
    record = target;
  }

  meter.endRead(count);
  run.atCall = false;
  run.address = address;
  run.record = record;
  run.height = height;
  run.clock += count;
  return count;
}
