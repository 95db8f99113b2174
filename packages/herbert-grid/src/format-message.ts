import { englishMessages, type HerbertMessages } from './messages/messages.js';
import { checkType } from './validate.js';

/**
 * Words an error, a warning, a part of an explanation or a mark. A table that lacks the key, as one
 * written for an earlier release may, falls back on the English.
 */
export function formatMessage(
  item: { readonly key: keyof HerbertMessages; readonly values: object },
  messages: Partial<HerbertMessages> = englishMessages,
): string {
  const { key, values } = Object(item) as typeof item;
  checkType(Object.hasOwn(englishMessages, key), 'item', 'not-a-message', item);
  checkType(Object(messages) === messages, 'messages', 'not-an-object', messages);
  const word = messages[key] ?? englishMessages[key];
  return word(values as never);
}
