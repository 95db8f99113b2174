import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { file, folder, herbert, main } from './herbert.js';

/** With no work to spend, the answer is what the search started from. */
const solve = (...args) => herbert(['solve', '--workers', '0', '--max-work', '0', ...args]);
const read = (name) => readFileSync(join(folder, name), 'utf8');
const SPIRAL = 'a(X):Xllla(Xs)\na()';

test('--from makes the plain savings, and says what it changed', () => {
  const { stdout } = solve('spiral', '--from', file('mine.h', SPIRAL));
  expect(stdout).toMatch(/^a\(X\):Xra\(Xs\)\na\(\)\n\n8 bytes.*From your program/);
  expect(stdout).toContain('Your program has 10 bytes, and wins.\n  Changed lll to r.');
  expect(solve('spiral', '--from', 'a:sa\\na').stdout).toContain('4 bytes, and does not win.');
});

test('--counting golf charges for commas and signs', () => {
  const source = 'a(X,Y):Xra(XY,Y)\na(,s)';
  const { json } = solve('spiral', '-e', source, '--counting', 'golf', '--json');
  expect(json.from).toMatchObject({ bytesBefore: 14, solved: true });
});

test('--max-steps that no win fits is exit 1', () => {
  expect(solve('corner', '--max-steps', '6')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('No program found that wins within 6 steps'),
  });
});

test('--state keeps the best for the next run, and is not replaced by another search', () => {
  expect(solve('spiral', '-e', SPIRAL, '--state', 'spiral.state').status).toBe(0);
  expect(solve('spiral', '--state', 'spiral.state', '--json').json.bytes).toBe(8);
  const saved = read('spiral.state');
  expect(solve('corner', '--state', 'spiral.state')).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/^spiral.state: .* in its level/),
  });
  expect(read('spiral.state')).toBe(saved);
});

test('a second search of one --state is refused, so the best of the first stays', async () => {
  const args = ['solve', 'hilbert', '--workers', '0', '--state', 'shared.state'];
  const first = spawn(process.execPath, [main, ...args, '--time', '1000', '--json'], {
    cwd: folder,
  });
  const output = text(first.stdout);
  await once(first.stderr, 'data');
  // A stopped process holds the file, and takes no processor.
  first.kill('SIGSTOP');
  const second = herbert([...args, '--max-work', '0']);
  first.kill('SIGCONT');
  first.kill('SIGINT');
  const { source } = JSON.parse(await output);
  expect(second).toMatchObject({ status: 2, stderr: expect.stringContaining('shared.state') });
  expect(JSON.parse(read('shared.state')).best.source).toBe(source);
});

test('--template keeps the form and its names, or shows near misses and is exit 1', () => {
  const fill = (template, ...flags) =>
    solve('spiral', '--template', template, '--max-work', '2e6', ...flags);
  expect(fill('f(A):Arf(?A)\\nf(?)', '--json').json).toMatchObject({ source: 'f(A):Arf(sA)\nf()' });
  expect(fill('f:?f\\nf')).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /form of the template[^]*Near misses:\n +\d+ bytes, \d+ of \d+ pads: f:/,
    ),
  });
});

test.each([
  [['spiral', '--template', 'a:?b\\na'], '--template:1:4: error'],
  [['spiral', '--state', 'notes.txt'], 'notes.txt: This is not the saved state'],
  [['spiral', '--from', 'mine.h', '--state', 'mine.h'], 'would replace the input'],
  [['spiral', '--from', 'missing.h'], 'Cannot read missing.h'],
  [['spiral', 'corner', '--from', 'ss'], 'one level'],
])('refuses %j', (args, cause) => {
  file('notes.txt', 'Mine.');
  file('mine.h', SPIRAL);
  expect(solve(...args)).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect([read('notes.txt'), read('mine.h')]).toEqual(['Mine.', SPIRAL]);
});
