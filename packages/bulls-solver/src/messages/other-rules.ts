import { messagesOf } from './wording.js';

/** Other rules under which the replies would fit `secret`. */
export const OTHER_RULE_MESSAGES = {
  'fits-with-repeats': ({ secret }: { secret: string }) =>
    `The secret may repeat a symbol: ${secret} would fit.`,
  'fits-with-leading-zero': ({ secret }: { secret: string }) =>
    `The secret may start with a zero: ${secret} would fit.`,
  'fits-place-by-place': ({ secret }: { secret: string }) =>
    `The other side may count repeats place by place: ${secret} would fit. Here each symbol of the secret is matched once.`,
};

export const otherRuleMessage = /* @__PURE__ */ messagesOf(OTHER_RULE_MESSAGES);
