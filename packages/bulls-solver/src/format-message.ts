import { checkChoice, checkObject, wrongType } from './checks.js';
import { englishMessages, type BullsMessage, type BullsMessages } from './messages/english.js';

/** Words an error, a reason, a hint or a remark from its `key` and `values`. */
export function formatMessage(
  message: Pick<BullsMessage, 'key' | 'values'>,
  messages: BullsMessages = englishMessages,
): string {
  const fields = checkObject('message', message);
  const key = checkChoice('message.key', fields.key, Object.keys(englishMessages));
  const values = checkObject('message.values', fields.values);
  const entry = checkObject('messages', messages)[key];
  if (typeof entry !== 'function') throw wrongType('not-a-function', `messages["${key}"]`, entry);
  const word = entry as (values: object) => string;
  if (values.cause === undefined) return word(values);
  return word({ ...values, cause: formatMessage(values.cause as BullsMessage, messages) });
}
