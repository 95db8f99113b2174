import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert, main } from './herbert.js';

const level = (...rows) =>
  `${Array.from({ length: 25 }, (_, y) => (rows[y] ?? '').padEnd(25, '.')).join('\n')}\n9\n`;
const SHORT = level('o', 'o', 'u');
const FENCED = level('ox', '*', 'u');

test('solves on worker threads, and herbert run agrees', () => {
  const { status, json } = herbert([
    'solve',
    'spiral',
    '--workers',
    '2',
    '--time',
    '100',
    '--json',
  ]);
  expect(status).toBe(0);
  expect(json).toMatchObject({ bytes: 8, withinLimit: true, outcome: 'minimal' });
  expect(herbert(['run', 'spiral', '-e', json.source]).status).toBe(0);
});

test('tells people the program, and what was ruled out', () => {
  const { stdout } = herbert([
    'solve',
    'detour',
    '--workers',
    '0',
    '--shapes',
    'plain',
    '--shard',
    '1/1',
  ]);
  expect(stdout).toMatch(/^[slr]{10}\n\n10 bytes, within the limit/);
  expect(stdout).toMatch(/another may[^]*plain +9 bytes/);
});

test('a claim names its rules, and points to the others where gray pads matter', () => {
  const detour = level('o.', '*.', 'u.');
  expect(herbert(['solve', '-', '--workers', '0'], detour).stdout).toContain(
    'No program is shorter under strict rules. One that crosses gray pads may be: try --rules classic.',
  );
  expect(herbert(['solve', '-', '--workers', '0', '--rules', 'classic'], detour).stdout).toMatch(
    /^ss\n[^]*No program is shorter under classic rules.\n/,
  );
});

test("the docs' jq recipe gives the shortest winner, though a shard finds nothing", () => {
  const page = new URL('../../../packages/herbert-grid/docs/search.md', import.meta.url);
  const [, filter] = readFileSync(page, 'utf8').match(/jq -rs '(.*)'/);
  const shard = (...flags) =>
    herbert(['solve', 'spiral', '--workers', '0', '--max-work', '0', '--json', ...flags]).stdout;
  const shortest = 'a(X):Xra(Xs)\na()';
  const input = shard() + shard('--max-steps', '1') + shard('-e', shortest);
  expect(execFileSync('jq', ['-rs', filter], { input, encoding: 'utf8' })).toBe(`${shortest}\n`);
});

test('a level that cannot be won is exit 1, with the pads and the rules that would do', () => {
  const { status, stdout } = herbert(['solve', '-', '--workers', '0'], FENCED);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Cannot be won under strict rules[^]*--rules classic/);
});

test('a folder gives a table, and a bad file costs only its own row', () => {
  mkdirSync(join(folder, 'set'));
  file('set/2.txt', SHORT);
  file('set/3.txt', '');
  file('set/10.txt', FENCED);
  const { status, stdout, stderr } = herbert(['solve', 'set', '--workers', '0']);
  expect(status).toBe(2);
  expect(stdout).toMatch(/2\.txt .*minimal +ss\n.*3\.txt .*bad input\n.*10\.txt .*unwinnable/);
  expect(stderr).toContain('3.txt');
});

test.each([
  [['nowhere.txt'], /no such file/],
  [['spiral', '--shard', '3/2'], /K from 1 to N/],
  [['spiral', '--time', 'soon'], /number of seconds/],
  [['spiral', '--shapes', 'round'], /The shapes are .*growth/],
])('refuses %j', (args, message) => {
  const { status, stdout, stderr } = herbert(['solve', ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
});

test('Ctrl-C prints the best so far', async () => {
  const args = ['solve', 'hilbert', '--time', '1000', '--workers', '1', '--json'];
  const child = spawn(process.execPath, [main, ...args]);
  let stdout = '';
  child.stdout.on('data', (chunk) => (stdout += chunk));
  await once(child.stderr, 'data');
  child.kill('SIGINT');
  expect(await once(child, 'close')).toEqual([0, null]);
  const { outcome, source } = JSON.parse(stdout);
  expect(outcome).toBe('aborted');
  expect(herbert(['run', 'hilbert', '-e', source]).status).toBe(0);
});
