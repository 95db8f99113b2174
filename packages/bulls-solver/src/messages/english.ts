import { COACH_MESSAGES } from './coach.js';
import { CODE_MESSAGES } from './codes.js';
import { GAME_MESSAGES } from './games.js';
import { MOVE_MESSAGES } from './moves.js';
import { REPLY_MESSAGES } from './replies.js';

/** The English of every message: for each key, a function of its values. */
export const englishMessages = Object.freeze({
  ...CODE_MESSAGES,
  ...REPLY_MESSAGES,
  ...MOVE_MESSAGES,
  ...COACH_MESSAGES,
  ...GAME_MESSAGES,

  // Where an error arose. `cause` is the error itself, already formatted.
  'in-turn': ({ turn, cause }: { turn: number; cause: string }) => `Turn ${turn}: ${cause}`,
  'in-line': ({ line, cause }: { line: number; cause: string }) => `Line ${line}: ${cause}`,
  'in-mark': ({ mark, cause }: { mark: number; cause: string }) => `Mark ${mark}: ${cause}`,
  'in-field': ({ name, cause }: { name: string; cause: string }) => `${name}: ${cause}`,
});

type English = typeof englishMessages;
export type MessageKey = keyof English;

/** A host's table of messages. A key that it lacks stays English. */
export type BullsMessages = Partial<English>;

/** Something to tell a person: as `text` in English, and as plain data for `formatMessage`. */
export interface BullsMessage {
  /** Which message this is. A programmer's mistake is `invalid-argument`, which no table has. */
  readonly key: keyof BullsMessages | 'invalid-argument';
  /** What it mentions, as plain data. */
  readonly values: Readonly<Record<string, unknown>>;
  /** The message in English. */
  readonly text: string;
}

/** A table's function gets a `cause` as text, while the message holds it as a message. */
export type ValuesOf<Key extends MessageKey> =
  Parameters<English[Key]> extends [infer Values]
    ? { readonly [Name in keyof Values]: Name extends 'cause' ? BullsMessage : Values[Name] }
    : Record<string, never>;

/** The message of a key, with its English. */
export function message<Key extends MessageKey>(key: Key, values: ValuesOf<Key>): BullsMessage {
  const { cause } = values as { cause?: BullsMessage };
  return { key, values, text: englishMessages[key]({ ...values, cause: cause?.text } as never) };
}
