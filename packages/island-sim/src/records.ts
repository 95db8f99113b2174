import { isRecord } from './arguments.js';

/** A record with the same keys, and what `change` makes of each value. */
export function mapValues<From, To>(
  record: Readonly<Record<string, From>>,
  change: (value: From, key: string) => To,
): Record<string, To> {
  return Object.fromEntries(
    Object.entries(record).map(([key, value]) => [key, change(value, key)]),
  );
}

/** Makes plain objects and lists read-only at every depth. */
export function freeze<T>(value: T): T {
  if (isRecord(value) || Array.isArray(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}

export function sum(numbers: Iterable<number>): number {
  let total = 0;
  for (const number of numbers) total += number;
  return total;
}
