import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const MAIN = fileURLToPath(new URL('../dist/main.js', import.meta.url));

export const SMALL = ['--width', '6', '--height', '4', '--seed', '1'];

/** Runs the built command to its end. */
export function island(args, options = {}) {
  return spawnSync(process.execPath, [MAIN, ...args], { encoding: 'utf8', ...options });
}

export const jsonLines = (text) =>
  text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** An empty folder, and the command run inside it. */
export function workspace() {
  const folder = mkdtempSync(join(tmpdir(), 'island-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return {
    folder,
    run: (line, options) => island(line.split(' '), { cwd: folder, ...options }),
    read: (name, encoding) => readFileSync(join(folder, name), encoding),
    write: (name, content) => writeFileSync(join(folder, name), content),
  };
}

/** Starts the command, presses Ctrl-C once it has printed, and waits for its end. */
export async function interrupted(line, options) {
  const child = spawn(process.execPath, [MAIN, ...line.split(' ')], options);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (text) => (output[name] += text));
  await once(child.stdout, 'data');
  child.kill('SIGINT');
  const [status] = await once(child, 'close');
  return { status, ...output };
}
