import { isRecord } from './arguments.js';

/** Makes a plain object read-only at every depth. */
export function freeze<T>(value: T): T {
  if (isRecord(value)) Object.values(Object.freeze(value)).forEach(freeze);
  return value;
}
