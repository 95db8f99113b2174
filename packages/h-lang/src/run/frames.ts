// Turns the machine's records back into text, for debuggers.
import type { Argument, Statement } from '../syntax/tree.js';
import { foldSum, type Block, type Bytecode } from './bytecode.js';
import { EMPTY, ENTRY, SLOTS } from './memory.js';
import type { Frame } from './types.js';

const MAX_TEXT = 60;
/** An argument such as `Xs` may be millions of records deep before its first command. */
const MAX_VISITS = 20_000;

/** Writes out what a slot holds. It keeps a list of what is left to write, where recursion would overflow. */
function describeValue(blocks: readonly Block[], heap: Int32Array, value: number): number | string {
  if (value < 0) return -value;
  const pending: [node: Statement | Argument | string, record: number][] = [];
  let text = '';

  function open(slot: number): void {
    if (slot < 0) text += String(-slot);
    else if (slot !== EMPTY) pending.push([blocks[heap[slot + ENTRY]].code, slot]);
  }

  open(value);
  for (let visits = 0, next; (next = pending.pop()); visits++) {
    if (text.length >= MAX_TEXT || visits > MAX_VISITS) return `${text}…`;
    const [node, record] = next;
    const { names } = blocks[heap[record + ENTRY]];
    let parts: readonly (typeof node)[] = [];
    if (typeof node === 'string') text += node;
    else if (node.kind === 'move') text += node.command;
    else if (node.kind === 'parameter') open(heap[record + SLOTS + names.indexOf(node.name)]);
    else if (node.kind === 'code') parts = node.body;
    else if (node.kind === 'sum') {
      const [base, weights] = foldSum(node, names);
      text += String(
        weights.reduce((sum, weight, slot) => sum - weight * heap[record + SLOTS + slot], base),
      );
    } else {
      text += node.name;
      if (node.args.length > 0)
        parts = [...node.args.flatMap((arg, i) => [i > 0 ? ',' : '(', arg]), ')'];
    }
    for (const part of parts.toReversed()) pending.push([part, record]);
    visits += parts.length;
  }
  return text;
}

/** The frame that is at the instruction `address`, with its parameters in `record`. */
export function describeFrame(
  { blocks, spans }: Bytecode,
  heap: Int32Array,
  address: number,
  record: number,
): Frame {
  const { kind, procedure, names } = blocks[address];
  const args = names.map((name, slot) => ({
    name,
    value: describeValue(blocks, heap, heap[record + SLOTS + slot]),
  }));
  return { kind, procedure, span: spans[address], args };
}
