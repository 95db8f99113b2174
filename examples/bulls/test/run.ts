import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, expect, onTestFinished } from 'vitest';

const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

// Practice games are counted too, and must stay out of the real data folder.
const data = mkdtempSync(join(tmpdir(), 'bulls-data-'));
afterAll(() => rmSync(data, { recursive: true }));

/** Runs the built command. Arguments are split at spaces unless they come as a list. */
export function bulls(args, { input = '', env = {} } = {}) {
  const list = Array.isArray(args) ? args : args.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...list], {
    input,
    encoding: 'utf8',
    env: { ...process.env, CI: 'true', BULLS_DATA: data, ...env },
  });
  return {
    status,
    stdout,
    stderr,
    json: list.includes('--json') && stdout ? JSON.parse(stdout) : null,
  };
}

/** Starts the command, for a test to talk to. */
export function start(args) {
  const child = spawn(process.execPath, [main, ...args.split(' ')], {
    env: { ...process.env, BULLS_DATA: data },
  });
  onTestFinished(() => child.kill('SIGKILL'));
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  return {
    child,
    ended: once(child, 'close').then(([status]) => ({ status, ...output })),
    async until(pattern) {
      while (!pattern.test(output.stdout)) await once(child.stdout, 'data');
      return output.stdout.match(pattern);
    },
  };
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'bulls-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

export function expectRefusal({ status, stdout, stderr }, message) {
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}
