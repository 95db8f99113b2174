// Types promise nothing about callers in plain JavaScript, or about data that was stored.
// A `name` is that of an argument or a field, since messages show it in every language.
import { BullsError, quote, type BullsErrorCode } from './error.js';
import { argumentMessage } from './messages/arguments.js';

type TypeKey = `not-${'an-object' | 'a-list' | 'text' | 'a-function' | 'a-seed' | 'a-signal'}`;

/** The error for a value of the wrong type. */
export function wrongType(
  key: TypeKey,
  name: string,
  value: unknown,
  code: BullsErrorCode = 'invalid-argument',
): BullsError {
  return new BullsError(code, argumentMessage(key, { name, given: quote(value) }));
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
  throw wrongType('not-an-object', name, value, code);
}

/** Refuses unknown keys too: a misspelt option would otherwise be ignored in silence. */
export function checkKeys(
  name: string,
  value: unknown,
  choices: readonly string[],
  code: BullsErrorCode = 'invalid-argument',
): void {
  for (const key of Object.keys(checkObject(name, value, code))) {
    if (choices.includes(key)) continue;
    const wrong = { name, given: quote(key), choices: [...choices] };
    throw new BullsError(code, argumentMessage('unknown-key', wrong));
  }
}

/** `Infinity` passes where there is no `max`, and lifts a budget. */
export function checkInteger(
  name: string,
  value: unknown,
  min: number,
  max = Infinity,
  code: BullsErrorCode = 'invalid-argument',
): number {
  if (typeof value === 'number' && Math.floor(value) === value && value >= min && value <= max) {
    // Turns -0 into 0, as saving it would.
    return value + 0;
  }
  const wrong = { name, given: quote(value), min, max: max === Infinity ? null : max };
  throw new BullsError(code, argumentMessage('not-a-whole-number', wrong));
}

export function checkChoice<T>(
  name: string,
  value: unknown,
  choices: readonly T[],
  code: BullsErrorCode = 'invalid-argument',
): T {
  if (choices.includes(value as T)) return value as T;
  const wrong = { name, given: quote(value), choices: choices.map(String) };
  throw new BullsError(code, argumentMessage('not-a-choice', wrong));
}

export function checkSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw wrongType('not-a-seed', 'seed', seed);
}

/** Checks the options that all long tasks have. */
export function checkTask<T extends { signal?: unknown; onProgress?: unknown }>(options: T): T {
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof checkObject('signal', signal).aborted !== 'boolean') {
    throw wrongType('not-a-signal', 'signal', signal);
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw wrongType('not-a-function', 'onProgress', onProgress);
  }
  return options;
}
