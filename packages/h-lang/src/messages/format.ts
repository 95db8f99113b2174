import { CORE_MESSAGES, type HMessages } from './english.js';
import type { MessageValues } from './values.js';

/** A message in English, with all that it takes to word it again. */
interface Worded<Key extends keyof MessageValues = keyof MessageValues> {
  readonly message: string;
  readonly key?: Key;
  readonly values?: Readonly<Record<string, unknown>>;
}

/** Words one entry of a table, or of the English one if a host's lacks it. The values are the key's. */
export function word(
  key: keyof HMessages,
  values: object,
  messages: Partial<HMessages> = {},
): string {
  const entry = messages[key] ?? (CORE_MESSAGES as Partial<HMessages>)[key];
  return (entry as (values: object) => string)(values);
}

export function worded<Key extends keyof MessageValues>(
  key: Key,
  values: MessageValues[Key],
  messages?: Partial<HMessages>,
): Required<Worded<Key>> {
  return { message: word(key, values, messages), key, values };
}

function hasEntry(key: string, messages: Partial<HMessages>): boolean {
  return key in messages || key in CORE_MESSAGES;
}

/** An item that a host has made may have no key, and then keeps its own text. */
export function wordItem(
  { message, key, values = {} }: Worded,
  messages: Partial<HMessages>,
): string {
  return key && hasEntry(key, messages) ? word(key, values, messages) : message;
}

export function wordMend(
  item: Worded & { readonly mend: string },
  messages: Partial<HMessages>,
): string {
  const key = `${item.key ?? ''}.mend`;
  return hasEntry(key, messages)
    ? word(key as keyof HMessages, item.values ?? {}, messages)
    : item.mend;
}
