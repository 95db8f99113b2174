// Turns the machine's records back into text, for debuggers.
import { print } from '../syntax/printer.js';
import type { Listing } from './bytecode.js';
import { EMPTY, ENTRY, SLOTS } from './memory.js';
import type { Place, Run } from './state.js';
import type { Binding, Frame } from './types.js';

export const MAX_TEXT = 60;
/** An argument may be millions of records deep. This much of their source is written out. */
const MAX_SOURCE = 600;

/** What a slot holds, as a `Binding` shows it. */
function describeValue(
  listing: readonly Listing[],
  heap: Int32Array,
  value: number,
): Binding['value'] {
  if (value < 0) return -value;
  let sourceWritten = 0;
  function write(part: number): string {
    if (part < 0) return String(-part);
    if (part === EMPTY) return '';
    if (sourceWritten > MAX_SOURCE) return '…';
    const { code, names } = listing[heap[part + ENTRY]].block;
    sourceWritten += code.span.end - code.span.start;
    return print(code, (name) => write(heap[part + SLOTS + names.indexOf(name)]));
  }
  const text = write(value).replace(/…+/g, '…');
  return text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text;
}

export function describeFrame({ bytecode, memory }: Run, { address, record }: Place): Frame {
  const { span, block } = bytecode.listing[address];
  const { kind, procedure, names } = block;
  const args = names.map((name, slot) => ({
    name,
    value: describeValue(bytecode.listing, memory.heap, memory.heap[record + SLOTS + slot]),
  }));
  return { kind, procedure, span, args };
}
