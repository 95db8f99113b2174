type Counts = { bulls: number; cows: number; places?: string };
type Marked = { places: string; symbol: string };

function impossible({ bulls = 0, cows = 0, places }: Partial<Counts>, reason: string): string {
  return `The reply ${places ?? `${bulls}b${cows}c`} is impossible: ${reason}.`;
}

/** Replies that cannot be read, that no guess can get, or that would fit `secret` under other rules. */
export const REPLY_MESSAGES = {
  'reply-unclear': ({ given, example }: { given: string; example: string }) =>
    `The reply ${given} is unclear. Write bulls, then cows: ${example} or 1 2.`,
  'reply-ambiguous': ({ given, count }: { given: string; count: number }) =>
    `The reply ${given} is unclear. Write ${count}b0c for bulls, or 0A${count}B for cows.`,
  'reply-needs-marks': ({ given, length }: { given: string; length: number }) =>
    `The reply ${given} is unclear. Mark each of the ${length} places: g for right, y for elsewhere, - for absent.`,
  'reply-marks-out-of-order': (reply: Marked) =>
    impossible(reply, `a later ${reply.symbol} cannot be elsewhere if an earlier one is absent`),
  'reply-no-other-place': (reply: Marked) =>
    impossible(reply, `${reply.symbol} has no other place to go`),
  'reply-too-many': (reply: Counts & { length: number }) =>
    impossible(reply, `a code has only ${reply.length} symbols`),
  'reply-too-few': (reply: Counts & { fewest: number }) =>
    impossible(reply, `any two codes share at least ${reply.fewest} of their symbols`),
  'reply-lone-cow': (reply: Counts & { repeats: boolean }) =>
    impossible(reply, 'the cow has no other place to go') +
    (reply.repeats
      ? ' The other side may count repeats place by place; here each symbol of the secret is matched once.'
      : ''),

  'fits-with-repeats': ({ secret }: { secret: string }) =>
    `The secret may repeat a symbol: ${secret} would fit.`,
  'fits-with-leading-zero': ({ secret }: { secret: string }) =>
    `The secret may start with a zero: ${secret} would fit.`,
  'fits-place-by-place': ({ secret }: { secret: string }) =>
    `The other side may count repeats place by place: ${secret} would fit. Here each symbol of the secret is matched once.`,
};
