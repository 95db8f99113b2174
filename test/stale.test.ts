import { mkdirSync, mkdtempSync, rmSync, symlinkSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { isStale } from '../scripts/stale.js';

const uses = { command: ['grid', 'terminal'], grid: ['lang'], lang: [], terminal: [], other: [] };
let root;

function write(path, text = '') {
  mkdirSync(dirname(join(root, path)), { recursive: true });
  writeFileSync(join(root, path), text);
}

function touch(path, hoursAhead) {
  const time = new Date(Date.now() + hoursAhead * 3_600_000);
  utimesSync(join(root, path), time, time);
}

const stale = () => isStale(root, join(root, 'command'));

beforeEach(() => {
  root = mkdtempSync(join(tmpdir(), 'kit-stale-'));
  for (const [name, others] of Object.entries(uses)) {
    const dependencies = Object.fromEntries(others.map((other) => [other, 'workspace:^']));
    write(`${name}/package.json`, JSON.stringify({ dependencies }));
    write(`${name}/src/deep/file.ts`);
    mkdirSync(join(root, name, 'node_modules'));
    for (const other of others) {
      symlinkSync(join(root, other), join(root, name, 'node_modules', other), 'junction');
    }
  }
  write('pnpm-lock.yaml');
  write('command/dist/main.js');
  touch('command/dist/main.js', 1);
});

afterEach(() => rmSync(root, { recursive: true }));

test.each([
  ['command/src/deep/file.ts', true],
  ['terminal/src/deep/file.ts', true],
  ['lang/src/deep/file.ts', true],
  ['grid/package.json', true],
  ['pnpm-lock.yaml', true],
  ['other/src/deep/file.ts', false],
])('after an edit to %s the launcher builds: %s', (path, builds) => {
  expect(stale()).toBe(false);
  touch(path, 2);
  expect(stale()).toBe(builds);
});

test.each(['command/dist', 'command/node_modules'])('without %s the launcher builds', (path) => {
  rmSync(join(root, path), { recursive: true });
  expect(stale()).toBe(true);
});
