import type { DiagnosticValues, MessageValues } from './values.js';

/**
 * The wording of every message. A diagnostic has a second entry, `KEY.mend`, for its advice. Keys
 * added after version 1.1 are optional, so a complete table keeps compiling.
 */
export type HMessages = {
  readonly [Key in keyof MessageValues]: (values: MessageValues[Key]) => string;
} & {
  readonly [Key in keyof DiagnosticValues as `${Key}.mend`]: (
    values: DiagnosticValues[Key],
  ) => string;
};

/** Beyond ASCII a character goes by its number, for it may be invisible or pass for another. */
function characterName(character: string, codePoint: number): string {
  if (/[!-~]/.test(character)) return `"${character}"`;
  return `character U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
}

function parameterName({ parameter, procedure }: Omit<MessageValues['other-use'], 'kind'>): string {
  return `${parameter} of ${procedure ?? 'the main line'}`;
}

function list(items: readonly string[]): string {
  return items.join(', ').replace(/, (?=[^,]*$)/, ' and ');
}

/** What parsing and running can say. */
export const CORE_MESSAGES: Omit<HMessages, keyof typeof TOOL_MESSAGES> = {
  'unexpected-character': ({ character, codePoint }) =>
    `Unexpected ${characterName(character, codePoint)}.`,
  'unexpected-character.mend': () => 'H has only letters, digits and ( ) , : + -',
  'unexpected-token': ({ character }) => `Unexpected "${character}".`,
  'unexpected-token.mend': () => 'Remove it, or make it an argument, as in a(T-1,sr).',
  'foreign-comment': ({ character }) => `Unexpected "${character}".`,
  'foreign-comment.mend': () => 'A comment starts with # or //, and ends with its line.',
  'dashes-comment': () => 'Unexpected "-".',
  'dashes-comment.mend': () => 'A comment starts with # or //, and ends with its line.',
  'unexpected-colon': () => 'Unexpected ":".',
  'unexpected-colon.mend': () => 'Give each definition its own line.',
  'unclosed-bracket': () => 'This bracket is never closed.',
  'unclosed-bracket.mend': () => 'Add ")".',
  'missing-value': () => 'This sign has no value.',
  'missing-value.mend': () => 'Add a number or a parameter.',
  'bad-definition': () => 'This definition is malformed.',
  'bad-definition.mend': ({ commands }) =>
    `Write a: or a(X,Y): with one small letter other than ${list(commands)}, and capital parameters.`,
  'missing-main': () => 'There is no main line.',
  'missing-main.mend': () => 'Add a line to run, with no ":".',
  'joined-main': () => 'There is no main line.',
  'joined-main.mend': ({ main }) => `If ${main} is the main line, split the line before it.`,
  'extra-main': () => 'This is a second main line.',
  'extra-main.mend': () => 'Join the two, or add a ":".',
  'duplicate-procedure': ({ name }) => `${name} is defined twice.`,
  'duplicate-procedure.mend': () => 'Rename one.',
  'duplicate-parameter': ({ name }) => `${name} is defined twice.`,
  'duplicate-parameter.mend': () => 'Rename one.',
  'unknown-procedure': ({ name }) => `There is no procedure ${name}.`,
  'unknown-procedure.mend': ({ name, example }) => `Define it, as in ${name}:${example}`,
  'unknown-parameter': ({ name }) => `There is no parameter ${name}.`,
  'unknown-parameter.mend': ({ name }) => `Define it, as in a(${name}):${name}`,
  'wrong-arity': ({ name, expected, given }) =>
    `${name} takes ${expected} argument${expected === 1 ? '' : 's'}, not ${given}.`,
  'wrong-arity.mend': ({ head }) => `Call it as ${head}.`,
  'type-mismatch': (values) =>
    values.kind === 'code'
      ? `${parameterName(values)} is code here, but a number elsewhere.`
      : `${parameterName(values)} is a number here, but code elsewhere.`,
  'type-mismatch.mend': () => 'Use a parameter for each kind.',
  'other-use': (values) =>
    `${parameterName(values)} is ${values.kind === 'code' ? 'code' : 'a number'} here.`,
  'too-long': ({ limit }) => `The source is over ${limit} characters.`,
  'too-long.mend': () => 'Shorten it.',
  'too-deep': ({ limit }) => `Brackets nest over ${limit} deep.`,
  'too-deep.mend': () => 'Use a procedure.',
  'unused-procedure': ({ name }) => `${name} is never used.`,
  'unused-procedure.mend': () => 'Remove it.',
  'unused-parameter': ({ name }) => `${name} is never used.`,
  'unused-parameter.mend': () => 'Remove it.',
  'uppercase-command': ({ letter }) => `${letter} is a command in upper case.`,
  'uppercase-command.mend': ({ command }) => `Write ${command}.`,
  title: () => 'This line is a title, not code.',
  'title.mend': () => 'Remove it.',

  'hoj-spacing': () => 'HOJ refuses spaces and wide characters.',
  'hoj-spacing.mend': () => 'Use bare ASCII.',
  'hoj-comment': () => 'HOJ refuses comments.',
  'hoj-comment.mend': () => 'Remove it.',
  'hoj-breakpoint-mark': () => 'HOJ refuses the breakpoint mark "|".',
  'hoj-breakpoint-mark.mend': () => 'Remove it.',
  'hoj-fence': () => 'HOJ refuses a code fence.',
  'hoj-fence.mend': () => 'Remove it.',
  'hoj-empty-brackets': () => 'HOJ refuses empty brackets in a definition.',
  'hoj-empty-brackets.mend': ({ name }) => `Write ${name} for ${name}(), here and in its calls.`,
  'hoj-long-line': ({ length, limit }) =>
    `HOJ takes ${limit} characters on a line, and this has ${length}.`,
  'hoj-long-line.mend': () => 'Move some of it to a procedure.',
  'hoj-many-lines': ({ limit }) => `HOJ takes at most ${limit} lines.`,
  'hoj-many-lines.mend': () => 'Remove the lines that hold no code.',
  'hoj-untyped-parameter': (values) =>
    `HOJ cannot tell whether ${parameterName(values)} is a number or code.`,
  'hoj-untyped-parameter.mend': () => 'Use it or remove it.',
  'hoj-leading-minus': () => 'HOJ refuses a leading minus.',
  'hoj-leading-minus.mend': () => 'Write 0 before it.',
  'hoj-late-definition': () => 'HOJ refuses a definition after the main line.',
  'hoj-late-definition.mend': () => 'Move it up.',
  'hoj-code-never-run': (values) => `HOJ refuses code that ${parameterName(values)} never runs.`,
  'hoj-code-never-run.mend': () => 'Remove it.',

  'label-error': () => 'error',
  'label-warning': () => 'warning',
  'label-note': () => 'note',
  'label-mend': () => 'mend',

  'expected-object': ({ name }) => `${name} must be an object.`,
  'expected-count': ({ name }) => `${name} must be a whole number from 0 up.`,
  'expected-choice': ({ name, choices }) => `${name} must be one of ${choices.join(', ')}.`,
  'unknown-option': ({ name, choices }) =>
    `The option name "${name}" must be one of ${choices.join(', ')}.`,
  'too-large': ({ name, limit }) => `${name} must be at most ${limit}.`,
  'expected-source': () => 'source must be a string or a Uint8Array.',
  'expected-diagnostics': () => 'diagnostics must be an array of diagnostics.',
  'expected-spans': () => 'breakpoints must be an array of spans.',
  'expected-buffer': () => 'buffer must be a Uint8Array up to 512 MiB.',
  'expected-limits': () => 'limits must be hojLimits.',
  'expected-commands': () =>
    'commands must be small letters from a to z, each once, such as "slrp".',
  'hoj-commands': ({ commands }) =>
    `The hoj dialect has only the commands "slr", not "${commands}".`,
};

/** What only the formatters and the debugger can say. It is apart so that a bundler can leave it out. */
export const TOOL_MESSAGES = {
  'too-small': ({ name, limit }) => `${name} must be at least ${limit}.`,
  'expected-tree': () => 'program must be a Tree or a Program.',
  'expected-message': () => 'The item must be a diagnostic, a note or an HError.',
  'expected-run': () =>
    'This is not a saved run. Pass what save() gave, parsed if it was kept as JSON.',
  'newer-run': ({ version }) =>
    `This run was saved in version ${version} of the format. Update @kit/h-lang.`,
  'damaged-run': ({ part }) =>
    `The saved run is damaged: its field "${part}" does not fit. Start the run again.`,
  'other-commands': ({ commands, expected }) =>
    `This run has the commands "${commands}", not "${expected}".`,
} satisfies Partial<HMessages>;

function joinTables(): HMessages {
  return Object.freeze({ ...CORE_MESSAGES, ...TOOL_MESSAGES });
}

/** The package's own wording. */
export const englishMessages: HMessages = /* @__PURE__ */ joinTables();
