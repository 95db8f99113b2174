// Types promise nothing about callers in plain JavaScript, or about data that was stored.
import { invalid, quote, type BullsError, type BullsErrorCode } from './error.js';

/** The error for an argument or a field that is not what is `expected`. */
export function wrongType(
  name: string,
  expected: string,
  value: unknown,
  code?: BullsErrorCode,
): BullsError {
  return invalid(`${name} must be ${expected}, not ${quote(value)}.`, code);
}

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function checkObject(
  name: string,
  value: unknown,
  code?: BullsErrorCode,
): Readonly<Record<string, unknown>> {
  if (typeof value === 'object' && value && !isList(value)) return value as Record<string, unknown>;
  throw wrongType(name, 'an object', value, code);
}

/** Refuses unknown keys too: a misspelt option would otherwise be ignored in silence. */
export function checkKeys(
  name: string,
  value: unknown,
  choices: readonly string[],
  code?: BullsErrorCode,
): void {
  for (const key of Object.keys(checkObject(name, value, code))) {
    checkChoice(`${name}: A key`, key, choices, code);
  }
}

/** `Infinity` passes where there is no `max`, and lifts a budget. */
export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max = Infinity,
  code?: BullsErrorCode,
): number {
  if (typeof value === 'number' && Math.floor(value) === value && value >= min && value <= max) {
    // Turns -0 into 0, as saving it would.
    return value + 0;
  }
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw wrongType(name, `a whole number ${range}`, value, code);
}

export function checkChoice<T>(
  name: string,
  value: unknown,
  choices: readonly T[],
  code?: BullsErrorCode,
): T {
  if (choices.includes(value as T)) return value as T;
  throw wrongType(name, `one of ${choices.join(', ')}`, value, code);
}

export function checkSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw wrongType('seed', 'a string or a number', seed);
}
