import { messagesOf } from './wording.js';

/** A player's notes that are refused. */
export const MARK_MESSAGES = {
  'not-marks': ({ limit }: { limit: number }) => `Notes must be a list of at most ${limit} marks.`,
  'unknown-symbol': ({ given, symbols }: { given: string; symbols: readonly string[] }) =>
    `${given} is not one of ${symbols.join(' ')}.`,
};

export const markMessage = /* @__PURE__ */ messagesOf(MARK_MESSAGES);
