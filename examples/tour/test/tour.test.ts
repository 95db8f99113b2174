import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { beforeAll, expect, test } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));
let output;

beforeAll(async () => {
  output = await promisify(execFile)(process.execPath, [main], {
    env: { ...process.env, CI: 'true' },
  });
});

test('it solves the challenge level', () => {
  expect(output.stdout).toContain('solved: 138 pads, 11 bytes, 5596 steps, 0 gray pads');
});

test('it finds the secret, and plays every other perfectly', () => {
  expect(output.stdout).toMatch(/ 5040 possible {2}0123 {2}0b2c\n[^]* 4271 {2}4b0c\n/);
  expect(output.stdout).toContain('all 5040 secrets: 26274 guesses, mean 5.213, at most 7');
});

test('it runs the island for 100 ticks', () => {
  expect(output.stdout).toMatch(/tick 100\b/i);
  expect(output.stdout).toMatch(/\bwolf +[1-9]/i);
});

test('each command that it suggests is a script of the workspace', () => {
  const { scripts } = JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url)));
  const names = [...output.stdout.matchAll(/npm run (?:-s )?(\S+)/g)].map(([, name]) => name);
  expect(names).toEqual(expect.arrayContaining(['playground', 'herbert', 'bulls', 'island']));
  expect(Object.keys(scripts)).toEqual(expect.arrayContaining(names));
});

test('a pipe gets no colour, and stderr nothing', () => {
  expect(output.stdout).not.toContain('\x1b');
  expect(output.stderr).toBe('');
});

test('a closed pipe ends it quietly', async () => {
  const child = spawn(process.execPath, [main]);
  child.stdout.destroy();
  const [stderr, [code]] = await Promise.all([text(child.stderr), once(child, 'close')]);
  expect({ stderr, code }).toEqual({ stderr: '', code: 0 });
});
