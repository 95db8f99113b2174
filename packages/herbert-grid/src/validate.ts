// Checks of arguments at the public edge, since callers in plain JavaScript get no help from the types.
import { invalidArgument } from './error.js';
import { show } from './messages/phrases.js';

export function assertArgument(holds: boolean, message: string): asserts holds {
  if (!holds) throw invalidArgument(message);
}

/** `Array.isArray`, whose own type turns a readonly array's items into `any`. */
export const isList: (value: unknown) => value is readonly unknown[] = Array.isArray;

export function checkChoice<T>(value: T, choices: readonly T[], name: string): T {
  if (choices.includes(value)) return value;
  throw invalidArgument(`${name} must be one of ${choices.join(', ')}, not ${show(value)}.`);
}

/** `Infinity` passes where it is the `max`. */
export function checkInteger(value: number, min: number, max: number, name: string): number {
  if (value === max || (Number.isInteger(value) && value >= min && value <= max)) return value;
  const range = max === Infinity ? `${min} up` : `${min} to ${max}`;
  throw invalidArgument(`${name} must be a whole number from ${range}, not ${show(value)}.`);
}

/** Refuses a misspelt option, which would otherwise be a silent default. Options named `on…` are callbacks. */
export function checkOptions(options: unknown, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null) {
    throw invalidArgument(`The options must be an object, not ${show(options)}.`);
  }
  for (const [name, value] of Object.entries(options)) {
    checkChoice(name, names, 'An option');
    if (value === undefined) continue;
    if (/^on[A-Z]/.test(name)) {
      assertArgument(typeof value === 'function', `${name} must be a function.`);
    } else if (name === 'signal') {
      assertArgument('aborted' in Object(value), "signal must be an AbortController's signal.");
    }
  }
}
