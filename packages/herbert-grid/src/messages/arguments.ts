/** A wrong argument. `given` is its value as it is safe to show, or null for an object. */
type Wrong = {
  name: string;
  given: string | null;
};

type OutOfRange = {
  name: string;
  given: string | null;
  min: number;
  max: number;
};

/** The names that start a sentence in other words than their own. */
const SUBJECTS = new Map([
  ['byteLimit', 'The byte limit'],
  ['cell', 'The cell'],
  ['count', 'The count'],
  ['edge', 'The edge'],
  ['field', "A level's field"],
  ['format', 'The format'],
  ['height', 'The height'],
  ['option', 'An option'],
  ['options.title', 'The option "title"'],
  ['points', 'The points'],
  ['rules', 'The rules'],
  ['scene.heading', "A scene's heading"],
  ['scene.x', "A scene's x"],
  ['scene.y', "A scene's y"],
  ['shape', 'A shape'],
  ['step', 'The step'],
  ['theme', 'The theme'],
  ['width', 'The width'],
]);

function mustBe({ name, given }: Wrong, expected: string): string {
  return `${SUBJECTS.get(name) ?? name} must be ${expected}, not ${given ?? 'an object'}.`;
}

/** The messages of `checkType`, which all take the same values. */
export const TYPE_MESSAGES = {
  'not-a-function': (wrong: Wrong) => mustBe(wrong, 'a function'),
  'not-an-object': (wrong: Wrong) => mustBe(wrong, 'an object'),
  'not-a-list': (wrong: Wrong) => mustBe(wrong, 'an array'),
  'not-text': (wrong: Wrong) => mustBe(wrong, 'a string'),
  'not-text-or-bytes': (wrong: Wrong) => mustBe(wrong, 'a string or a Uint8Array'),
  'not-levels': (wrong: Wrong) => mustBe(wrong, 'a plain object of levels by name'),
  'not-files': (wrong: Wrong) => mustBe(wrong, 'a plain object of programs by file name'),
  'not-a-budget': (wrong: Wrong) => mustBe(wrong, 'a number from 0 up'),
  'not-a-seed': (wrong: Wrong) => mustBe(wrong, 'a string or a number'),
  'not-names': (wrong: Wrong) => mustBe(wrong, 'an array of names'),
  'not-a-shard': (wrong: Wrong) => mustBe(wrong, '{ index, count }'),
  'not-a-pool': (wrong: Wrong) => mustBe(wrong, '{ size, run }'),
  'not-a-signal': (wrong: Wrong) => mustBe(wrong, "an AbortController's signal"),
  'not-a-message': (wrong: Wrong) => mustBe(wrong, "one of herbert-grid's, with a key and values"),
  'not-a-verdict': (wrong: Wrong) => mustBe(wrong, 'what judge or trace returned'),
};

export const ARGUMENT_MESSAGES = {
  ...TYPE_MESSAGES,
  'not-a-choice': (wrong: { name: string; given: string | null; choices: readonly string[] }) =>
    mustBe(wrong, `one of ${wrong.choices.join(', ')}`),
  'not-a-whole-number': (wrong: OutOfRange) =>
    mustBe(wrong, `a whole number from ${wrong.min} to ${wrong.max}`),
  'not-a-number': (wrong: OutOfRange) =>
    mustBe(wrong, `a number from ${wrong.min} to ${wrong.max}`),
  'not-options': ({ names, given }: { names: readonly string[]; given: string | null }) =>
    `The options must be an object with some of ${names.join(', ')}, not ${given ?? 'an object'}.`,
  'not-a-file': ({ given }: { given: string | null }) =>
    `A level file is a string or a Uint8Array, not ${given ?? 'an object'}.`,
  'not-a-square': () => 'A square must be { x, y }, in whole numbers.',
  'not-a-scene': () =>
    'A scene needs robot, padsLeft and trail. Take one from trace() or from a replay.',
  'paint-gave-no-text': () => 'paint must return a string, and cannot be async.',
  /** An error that a caller made with `new HerbertError(code, text)`. */
  verbatim: ({ text }: { text: string }) => text,
};
