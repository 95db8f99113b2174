// A message is a key and its values. The English for each key is in the other files of this folder,
// and the types below follow from it, so a new message is one new entry there. Name its values with a
// private `type` and not an `interface`: the published types then spell them out.
import { ARGUMENT_MESSAGES } from './arguments.js';
import { GRADE_MESSAGES } from './grades.js';
import { FILE_MESSAGES, LEVEL_MESSAGES } from './levels.js';
import { SEARCH_MESSAGES } from './search.js';
import { VERDICT_MESSAGES } from './verdicts.js';

/** The package's own wording. */
export const englishMessages = Object.freeze({
  ...ARGUMENT_MESSAGES,
  ...LEVEL_MESSAGES,
  ...FILE_MESSAGES,
  ...VERDICT_MESSAGES,
  ...GRADE_MESSAGES,
  ...SEARCH_MESSAGES,
});

/**
 * The wording of every message in one language: for each key, a function of its values. Keys added
 * after version 1.1 are optional, so a complete table keeps compiling.
 */
export type HerbertMessages = typeof englishMessages;

/** Something to tell a person: in English, and as plain data to word in another language. */
export type HerbertMessage = {
  [Key in keyof HerbertMessages]: {
    readonly key: Key;
    readonly values: Parameters<HerbertMessages[Key]> extends [infer Values]
      ? Values
      : Record<string, never>;
    readonly message: string;
  };
}[keyof HerbertMessages];

export type MessageKey = keyof HerbertMessages;

export type ValuesOf<Key extends MessageKey> = Extract<HerbertMessage, { key: Key }>['values'];

/** A message with its English filled in. */
export function worded<Key extends MessageKey>(key: Key, values: ValuesOf<Key>): HerbertMessage {
  // TypeScript cannot see that a generic key and its own values belong together.
  const word = englishMessages[key] as (values: unknown) => string;
  return { key, values, message: word(values) } as HerbertMessage;
}
