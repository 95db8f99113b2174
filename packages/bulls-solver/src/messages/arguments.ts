import { messagesOf } from './wording.js';

/** `name` is an argument or a field, and `given` its value as it is safe to show. */
type Wrong = { name: string; given: string };
type WrongChoice = { name: string; given: string; choices: readonly string[] };

/** What `given` holds in place of a value that cannot be shown. */
const KINDS: Partial<Record<string, string>> = {
  '[…]': 'a list',
  '{…}': 'an object',
  '() => …': 'a function',
};

function mustBe({ name, given }: Wrong, expected: string): string {
  return `${name} must be ${expected}, not ${KINDS[given] ?? given}.`;
}

/** Arguments of the wrong type or size. */
export const ARGUMENT_MESSAGES = {
  'not-an-object': (wrong: Wrong) => mustBe(wrong, 'an object'),
  'not-a-list': (wrong: Wrong) => mustBe(wrong, 'a list'),
  'not-text': (wrong: Wrong) => mustBe(wrong, 'a string'),
  'not-a-function': (wrong: Wrong) => mustBe(wrong, 'a function'),
  'not-a-seed': (wrong: Wrong) => mustBe(wrong, 'a string or a number'),
  'not-a-signal': (wrong: Wrong) => mustBe(wrong, 'an AbortSignal'),
  'not-books': () => 'books must be a list of books.',
  'not-a-choice': (wrong: WrongChoice) => mustBe(wrong, `one of ${wrong.choices.join(', ')}`),
  'unknown-key': ({ name, given, choices }: WrongChoice) =>
    `${name}: A key must be one of ${choices.join(', ')}, not ${given}.`,
  'not-a-whole-number': (wrong: Wrong & { min: number; max: number | null }) => {
    const { min, max } = wrong;
    const range = max === null ? `of at least ${min}` : `from ${min} to ${max}`;
    return mustBe(wrong, `a whole number ${range}`);
  },
  /** An error that a caller made with `new BullsError(code, text)`. */
  verbatim: ({ text }: { text: string }) => text,
};

export const argumentMessage = /* @__PURE__ */ messagesOf(ARGUMENT_MESSAGES);
