// A message is a key and its values. The English for each key is in the other files of this folder,
// and the types below follow from it, so a new message is one new entry there. Name its values with a
// private `type` and not an `interface`: the published types then spell them out.
import { GRADE_MESSAGES } from './grades.js';
import { FILE_MESSAGES, LEVEL_MESSAGES, PACK_MESSAGES } from './levels.js';
import { SEARCH_MESSAGES } from './search.js';
import { VERDICT_MESSAGES } from './verdicts.js';

/** The package's own wording. */
export const englishMessages = Object.freeze({
  ...LEVEL_MESSAGES,
  ...FILE_MESSAGES,
  ...PACK_MESSAGES,
  ...VERDICT_MESSAGES,
  ...GRADE_MESSAGES,
  ...SEARCH_MESSAGES,
});

type English = typeof englishMessages;

/** A host's wording of any of the messages: for each key, a function of its values. */
export type HerbertMessages = Partial<English>;

export type MessageKey = keyof English;

export type ValuesOf<Key extends MessageKey> =
  Parameters<English[Key]> extends [infer Values] ? Values : Record<string, never>;

/** Something to tell a person: in English, and as plain data to put into another language. */
export type HerbertMessage = { readonly message: string } & (
  | { [Key in MessageKey]: { readonly key: Key; readonly values: ValuesOf<Key> } }[MessageKey]
  | { readonly key: 'invalid-argument'; readonly values: Record<string, never> }
);

/** The text of an error, a warning, a part of an explanation or a mark: the table's, or else the English. */
export function formatMessage(
  item: { readonly key: HerbertMessage['key']; readonly values: object; readonly message?: string },
  messages: HerbertMessages = {},
): string {
  const { key, values, message = key } = item;
  if (key === 'invalid-argument' || !Object.hasOwn(englishMessages, key)) return message;
  return (messages[key] ?? englishMessages[key])(values as never);
}

/** A message with its English filled in. */
export function createMessage<Key extends MessageKey>(
  key: Key,
  values: ValuesOf<Key>,
): HerbertMessage {
  // TypeScript cannot see that a generic key and its own values belong together.
  return {
    key,
    values,
    message: formatMessage({ key, values: values as object }),
  } as HerbertMessage;
}
