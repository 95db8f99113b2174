// How the command uses the terminal layer.
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

const GRID = '..o..\n..u..\n';
const latin1 = (text) => Buffer.from(text, 'latin1');

test.each([
  ['two lines of prose', `First words\nAnd then some more\n${GRID}`],
  ['a very long title', `# ${'Long title '.repeat(100)}end\n${GRID}`],
  ['a title in Windows-1252', latin1(`Café time\n${GRID}`)],
])('a level with %s is not converted in place at a loss', (_, content) => {
  const name = file('own.txt', content);
  expect(herbert(['convert', name, '-o', name])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Cannot rewrite own.txt'),
  });
  expect(readFileSync(join(folder, name))).toEqual(Buffer.from(content));
  expect(herbert(['convert', name, '-o', 'other.txt']).status).toBe(0);
});

test('a program that did not decode is not rewritten', () => {
  const content = latin1('Café time here\ns s s\n');
  expect(herbert(['format', file('own.h', content), '--write']).status).toBe(2);
  expect(readFileSync(join(folder, 'own.h'))).toEqual(content);
});

test("solve skips a folder's solutions and notes, and expands a pattern itself", () => {
  mkdirSync(join(folder, 'set'));
  file('set/level12.txt', GRID);
  file('set/level12.txt.sol', 'a:sra\nrrll\n');
  file('set/notes.txt', 'Try the first one');
  const solve = (name) => herbert(['solve', name, '--workers', '0', '--json']);
  expect(solve('set')).toMatchObject({
    status: 0,
    json: [{ source: 's' }],
    stderr: expect.stringMatching(/Skipped .*\.sol.*\nSkipped .*notes/),
  });
  expect(solve('set/l*.txt')).toMatchObject({ status: 0, json: [{ source: 's' }] });
});

test.each(['run', 'solve', 'expand', 'check', 'format', '--help'])(
  'the examples of %s have no single quotes, which cmd.exe would keep',
  (name) => {
    expect(herbert([name, '--help']).stdout).not.toMatch(/^ {2}herbert .*'/m);
  },
);
