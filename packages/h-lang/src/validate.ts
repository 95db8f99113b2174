// Guards against plain-JavaScript callers, whom the types do not bind.
import { HError } from './error.js';

export function demand(holds: boolean, name: string, expected: string): void {
  if (!holds) throw new HError('invalid-argument', `${name} must be ${expected}.`);
}

export function checkChoice(value: unknown, choices: readonly unknown[], name: string): void {
  demand(choices.includes(value), name, `one of ${choices.join(', ')}`);
}

export function checkCount(value: number, name: string): number {
  demand(value >= 0 && Math.floor(value) === value, name, 'a whole number from 0 up');
  return value;
}

/** Refuses a misspelt option, which would otherwise be a silent default. */
export function checkOptions(options: object, names: readonly string[]): void {
  demand(options === Object(options), 'options', 'an object');
  for (const name in options) checkChoice(name, names, `The option name "${name}"`);
}

/** Whether a value of any type has this property. */
export function has(value: unknown, key: string): boolean {
  return key in Object(value);
}

export function isListOf(list: unknown, key: string): boolean {
  return Array.isArray(list) && list.every((item) => has(item, key));
}
