import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { file, folder, herbert, main } from './herbert.js';

const ANSWER = 'a(X):XsXa(ssrX)\na()';

describe('expand', () => {
  test.each([
    ['g(A):sslg(A-1)\\ng(4)', 0, { bytes: 10, commands: 'sslsslsslssl', status: 'finished' }],
    ['a:sa\na', 0, { bytes: 4, commands: 's'.repeat(10_000), status: 'truncated' }],
    ['a(T):sa(T+T)\na(64)', 1, { bytes: 8, commands: 'ss', status: 'overflow' }],
    ['a:a\na', 1, { bytes: 3, commands: '', status: 'exhausted' }],
  ])('%j', (source, status, json) => {
    expect(herbert(['expand', '-e', source, '--json'])).toMatchObject({ status, json });
  });

  test('reads UTF-16 from stdin, and keeps stdout to the commands', () => {
    const input = Buffer.from('\ufeffa:sra\r\na\r\n', 'utf16le');
    expect(herbert(['expand', '-', '--max', '5'], input)).toMatchObject({
      status: 0,
      stdout: 'srsrs\n',
    });
  });

  test('ends quietly on a closed pipe', async () => {
    const child = spawn(process.execPath, [main, 'expand', '-e', 'a:sa\na', '--max', '5000000']);
    let stderr = '';
    child.stderr.on('data', (chunk) => (stderr += chunk));
    child.stdout.destroy();
    expect(await once(child, 'close')).toEqual([0, null]);
    expect(stderr).not.toContain('EPIPE');
  });

  test('says so when stdout cannot be written', () => {
    const readOnly = openSync(join(folder, file('read-only.txt', '')), 'r');
    const { status, stderr } = spawnSync(process.execPath, [main, 'expand', '-e', 's', '--json'], {
      stdio: ['ignore', readOnly, 'pipe'],
      encoding: 'utf8',
    });
    closeSync(readOnly);
    expect([status, stderr]).toEqual([2, expect.stringMatching(/^Cannot write stdout: .*\n$/)]);
  });
});

describe('run', () => {
  test('solves the challenge level', () => {
    expect(herbert(['run', 'challenge', file('answer.h', ANSWER), '--json'])).toMatchObject({
      status: 0,
      json: {
        solved: true,
        outcome: 'solved',
        bytes: 11,
        byteLimit: 13,
        withinLimit: true,
        steps: 5596,
        grayHits: 0,
        pressed: 138,
        total: 138,
        score: 1181,
      },
    });
  });

  test('draws the path and says which pads are left', () => {
    const { status, stdout } = herbert(['run', '-', '-e', 'ssrs'], '..o\no.x\nu.*\n');
    expect(status).toBe(1);
    expect(stdout).toContain('┌─► ○\n● · ██\n╵ · ×');
    expect(stdout).toContain('White pads left: row 1, column 3.');
  });

  test('says when strict rules are to blame', () => {
    const { status, stdout } = herbert(['run', file('gate.txt', 'o\n*\nu\n'), '-e', 'ss']);
    expect(status).toBe(1);
    expect(stdout).toContain('step 1 lands on the gray pad at row 2, column 1');
    expect(stdout).toContain('cannot be won under strict rules');
    expect(stdout).toContain('With --rules classic, this program solves the level in 2 steps');
  });

  test('keeps control characters in a title from the terminal', () => {
    const { stdout } = herbert(['run', '-', '-e', 's'], 'Level \x1b[2J one\no\nu\n');
    expect(stdout).toContain('Level \ufffd[2J one');
  });
});

test.each([
  [['expand', '-e', 'a(s'], 'never closed'],
  [['expand', '-e', 's s', '--dialect', 'hoj'], 'HOJ refuses'],
  [['expand', 'missing.h'], 'missing.h: no such file'],
  [['expand', '.'], 'folder'],
  [['expand', file('empty.h', '')], 'no main line'],
  [['expand', '-e', 's', '--max', '-1'], 'whole number'],
  [['expand'], 'Give a PROGRAM'],
  [['run', file('lost.txt', '..o\n...\n'), '-e', 's'], 'lost.txt: The level has no robot'],
  [['run', file('typo.txt', '..o\n.?u\n'), '-e', 's'], 'typo.txt:2:2'],
  [['run', 'nowhere', '-e', 's'], 'no such file or built-in level'],
  [['run', 'challenge', '-e', 's', '--rules', 'easy'], 'strict, classic, hoj'],
  [['run', '-', '-'], 'stdin'],
  [['run', 'challenge', '-e', 's', '--speed', '5', '--json'], 'cannot be used with'],
])('%j is exit 2 with the cause', (args, cause) => {
  const { status, stdout, stderr } = herbert(args);
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
});
