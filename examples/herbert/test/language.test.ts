import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { file, folder, herbert } from './herbert.js';

test('--commands names the letters for expand, check and format', () => {
  const args = ['-e', 's: f p\\nss', '--commands', 'fp', '--json'];
  expect(herbert(['expand', ...args]).json).toEqual({
    bytes: 5,
    commands: 'fpfp',
    status: 'finished',
  });
  expect(herbert(['check', ...args]).json).toEqual({ valid: true, bytes: 5, diagnostics: [] });
  expect(herbert(['format', ...args]).json.source).toBe('s:fp\nss');
  expect(herbert(['check', '-e', 's', '--commands', 'S1'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('small letters'),
  });
});

test('--trace shows the rewriting', () => {
  const args = ['expand', '-e', 'g(A):sslg(A-1)\\ng(2)', '--trace'];
  expect(herbert(args).stdout).toBe('g(2)\nsslg(1)\nsslsslg(0)\nsslssl\n');
  expect(herbert([...args, '--lines', '2']).stderr).toContain('raise --lines');
  expect(herbert([...args, '--lines', '2', '--json']).json).toEqual({
    bytes: 10,
    commands: 'sslssl',
    status: 'finished',
    trace: { lines: ['g(2)', 'sslg(1)'], status: 'truncated' },
  });
});

test('format keeps a title and comments, unless asked for none', () => {
  const name = file('remarks.h', 'My walk\n# côté\na r // go\na: s|s  # twice\n');
  expect(herbert(['format', name, '--no-comments']).stdout).toBe('a:ss\nar\n');
  expect(herbert(['format', name, '--write'])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining('left out 1 breakpoint mark'),
  });
  expect(readFileSync(join(folder, name), 'utf8')).toBe(
    'My walk\n# côté\na:ss # twice\nar // go\n',
  );
});
