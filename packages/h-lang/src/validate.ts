// Checks of the public functions' arguments. They catch a programmer's mistakes, so they speak only English.
import { HError } from './error.js';

export function assert(holds: boolean, message: string): asserts holds {
  if (!holds) throw new HError('invalid-argument', message);
}

export function checkChoice(value: unknown, choices: readonly unknown[], name: string): void {
  assert(choices.includes(value), `${name} must be one of ${choices.join(', ')}.`);
}

export function checkCount(value: number, name: string, most = Infinity): number {
  assert(value >= 0 && Math.floor(value) === value, `${name} must be a whole number from 0 up.`);
  assert(value <= most, `${name} must be at most ${most}.`);
  return value;
}

/** Refuses a misspelt option, which would otherwise be a silent default. */
export function checkOptions(options: object, names: readonly string[]): void {
  assert(options === Object(options), 'options must be an object.');
  for (const name in options) {
    if (!names.includes(name)) checkChoice(name, names, `The option name "${name}"`);
  }
}

/** Whether a value of any type has this property. */
export function has(value: unknown, key: string): boolean {
  return key in Object(value);
}

export function isListOf(list: unknown, key: string): boolean {
  return Array.isArray(list) && list.every((item) => has(item, key));
}
