// The whole English table, and the types that follow from it. A new message is one new entry in one
// of the parts. Name its values with a `type`, not an `interface`: the published types then spell them out.
import { ARGUMENT_MESSAGES } from './arguments.js';
import { COACH_MESSAGES } from './coach.js';
import { CODE_MESSAGES } from './codes.js';
import { GAME_MESSAGES } from './games.js';
import { LIST_FILE_MESSAGES } from './list-files.js';
import { MARK_MESSAGES } from './marks.js';
import { MOVE_MESSAGES } from './moves.js';
import { OTHER_RULE_MESSAGES } from './other-rules.js';
import { PLACE_MESSAGES } from './places.js';
import { REPLY_MESSAGES } from './replies.js';
import { TASK_MESSAGES } from './tasks.js';

/** The package's own wording, for all of its subpaths. */
export const englishMessages = /* @__PURE__ */ (() =>
  // Inside a call that is marked pure, or bundlers would keep every part in every app.
  Object.freeze({
    ...ARGUMENT_MESSAGES,
    ...PLACE_MESSAGES,
    ...CODE_MESSAGES,
    ...LIST_FILE_MESSAGES,
    ...REPLY_MESSAGES,
    ...MARK_MESSAGES,
    ...MOVE_MESSAGES,
    ...COACH_MESSAGES,
    ...OTHER_RULE_MESSAGES,
    ...TASK_MESSAGES,
    ...GAME_MESSAGES,
  }))();

/**
 * The wording of every message in one language: for each key, a function of its values. Keys added
 * after version 1.1 are optional, so a complete table keeps compiling.
 */
export type BullsMessages = typeof englishMessages;

/** Something to tell a person: as `text` in English, and as plain data to word in another language. */
export type BullsMessage = {
  [Key in keyof BullsMessages]: {
    readonly key: Key;
    readonly values: Parameters<BullsMessages[Key]> extends [infer Values]
      ? {
          readonly [Name in keyof Values]: Name extends 'cause'
            ? { readonly key: string; readonly values: object; readonly text: string }
            : Values[Name];
        }
      : Record<string, never>;
    readonly text: string;
  };
}[keyof BullsMessages];

/** A reason, a hint or a remark. Ours always have `key` and `values`; a host's own need not. */
export interface Worded {
  /** Which message this is. `formatMessage` words it in any language. */
  readonly key?: BullsMessage['key'];
  /** What it mentions, as plain data. */
  readonly values?: BullsMessage['values'];
  /** The message in English. */
  readonly text: string;
}
