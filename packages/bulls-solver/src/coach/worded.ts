import type { BullsMessage } from '../messages/english.js';

/** What the coach says, in English and as data. */
export interface Worded {
  /** Which message this is. `formatMessage` words it in any language. */
  readonly key: BullsMessage['key'];
  /** What it mentions, as plain data. */
  readonly values: BullsMessage['values'];
  /** The message in English. */
  readonly text: string;
}
