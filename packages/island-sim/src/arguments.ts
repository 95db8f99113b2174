import { IslandError, quote } from './error.js';
import { unknownName } from './suggest.js';

/** The error for an argument of the wrong kind. */
export function badArgument(name: string, expected: string, value: unknown): IslandError {
  return new IslandError('invalid-argument', `${name} must be ${expected}, not ${quote(value)}.`);
}

/** Returns `value` if it is a whole number in the range. */
export function checkWhole(name: string, value: unknown, min: number, max: number): number {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) {
    return value;
  }
  const range = max >= Number.MAX_SAFE_INTEGER ? `of ${min} or more` : `from ${min} to ${max}`;
  throw badArgument(name, `a whole number ${range}`, value);
}

/** Refuses anything but a function. */
export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') throw badArgument(name, 'a function', value);
}

/** Refuses anything but an object with this method. */
export function checkMethod(name: string, value: unknown, method: string): void {
  const members = Object(value) as Record<string, unknown>;
  if (typeof members[method] === 'function') return;
  throw badArgument(name, `an object with the method "${method}"`, value);
}

/** Refuses anything but an abort signal or none. */
export function checkSignal(signal: unknown): void {
  if (signal === undefined || signal instanceof AbortSignal) return;
  throw badArgument('signal', 'an AbortSignal', signal);
}

/** Refuses misspelt options, which plain JavaScript would otherwise ignore. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw badArgument('options', 'an object', options);
  const stray = Object.keys(options).find((key) => !known.includes(key));
  if (stray !== undefined) {
    throw new IslandError('invalid-argument', unknownName('option', stray, known));
  }
}

/** Whether a value is a plain object, as JSON has them. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
