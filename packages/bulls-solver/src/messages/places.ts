import { messagesOf } from './wording.js';

/** Where a refusal arose. `cause` is the refusal itself, already in the table's words. */
export const PLACE_MESSAGES = {
  'in-turn': ({ turn, cause }: { turn: number; cause: string }) => `Turn ${turn}: ${cause}`,
  'in-line': ({ line, cause }: { line: number; cause: string }) => `Line ${line}: ${cause}`,
  'in-mark': ({ mark, cause }: { mark: number; cause: string }) => `Mark ${mark}: ${cause}`,
  'in-field': ({ name, cause }: { name: string; cause: string }) => `${name}: ${cause}`,
  'in-strategy': ({ name, cause }: { name: string; cause: string }) => `Strategy ${name}: ${cause}`,
};

export const placeMessage = /* @__PURE__ */ messagesOf(PLACE_MESSAGES);
