// How long a piece of code would be with its parameters written in, found without writing it.
import { print } from '../syntax/printer.js';
import { flatten, type Node } from '../syntax/tree.js';
import type { Block, TextForm } from './bytecode.js';
import { LENGTH, SLOTS } from './memory.js';

export function textFormOf(node: Node, names: readonly string[]): TextForm {
  const mentions = names.map(() => 0);
  for (const part of flatten(node)) {
    if (part.kind === 'parameter') mentions[names.indexOf(part.name)]++;
  }
  return { characters: print(node, () => '').length, mentions };
}

/** It relies on the LENGTH of opaque code, which only HOJ's counting and a resumed run fill in. */
export function textLength(
  { characters, mentions }: TextForm,
  heap: Int32Array,
  record: number,
): number {
  let length = characters;
  for (let slot = 0; slot < mentions.length; slot++) {
    const value = heap[record + SLOTS + slot];
    length += mentions[slot] * (value < 0 ? digitsOf(-value) : Math.abs(heap[value + LENGTH]));
  }
  return length;
}

export function blockForm(block: Block): TextForm {
  return (block.textForm ??= textFormOf(block.code, block.names));
}

function digitsOf(number: number): number {
  if (number < 100) return number < 10 ? 1 : 2;
  return number < 1000 ? 3 : String(number).length;
}
