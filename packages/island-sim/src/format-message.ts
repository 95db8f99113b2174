import { englishMessages } from './messages.js';

type Table = typeof englishMessages;

/** Names a message in a table. */
export type MessageKey = keyof Table;

/** What a table's entry is given. */
export type ValuesOf<Key extends MessageKey> =
  Parameters<Table[Key]> extends [infer Values extends object] ? Values : object;

/** A host's own wording. A key that it leaves out stays English. */
export type IslandMessages = Partial<Table>;

/** What errors and warnings have in common, as plain data. */
export interface Message {
  /** Names its entry in a table. A programmer's mistake has `invalid-argument`, and no entry. */
  readonly key: MessageKey | 'invalid-argument';
  /** What that entry is given. */
  readonly values: object;
  /** The whole message in English. */
  readonly message: string;
  /** The places that stand in front of it, such as "Line 3" and "Entry 1". */
  readonly context?: readonly Message[];
}

/** Words an error or a warning from a host's table. What the table lacks stays English. */
export function formatMessage(item: Message, table: IslandMessages = {}): string {
  const { key, values, context = [] } = item;
  if (key === 'invalid-argument') return item.message;
  const format = table[key] ?? englishMessages[key];
  const places = context.map((place) => formatMessage(place, table));
  return [...places, format(values as never)].join(': ');
}

/** The message for a key of the table. */
export function messageOf<Key extends MessageKey>(key: Key, values: ValuesOf<Key>): Message {
  return { key, values, message: englishMessages[key](values as never) };
}
