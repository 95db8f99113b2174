// Turns the machine's records back into text, for debuggers.
import { print } from '../syntax/printer.js';
import type { Listing } from './bytecode.js';
import { EMPTY, ENTRY, SLOTS } from './memory.js';
import type { Frame } from './types.js';

const MAX_TEXT = 60;
/** An argument may be millions of records deep. This much of their source is written out. */
const MAX_SOURCE = 600;

/** The frame that is at the instruction `address`, with its parameters in `record`. */
export function describeFrame(
  listing: readonly Listing[],
  heap: Int32Array,
  address: number,
  record: number,
): Frame {
  const { span, block } = listing[address];
  const { kind, procedure, names } = block;
  const args = names.map((name, slot) => {
    let spent = 0;
    function write(value: number): string {
      if (value <= EMPTY) return value < 0 ? `${-value}` : '';
      if (spent > MAX_SOURCE) return '…';
      const { code, names } = listing[heap[value + ENTRY]].block;
      spent += code.span.end - code.span.start;
      return print(code, (name) => write(heap[value + SLOTS + names.indexOf(name)]));
    }
    const value = heap[record + SLOTS + slot];
    const text = write(value).replace(/…+/g, '…');
    return {
      name,
      value: value < 0 ? -value : text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text,
    };
  });
  return { kind, procedure, span, args };
}
