import { isRecord } from './arguments.js';

/** Makes plain objects and lists read-only at every depth. */
export function freeze<T>(value: T): T {
  if (isRecord(value) || Array.isArray(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
