import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll } from 'vitest';

export const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Where the command runs. */
export const folder = mkdtempSync(join(tmpdir(), 'herbert-'));
afterAll(() => rmSync(folder, { recursive: true }));

/** Writes a file for the command to read, and gives its name. */
export function file(name, content) {
  writeFileSync(join(folder, name), content);
  return name;
}

/** Runs the built command. */
export function herbert(args, input = '') {
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...args], {
    cwd: folder,
    input,
    // Colour libraries take this for leave to colour a pipe.
    env: { ...process.env, CI: 'true', NO_COLOR: '' },
    encoding: 'utf8',
  });
  return {
    status,
    stdout,
    stderr,
    json: args.includes('--json') && stdout ? JSON.parse(stdout) : undefined,
  };
}
