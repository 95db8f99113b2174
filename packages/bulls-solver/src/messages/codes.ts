import { messagesOf } from './wording.js';

/** A code as it was typed, and what it was meant for. */
type Typed = { role: 'guess' | 'secret'; given: string };

function codeFault({ role, given }: Typed, fault: string): string {
  return `The ${role} ${given} ${fault}.`;
}

/** Rules and codes that are refused. */
export const CODE_MESSAGES = {
  'code-too-long': (code: Typed) => codeFault(code, 'is too long'),
  'code-needs-spaces': (code: Typed) => codeFault(code, 'needs spaces between its symbols'),
  'code-unknown-symbol': (code: Typed & { place: number; symbols: readonly string[] }) =>
    codeFault(code, `has an unknown symbol in place ${code.place}; use ${code.symbols.join(' ')}`),
  'code-wrong-length': (code: Typed & { found: number; length: number }) =>
    codeFault(code, `has length ${code.found}; a code has ${code.length} symbols`),
  'code-repeats': (code: Typed & { symbol: string }) =>
    codeFault(code, `repeats ${code.symbol}, which these rules forbid`),
  'code-leading-zero': (code: Typed) =>
    codeFault(code, 'has a leading zero, which these rules forbid'),
  'code-not-listed': (code: Typed) => codeFault(code, 'is not in the list'),
  'symbol-malformed': ({ given }: { given: string }) =>
    `A symbol must be 1 to 32 characters without spaces or commas, not ${given}.`,
  'symbol-listed-twice': ({ given }: { given: string }) => `${given} is listed twice.`,
  'zero-not-first': () => 'leadingZero needs "0" as the first symbol.',
  'too-few-symbols': ({ length }: { length: number }) =>
    `Length ${length} needs ${length} symbols or more, or repeats.`,
  'too-many-codes': ({ count, limit }: { count: number; limit: number }) =>
    `These rules have ${count} codes; the limit is ${limit}.`,
  'list-with-rules': () => 'With secrets, the lists alone say which codes are allowed.',
  'list-empty': ({ name }: { name: string }) =>
    `${name} must be a list of codes, with at least one.`,
  'too-many-turns': ({ limit }: { limit: number }) => `A game has at most ${limit} turns.`,
  'already-won': () => 'The game is already won.',
};

export const codeMessage = /* @__PURE__ */ messagesOf(CODE_MESSAGES);
