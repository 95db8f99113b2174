import { englishMessages, type HMessages } from './english.js';

/** Words one entry of a table. Its callers see to it that the values are those of the key. */
export function word(key: keyof HMessages, values: object, messages = englishMessages): string {
  return (messages[key] as (values: object) => string)(values);
}
