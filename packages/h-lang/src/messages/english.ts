import type { DiagnosticValues, KindValues, MessageValues } from './values.js';

/** The wording of every message. A diagnostic has a second entry, `KEY.mend`, for its advice. */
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

function parameterName({ parameter, procedure }: Omit<KindValues, 'kind'>): string {
  return `${parameter} of ${procedure ?? 'the main line'}`;
}

/** The package's own wording. */
export const englishMessages: HMessages = /* @__PURE__ */ Object.freeze<HMessages>({
  'unexpected-character': ({ character, codePoint }) =>
    `Unexpected ${characterName(character, codePoint)}.`,
  'unexpected-character.mend': () => 'H has only letters, digits and ( ) , : + -',
  'unexpected-token': ({ character }) => `Unexpected "${character}".`,
  'unexpected-token.mend': () => 'Remove it, or make it an argument, as in a(T-1,sr).',
  'unexpected-colon': () => 'Unexpected ":".',
  'unexpected-colon.mend': () => 'Give each definition its own line.',
  'unclosed-bracket': () => 'This bracket is never closed.',
  'unclosed-bracket.mend': () => 'Add ")".',
  'missing-value': () => 'This sign has no value.',
  'missing-value.mend': () => 'Add a number or a parameter.',
  'bad-definition': () => 'This definition is malformed.',
  'bad-definition.mend': () =>
    'Write a: or a(X,Y): with one small letter other than s, l and r, and capital parameters.',
  'missing-main': () => 'There is no main line.',
  'missing-main.mend': () => 'Add a line to run, with no ":".',
  'extra-main': () => 'This is a second main line.',
  'extra-main.mend': () => 'Join the two, or add a ":".',
  'duplicate-procedure': ({ name }) => `${name} is defined twice.`,
  'duplicate-procedure.mend': () => 'Rename one.',
  'duplicate-parameter': ({ name }) => `${name} is defined twice.`,
  'duplicate-parameter.mend': () => 'Rename one.',
  'unknown-procedure': ({ name }) => `There is no procedure ${name}.`,
  'unknown-procedure.mend': ({ name }) => `Define it, as in ${name}:sr`,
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
  'hoj-leading-minus': () => 'HOJ refuses a leading minus.',
  'hoj-leading-minus.mend': () => 'Write 0 before it.',
  'hoj-late-definition': () => 'HOJ refuses a definition after the main line.',
  'hoj-late-definition.mend': () => 'Move it up.',
  'hoj-code-never-run': (values) => `HOJ refuses code that ${parameterName(values)} never runs.`,
  'hoj-code-never-run.mend': () => 'Remove it.',
});
