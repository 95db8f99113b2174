// A machine's stack and heap. Both are Int32Arrays, with a copying collector of our own, and not
// JavaScript objects: that way a growing argument takes 16 bytes a round, the memory in use is known
// exactly, and a machine is cloned by copying two arrays.
//
// The stack holds pairs: where to return to, and the record to return with. A record is
//   ENTRY     the address of its block; once moved by the collector, ~(its new place)
//   LENGTH    how many commands it gives, or a negative number if that is not known without running
//             it: OPAQUE or, where text is counted, minus the length of its text
//   LAST_RUN  the machine's clock when it last started to run
//   SLOTS…    one for each parameter: a number n as -n (n is at least 1), or the place of a record
import type { ArgumentPlan, CallSite, Listing } from './bytecode.js';

export const ENTRY = 0;
export const LENGTH = 1;
export const LAST_RUN = 2;
export const SLOTS = 3;
export const FRAME_WORDS = 2;

/** In place of the length of code whose commands cannot be counted without running it. */
export const OPAQUE = -1;
export const NEVER = -1;
/** The record at place 0 is the empty code, and the frame of every block that has no parameters. */
export const EMPTY = 0;
/** What `bind` gives in place of a record. */
export const SKIPPED = -1;
export const OVERFLOW = -2;
/** What HOJ's counting may give too. */
export const EXHAUSTED = -3;

/** The words that one call can take: its frame, and 26 pieces of code that capture 26 slots each. */
export const LARGEST_CALL = 27 * (SLOTS + 26);
/** The words that may be taken between two collections, however little is live. */
export const MIN_ROOM = 2048;
/** A heap near `maxMemory` may pass it by a quarter, so that collections do not come ever closer. */
export const MAX_OVERSHOOT = 1.25;
/**
 * A heap of more words than this grows in a few long strides, for each large array that is made can
 * set off a full collection of JavaScript's own heap. Pages take no memory until they are written.
 */
const LARGE_HEAP = 2 ** 20;
const LARGE_GROWTH = 16;
/** Code of this many commands is OPAQUE, so that a length fits a word. */
export const MAX_LENGTH = 2 ** 30;

export class Memory {
  stack = new Int32Array(16);
  heap = new Int32Array(MIN_ROOM + LARGEST_CALL);
  /** The first free word of the heap. */
  top = SLOTS;
  /** Collect when `top` passes this. There is room for one call beyond it. */
  limit = MIN_ROOM;
  #spare = new Int32Array();
  readonly #listing: readonly Listing[];

  constructor(listing: readonly Listing[]) {
    this.#listing = listing;
  }

  clone(): Memory {
    const { stack, heap, top, limit } = this;
    const copy = { stack: stack.slice(), heap: heap.slice(0, limit + LARGEST_CALL), top, limit };
    return Object.assign(new Memory(this.#listing), copy);
  }

  growStack(): Int32Array<ArrayBuffer> {
    const stack = new Int32Array(this.stack.length * 2);
    stack.set(this.stack);
    this.stack = stack;
    return stack;
  }

  /** Works out a call's arguments from the caller's record, and gives the callee's. */
  bind({ callee, args }: CallSite, caller: number, maxNumber: number): number {
    const { heap, top: frame } = this;
    let overflows = false;
    this.top = frame + SLOTS + args.length;
    for (let index = 0; index < args.length; index++) {
      const argument = args[index];
      const { kind, slots, weights } = argument;
      let value;
      if (kind === 'parameter') value = heap[caller + SLOTS + slots[0]];
      else if (kind === 'code') value = this.#capture(argument, caller);
      else {
        let sum = argument.base;
        // A slot holds a number negated.
        for (let i = 0; i < slots.length; i++) sum -= weights[i] * heap[caller + SLOTS + slots[i]];
        if (sum <= 0) {
          this.top = frame;
          return SKIPPED;
        }
        // A later argument may yet skip the call.
        overflows ||= sum > maxNumber;
        value = -sum;
      }
      heap[frame + SLOTS + index] = value;
    }
    heap[frame + ENTRY] = callee.entry;
    return overflows ? OVERFLOW : frame;
  }

  /** The same as `bind` for a site that has a `counter`, which is the usual recursion. It is a third faster. */
  bindCounter({ callee, counter, stride }: CallSite, caller: number, maxNumber: number): number {
    const { heap, top: frame } = this;
    const sum = stride - heap[caller + SLOTS + counter];
    if (sum <= 0) return SKIPPED;
    if (sum > maxNumber) return OVERFLOW;
    heap[frame + ENTRY] = callee.entry;
    heap[frame + SLOTS] = -sum;
    this.top = frame + SLOTS + 1;
    return frame;
  }

  /** Makes the record of a code argument. */
  #capture({ slots, weights, base, entry }: ArgumentPlan, caller: number): number {
    const { heap, top: record } = this;
    let length = base;
    let parts = 0;
    let lastPart = EMPTY;
    for (let i = 0; i < slots.length; i++) {
      const value = heap[caller + SLOTS + slots[i]];
      heap[record + SLOTS + i] = value;
      if (base === OPAQUE || value === EMPTY) continue;
      const partLength = heap[value + LENGTH];
      length += weights[i] * (partLength < 0 ? MAX_LENGTH : partLength);
      parts += weights[i];
      lastPart = value;
    }
    // Code that only wraps one other piece is that piece. Chains of wrappers would cost time and
    // memory without giving a command.
    if (base === 0 && parts <= 1) return lastPart;
    heap[record + ENTRY] = entry;
    heap[record + LENGTH] = length < MAX_LENGTH ? length : OPAQUE;
    heap[record + LAST_RUN] = NEVER;
    this.top += SLOTS + slots.length;
    return record;
  }

  /**
   * Cheney's collection: keeps what the stack below `height` and `current` can reach, and gives
   * the new place of `current`. The next is due when as much again has been taken, or soon after
   * `maxWords`.
   */
  collect(current: number, height: number, maxWords: number): number {
    const { stack, heap: from } = this;
    const limitFor = (live: number): number =>
      Math.min(2 * live + height, Math.floor(maxWords * MAX_OVERSHOOT)) + MIN_ROOM;
    const size = Math.max(this.top, limitFor(this.top)) + LARGEST_CALL;
    const roomy = size > LARGE_HEAP ? Math.max(size, limitFor(size * LARGE_GROWTH)) : size;
    const to = this.#spare.length >= size ? this.#spare : new Int32Array(roomy + MIN_ROOM);
    let top = SLOTS;
    const move = (record: number): number => {
      if (record <= EMPTY) return record;
      const entry = from[record + ENTRY];
      if (entry < 0) return ~entry;
      const place = top;
      const words = this.#sizeOf(entry);
      for (let word = 0; word < words; word++) to[top++] = from[record + word];
      from[record + ENTRY] = ~place;
      return place;
    };
    const moved = move(current);
    for (let index = 1; index < height; index += 2) stack[index] = move(stack[index]);
    for (let scan = SLOTS; scan < top;) {
      const end = scan + this.#sizeOf(to[scan + ENTRY]);
      for (scan += SLOTS; scan < end; scan++) to[scan] = move(to[scan]);
    }
    this.#spare = from;
    this.heap = to;
    this.top = top;
    this.limit = limitFor(top);
    return moved;
  }

  /** Marks every record as never run, so that the machine's clock can start again. */
  forgetRuns(): void {
    const { heap, top } = this;
    for (let at = SLOTS; at < top; at += this.#sizeOf(heap[at + ENTRY]))
      heap[at + LAST_RUN] = NEVER;
  }

  #sizeOf(entry: number): number {
    return SLOTS + this.#listing[entry].block.names.length;
  }
}
