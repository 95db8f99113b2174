import { isRecord } from '../arguments.js';
import { quote } from '../error.js';
import { LIMITS } from '../limits.js';
import type { Animal, PlainData } from '../model/animal.js';

/** Throws at anything that JSON would drop or change, since workers would then disagree. */
export function checkState(value: unknown, path = 'state', depth = 0): void {
  if (value === null || typeof value === 'string' || typeof value === 'boolean') return;
  if (typeof value === 'number' && Number.isFinite(value)) return;
  if (depth === LIMITS.stateDepth) {
    throw new TypeError(`state is nested deeper than ${depth} levels, or refers to itself`);
  }
  if (Array.isArray(value)) {
    for (let i = 0; i < value.length; i++) checkState(value[i], `${path}[${i}]`, depth + 1);
  } else if (isRecord(value)) {
    for (const key of Object.keys(value)) checkState(value[key], `${path}.${key}`, depth + 1);
  } else {
    const found = typeof value === 'object' ? 'an instance of a class' : quote(value);
    throw new TypeError(`${path} must be plain data that JSON can hold, not ${found}`);
  }
}

/**
 * Gives an animal a state that it shares with nobody. Two animals would go on sharing one object
 * until either crossed to another worker, and the run would then depend on the workers.
 */
export function detachState(animal: Animal): void {
  if (typeof animal.state !== 'object') return;
  checkState(animal.state);
  animal.state = JSON.parse(JSON.stringify(animal.state)) as PlainData;
}
