import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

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
