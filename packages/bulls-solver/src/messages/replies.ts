import { messagesOf } from './wording.js';

type Counts = { bulls: number; cows: number };

function impossible({ bulls, cows }: Counts, reason: string): string {
  return `The reply ${bulls}b${cows}c is impossible: ${reason}.`;
}

/** Replies that cannot be read, or that no guess can get. */
export const REPLY_MESSAGES = {
  'reply-unclear': ({ given, example }: { given: string; example: string }) =>
    `The reply ${given} is unclear. Write bulls, then cows: ${example} or 1 2.`,
  'reply-ambiguous': ({ given, count }: { given: string; count: number }) =>
    `The reply ${given} is unclear. Write ${count}b0c for bulls, or 0A${count}B for cows.`,
  'reply-too-many': (reply: Counts & { length: number }) =>
    impossible(reply, `a code has only ${reply.length} symbols`),
  'reply-too-few': (reply: Counts & { fewest: number }) =>
    impossible(reply, `any two codes share at least ${reply.fewest} of their symbols`),
  'reply-lone-cow': (reply: Counts & { repeats: boolean }) =>
    impossible(reply, 'the cow has no other place to go') +
    (reply.repeats
      ? ' The other side may count repeats place by place; here each symbol of the secret is matched once.'
      : ''),
  'not-a-notation': ({ names }: { names: readonly string[] }) =>
    `notation must be one of ${names.join(', ')}, or { bull, cow } with different words and no digits.`,
};

export const replyMessage = /* @__PURE__ */ messagesOf(REPLY_MESSAGES);
