import { expect, test } from 'vitest';
import {
  compile,
  englishMessages,
  expand,
  formatDiagnostics,
  formatMend,
  formatMessage,
  parseProgram,
  restoreDebugger,
} from '../src/index.js';

/** A table that shows what each entry was given. */
const echo = Object.fromEntries(
  Object.keys(englishMessages).map((key) => [
    key,
    (values) => `<${key} ${Object.values(values).join()}>`,
  ]),
);

function errorOf(call) {
  try {
    call();
  } catch (error) {
    return error;
  }
  throw new Error('It did not throw.');
}

test('a diagnostic can be worded again from its key and values, after JSON too', () => {
  const diagnostics = [
    'My title\n```\na(X,X):Y?3:b(1+)a(\nab:s\na:s\nS|\nrr#\nw():s\n```',
    'a(X,Y):Xb(-1)\nb(T):s\nc(Z):s\na(1,s)a(s,s)',
    'a(X):XX a(sr)',
    's /* s */ -- s',
    '',
    's'.repeat(500_001),
    `${'\n'.repeat(100)}${'a('.repeat(600)}`,
  ].flatMap((source) =>
    JSON.parse(JSON.stringify(parseProgram(source, { dialect: 'hoj' }).diagnostics)),
  );
  for (const problem of diagnostics) {
    expect([formatMessage(problem), formatMend(problem)]).toEqual([problem.message, problem.mend]);
    expect(formatMend(problem, echo)).toContain(`<${problem.key}.mend `);
  }
  expect(new Set(diagnostics.map(({ key }) => key)).size).toBeGreaterThan(20);
});

test("with a host's table, no English is left in a report or an error", () => {
  const { source, diagnostics } = parseProgram('a(X):X\na(3)');
  const report = [
    '2:3: <label-error >[type-mismatch]: <type-mismatch X,a,number>',
    '  a(3)',
    '    ^',
    '1:6: <label-note >: <other-use X,a,code>',
    '  a(X):X',
    '       ^',
    '  <label-mend >: <type-mismatch.mend X,a,number>',
  ].join('\n');
  expect(formatDiagnostics(source, diagnostics, { messages: echo })).toBe(report);
  expect(
    formatMessage(
      errorOf(() => compile(source)),
      echo,
    ),
  ).toBe(report);
});

test('a refused run has a key and values', () => {
  const error = errorOf(() => restoreDebugger({ format: 'h-run', version: 2 }));
  const english = 'This run was saved in version 2 of the format. Update @kit/h-lang.';
  expect([formatMessage(error, echo), formatMessage(error), error.message]).toEqual([
    '<newer-run 2>',
    english,
    english,
  ]);
});

test.each([
  [{ maxCommands: -1 }, 'maxCommands must be a whole number from 0 up.'],
  [{ dialect: 'x' }, 'dialect must be one of standard, hoj.'],
])("a programmer's mistake stays English: %j", (options, message) => {
  const error = errorOf(() => expand('s', options));
  expect([error.code, error.key, error.values]).toEqual([
    'invalid-argument',
    'invalid-argument',
    {},
  ]);
  expect([error.message, formatMessage(error, echo)]).toEqual([message, message]);
});

test('a message that the table lacks stays English', () => {
  const [problem] = parseProgram('b').diagnostics;
  const table = { 'unknown-procedure.mend': () => 'Mine.' };
  expect([formatMessage(problem, table), formatMend(problem, table)]).toEqual([
    'There is no procedure b.',
    'Mine.',
  ]);
});
