import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const main = fileURLToPath(new URL('../dist/main.js', import.meta.url));

/** Runs the built command. Arguments are split at spaces unless they come as a list. */
export function bulls(args, { input = '', env = {} } = {}) {
  const list = Array.isArray(args) ? args : args.split(' ');
  const { status, stdout, stderr } = spawnSync(process.execPath, [main, ...list], {
    input,
    encoding: 'utf8',
    env: { ...process.env, CI: 'true', ...env },
  });
  return {
    status,
    stdout,
    stderr,
    json: list.includes('--json') && stdout ? JSON.parse(stdout) : null,
  };
}
