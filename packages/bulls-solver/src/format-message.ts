import { checkChoice, checkObject, wrongType } from './checks.js';
import {
  englishMessages,
  type BullsMessage,
  type BullsMessages,
  type Worded,
} from './messages/english.js';

/** Words an error, a reason, a hint or a remark by a table, or in English where that has no entry. */
export function formatMessage(
  message: Pick<BullsMessage, 'key' | 'values'> | Worded,
  messages: Partial<BullsMessages> = englishMessages,
): string {
  const fields = checkObject('message', message);
  if (fields.key === undefined && typeof fields.text === 'string') return fields.text;
  const keys = Object.keys(englishMessages) as (keyof BullsMessages)[];
  const key = checkChoice('message.key', fields.key, keys);
  const values = checkObject('message.values', fields.values);
  const entry = checkObject('messages', messages)[key] ?? englishMessages[key];
  if (typeof entry !== 'function') throw wrongType('not-a-function', `messages["${key}"]`, entry);
  const word = entry as (values: object) => string;
  if (values.cause === undefined) return word(values);
  return word({ ...values, cause: formatMessage(values.cause as BullsMessage, messages) });
}
