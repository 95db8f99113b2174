import type { Node } from '../engine/node.js';

/** About 200 MB. Forgetting costs time, and never changes a result. */
const MAX_REMEMBERED = 1_000_000;

/** A call with many more arguments could overflow the stack. */
const MAX_ARGUMENTS = 10_000;

/** What searches have learnt, under keys from `keyOf`. */
export type Memory = Map<string, number>;

/** The key holds the set of candidates itself, so no set can be mistaken for another. */
export function keyOf(topic: string, depth: number, { space, secrets }: Node): string {
  // Where each code fits one character, the key is shorter and much quicker to make.
  const isCompact = space.size <= 2 ** 16 && secrets.length <= MAX_ARGUMENTS;
  if (isCompact) return topic + String.fromCharCode(depth, ...secrets);
  return `${depth} ${topic} ${secrets.join()}`;
}

export function remember(memory: Memory, key: string, value: number): void {
  if (memory.size >= MAX_REMEMBERED) memory.clear();
  memory.set(key, value);
}
