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

/** Refuses anything but a list, of `items` that each pass `isItem`. */
export function checkList(
  name: string,
  value: unknown,
  items: string,
  isItem: (item: unknown) => boolean = () => true,
): void {
  if (Array.isArray(value) && value.every(isItem)) return;
  throw badArgument(name, `a list of ${items}`, value);
}

/** Returns the place of a name among the `known` ones of its `kind`. */
export function checkName(kind: string, name: string, known: readonly string[]): number {
  if (known.includes(name)) return known.indexOf(name);
  throw new IslandError('invalid-argument', unknownName(kind, name, known));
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

/** Refuses misspelt options, which plain JavaScript would otherwise ignore, and bad callbacks and signals. */
export function checkOptions(options: unknown, known: readonly string[]): void {
  if (!isRecord(options)) throw badArgument('options', 'an object', options);
  for (const [key, value] of Object.entries(options)) {
    checkName('option', key, known);
    if (value === undefined) continue;
    if (/^(on[A-Z]|until$)/.test(key)) checkFunction(key, value);
    if (key === 'signal' && !(value instanceof AbortSignal))
      throw badArgument(key, 'an AbortSignal', value);
  }
}

/** Whether a value is a plain object, as JSON has them. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  if (typeof value !== 'object' || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
