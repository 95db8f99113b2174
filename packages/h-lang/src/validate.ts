// Guards against plain-JavaScript callers, whom the types do not bind.
import { HError } from './error.js';
import { TOOL_MESSAGES, type CORE_MESSAGES } from './messages/english.js';
import { worded } from './messages/format.js';
import type { MessageValues } from './messages/values.js';

type Demand<Keys extends keyof MessageValues> = <Key extends Keys>(
  holds: boolean,
  key: Key,
  values: MessageValues[Key],
) => asserts holds;

function invalidArgument(item: ReturnType<typeof worded>): HError {
  return new HError('invalid-argument', item.message, [], item);
}

/** Throws the `invalid-argument` error with this message, unless the condition holds. */
export const demand: Demand<keyof MessageValues & keyof typeof CORE_MESSAGES> = (
  holds,
  key,
  values,
) => {
  if (!holds) throw invalidArgument(worded(key, values));
};

/** The same for a message of the formatters or the debugger. */
export const demandForTool: Demand<keyof typeof TOOL_MESSAGES> = (holds, key, values) => {
  if (!holds) throw invalidArgument(worded(key, values, TOOL_MESSAGES));
};

export function checkChoice(
  value: unknown,
  choices: readonly (string | boolean)[],
  name: string,
): void {
  demand(choices.includes(value as string), 'expected-choice', { name, choices });
}

export function checkCount(value: number, name: string): number {
  demand(value >= 0 && Math.floor(value) === value, 'expected-count', { name });
  return value;
}

export function checkAtMost(value: number, limit: number, name: string): number {
  demand(checkCount(value, name) <= limit, 'too-large', { name, limit });
  return value;
}

/** Refuses a misspelt option, which would otherwise be a silent default. */
export function checkOptions(options: object, names: readonly string[]): void {
  demand(options === Object(options), 'expected-object', { name: 'options' });
  for (const name in options) {
    demand(names.includes(name), 'unknown-option', { name, choices: [...names] });
  }
}

export function checkMessages(messages: object): void {
  demand(messages === Object(messages), 'expected-object', { name: 'messages' });
}

/** Whether a value of any type has this property. */
export function has(value: unknown, key: string): boolean {
  return key in Object(value);
}

export function isListOf(list: unknown, key: string): boolean {
  return Array.isArray(list) && list.every((item) => has(item, key));
}
