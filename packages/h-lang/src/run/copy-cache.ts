// Code without calls gives the same commands each time that it runs. A record notes when it last ran,
// by a clock that counts commands. If that was within this read, its commands are still in the buffer.
import { LAST_RUN, LENGTH } from './memory.js';

/** Below this, a loop copies faster than a call of `copyWithin`. */
const SHORT_COPY = 24;

/**
 * `clock` is the time at which the read began, and `room` the commands that it may still give. Its
 * last command is never copied, so that the stack is right when it ends.
 */
export function isInBuffer(heap: Int32Array, code: number, clock: number, room: number): boolean {
  if (heap[code + LAST_RUN] < clock) return false;
  const length = heap[code + LENGTH];
  return length >= 0 && length < room;
}

/** Copies the commands of code that is in the buffer to `out[count]`, and gives their number. */
export function copyLastRun(
  heap: Int32Array,
  code: number,
  clock: number,
  out: Uint8Array,
  count: number,
): number {
  const length = heap[code + LENGTH];
  let from = heap[code + LAST_RUN] - clock;
  if (length > SHORT_COPY) out.copyWithin(count, from, from + length);
  else for (const end = count + length; count < end;) out[count++] = out[from++];
  return length;
}
