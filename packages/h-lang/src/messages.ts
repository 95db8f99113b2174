// Everything that a player may be told. An entry's parameter declares the values of its message, and a
// diagnostic is a message that has a second entry, `KEY.mend`, for its advice.

interface Named {
  readonly name: string;
}

interface Limited {
  readonly limit: number;
}

/** `procedure` is null on the main line. */
interface OfParameter {
  readonly parameter: string;
  readonly procedure: string | null;
}

interface OfKind extends OfParameter {
  readonly kind: 'number' | 'code';
}

const HOW_TO_COMMENT = 'A comment starts with # or //, and ends with its line.';

/** Beyond ASCII a character goes by its number, for it may be invisible or pass for another. */
function characterName(character: string, codePoint: number): string {
  if (/[!-~]/.test(character)) return `"${character}"`;
  return `character U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}

function parameterName({ parameter, procedure }: OfParameter): string {
  return `${parameter} of ${procedure ?? 'the main line'}`;
}

function list(items: readonly string[]): string {
  return items.join(', ').replace(/, (?=[^,]*$)/, ' and ');
}

/** The package's own wording. */
export const englishMessages = /* @__PURE__ */ Object.freeze({
  'unexpected-character': ({ character, codePoint }: { character: string; codePoint: number }) =>
    `Unexpected ${characterName(character, codePoint)}.`,
  'unexpected-character.mend': ({ character }: { character: string }): string => {
    if (character === '\0') return 'Save the file as UTF-8. It may be UTF-16 without a BOM.';
    return '/*;'.includes(character)
      ? HOW_TO_COMMENT
      : 'H has only letters, digits and ( ) , : + -';
  },
  'unexpected-token': ({ character }: { character: string }) => `Unexpected "${character}".`,
  'unexpected-token.mend': ({ character }: { character: string }): string => {
    if (character === ':') return 'Give each definition its own line.';
    return character === '--'
      ? HOW_TO_COMMENT
      : 'Remove it, or make it an argument, as in a(T-1,sr).';
  },
  'unclosed-bracket': () => 'This bracket is never closed.',
  'unclosed-bracket.mend': () => 'Add ")".',
  'missing-value': () => 'This sign has no value.',
  'missing-value.mend': () => 'Add a number or a parameter.',
  'bad-definition': () => 'This definition is malformed.',
  'bad-definition.mend': ({ commands }: { commands: readonly string[] }) =>
    `Write a: or a(X,Y): with one small letter other than ${list(commands)}, and capital parameters.`,
  'missing-main': () => 'There is no main line.',
  'missing-main.mend': ({ main }: { main: string | null }) =>
    main === null
      ? 'Add a line to run, with no ":".'
      : `If ${main} is the main line, split the line before it.`,
  'extra-main': () => 'This is a second main line.',
  'extra-main.mend': () => 'Join the two, or add a ":".',
  'duplicate-procedure': ({ name }: Named) => `${name} is defined twice.`,
  'duplicate-procedure.mend': () => 'Rename one.',
  'duplicate-parameter': ({ name }: Named) => `${name} is defined twice.`,
  'duplicate-parameter.mend': () => 'Rename one.',
  'unknown-procedure': ({ name }: Named) => `There is no procedure ${name}.`,
  'unknown-procedure.mend': ({ name, example }: Named & { example: string }) =>
    `Define it, as in ${name}:${example}`,
  'unknown-parameter': ({ name }: Named) => `There is no parameter ${name}.`,
  'unknown-parameter.mend': ({ name }: Named) => `Define it, as in a(${name}):${name}`,
  'wrong-arity': ({ name, expected, given }: Named & { expected: number; given: number }) =>
    `${name} takes ${expected} argument${expected === 1 ? '' : 's'}, not ${given}.`,
  'wrong-arity.mend': ({ head }: { head: string }) => `Call it as ${head}.`,
  'type-mismatch': (values: OfKind) =>
    values.kind === 'code'
      ? `${parameterName(values)} is code here, but a number elsewhere.`
      : `${parameterName(values)} is a number here, but code elsewhere.`,
  'type-mismatch.mend': () => 'Use a parameter for each kind.',
  'other-use': (values: OfKind) =>
    `${parameterName(values)} is ${values.kind === 'code' ? 'code' : 'a number'} here.`,
  'too-long': ({ limit }: Limited) => `The source is over ${limit} characters.`,
  'too-long.mend': () => 'Shorten it.',
  'too-deep': ({ limit }: Limited) => `Brackets nest over ${limit} deep.`,
  'too-deep.mend': () => 'Use a procedure.',
  'unused-procedure': ({ name }: Named) => `${name} is never used.`,
  'unused-procedure.mend': () => 'Remove it.',
  'unused-parameter': ({ name }: Named) => `${name} is never used.`,
  'unused-parameter.mend': () => 'Remove it, and its argument in each call.',
  'uppercase-command': ({ letter }: { letter: string }) => `${letter} is a command in upper case.`,
  'uppercase-command.mend': ({ command }: { command: string }) => `Write ${command}.`,
  title: () => 'This line is a title, not code.',
  'title.mend': () => 'Remove it.',

  // A key that starts with `hoj-` is reported only in that dialect, with the code `not-hoj`.
  'hoj-spacing': () => 'HOJ refuses spaces and wide characters.',
  'hoj-spacing.mend': () => 'Use bare ASCII.',
  'hoj-comment': () => 'HOJ refuses comments.',
  'hoj-comment.mend': () => 'Remove it.',
  'hoj-breakpoint-mark': () => 'HOJ refuses the breakpoint mark "|".',
  'hoj-breakpoint-mark.mend': () => 'Remove it.',
  'hoj-fence': () => 'HOJ refuses a code fence.',
  'hoj-fence.mend': () => 'Remove it.',
  'hoj-empty-brackets': () => 'HOJ refuses empty brackets on a procedure without parameters.',
  'hoj-empty-brackets.mend': ({ name }: Named) => `Write ${name} for ${name}().`,
  'hoj-long-line': ({ length, limit }: Limited & { length: number }) =>
    `HOJ takes ${limit} characters on this line, and it has ${length}.`,
  'hoj-long-line.mend': () => 'Move some of it to a procedure.',
  'hoj-comma': () => 'HOJ refuses a comma between two lines.',
  'hoj-comma.mend': () => 'Break the line here.',
  'hoj-untyped-parameter': (values: OfParameter) =>
    `HOJ cannot tell whether ${parameterName(values)} is a number or code.`,
  'hoj-untyped-parameter.mend': () => 'Nothing runs it. Remove it, and its argument in each call.',
  'hoj-untyped-number': (values: OfParameter) =>
    `HOJ cannot tell that ${parameterName(values)} is a number.`,
  'hoj-untyped-number.mend': () => 'Write 0+ before its argument in one of the calls.',
  'hoj-definition-order': (values: OfParameter) =>
    `With the lines in this order, HOJ cannot tell that ${parameterName(values)} is a number.`,
  'hoj-definition-order.mend': ({ procedure, caller }: { procedure: string; caller: string }) =>
    `Swap the definitions of ${procedure} and ${caller}.`,
  'hoj-leading-minus': () => 'HOJ refuses a leading minus.',
  'hoj-leading-minus.mend': () => 'Write 0 before it.',
  'hoj-late-definition': () => 'HOJ refuses a definition after the main line.',
  'hoj-late-definition.mend': () => 'Move it up.',

  // The words with which `formatDiagnostics` starts its lines.
  'label-error': () => 'error',
  'label-warning': () => 'warning',
  'label-note': () => 'note',
  'label-mend': () => 'mend',

  // Why `restoreDebugger` refuses a run.
  'expected-run': () =>
    'This is not a saved run. Pass what save() gave, parsed if it was kept as JSON.',
  'newer-run': ({ version }: { version: number }) =>
    `This run was saved in version ${version} of the format. Update @kit/h-lang.`,
  'damaged-run': ({ part }: { part: string }) =>
    `The saved run is damaged: its field "${part}" does not fit. Start the run again.`,
  'other-commands': ({ commands, expected }: { commands: string; expected: string }) =>
    `This run has the commands "${commands}", not "${expected}".`,
});

type English = typeof englishMessages;
type Entry = keyof English;
type ValuesOf<Name> = Name extends Entry ? Parameters<English[Name]>[0] : undefined;
type OrNone<Values> = Values extends object ? Values : object;

/** The values of every message, by its `key`. They are plain data, and hold no English. */
export type MessageValues = {
  [Key in Exclude<Entry, `${string}.mend`>]: OrNone<ValuesOf<Key>> &
    OrNone<ValuesOf<`${Key}.mend`>>;
};

/** Which problem a diagnostic is about. */
export type DiagnosticKey = keyof {
  [Name in Entry as Name extends `${infer Key}.mend` ? Key : never]: unknown;
};

/** A host's wording. A message that it lacks stays English. */
export type HMessages = {
  readonly [Key in keyof MessageValues]?: (values: MessageValues[Key]) => string;
} & {
  readonly [Key in DiagnosticKey as `${Key}.mend`]?: (values: MessageValues[Key]) => string;
};

/** Formats one entry of a host's table, or else of the English one. */
export function formatEntry(entry: Entry, values: object, messages: HMessages = {}): string {
  // The types cannot say that these are the values of this entry.
  return (messages[entry] ?? englishMessages[entry])(values as never);
}
