import { checkObject, wrongType } from './checks.js';
import { englishMessages, type BullsMessage, type BullsMessages } from './messages/english.js';

/** Formats an error, a reason, a hint or a remark by a table, or in English where that has no entry. */
export function formatMessage(
  item: Pick<BullsMessage, 'key' | 'values'>,
  messages: BullsMessages = englishMessages,
): string {
  const { key, values, text, message } = checkObject('message', item);
  const name = String(key);
  if (!Object.hasOwn(englishMessages, name)) {
    return [text, message].find((english) => typeof english === 'string') ?? name;
  }
  const entry = checkObject('messages', messages)[name] ?? englishMessages[name as never];
  if (typeof entry !== 'function') throw wrongType(`messages["${name}"]`, 'a function', entry);
  const { cause } = checkObject('message.values', values) as { cause?: BullsMessage };
  const format = entry as (values: object) => string;
  return format(cause ? { ...item.values, cause: formatMessage(cause, messages) } : item.values);
}
