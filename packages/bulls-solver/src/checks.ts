// Types promise nothing about callers in plain JavaScript, or about data that was stored.
import { BullsError, quote, type BullsErrorCode } from './error.js';

export function isList(value: unknown): value is readonly unknown[] {
  return Array.isArray(value);
}

export function checkObject(
  name: string,
  value: unknown,
  code: BullsErrorCode = 'invalid-argument',
): Readonly<Record<string, unknown>> {
  if (typeof value === 'object' && value && !isList(value)) return value as Record<string, unknown>;
  throw new BullsError(code, `${name} must be an object, not ${quote(value)}.`);
}

/** Refuses unknown keys too: a misspelt option would otherwise be ignored in silence. */
export function checkKeys(
  name: string,
  value: unknown,
  keys: readonly string[],
  code: BullsErrorCode = 'invalid-argument',
): void {
  for (const key of Object.keys(checkObject(name, value, code))) {
    checkChoice(`${name}: A key`, key, keys, code);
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
  const range = max === Infinity ? `of at least ${min}` : `from ${min} to ${max}`;
  throw new BullsError(code, `${name} must be a whole number ${range}, not ${quote(value)}.`);
}

export function checkChoice<T>(
  name: string,
  value: unknown,
  choices: readonly T[],
  code: BullsErrorCode = 'invalid-argument',
): T {
  if (choices.includes(value as T)) return value as T;
  throw new BullsError(code, `${name} must be one of ${choices.join(', ')}, not ${quote(value)}.`);
}

export function checkSeed(seed: unknown): string {
  if (typeof seed === 'string' || Number.isFinite(seed)) return String(seed);
  throw new BullsError(
    'invalid-argument',
    `seed must be a string or a number, not ${quote(seed)}.`,
  );
}

/** Checks the options that all long tasks have. */
export function checkTask<T extends { signal?: unknown; onProgress?: unknown }>(options: T): T {
  const { signal, onProgress } = options;
  if (signal !== undefined && typeof checkObject('signal', signal).aborted !== 'boolean') {
    throw new BullsError('invalid-argument', 'signal must be an AbortSignal.');
  }
  if (onProgress !== undefined && typeof onProgress !== 'function') {
    throw new BullsError(
      'invalid-argument',
      `onProgress must be a function, not ${quote(onProgress)}.`,
    );
  }
  return options;
}
