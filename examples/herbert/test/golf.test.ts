import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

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

test.each([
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
