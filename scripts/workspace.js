// The scripts that start from here run before anything is installed, so they use Node alone.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';

export const root = join(import.meta.dirname, '..');

/**
 * Runs the workspace's pinned pnpm through npx, so that Node and npm are all a user needs.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {number} The exit code.
 */
export function pnpm(args, options) {
  const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const { status, error } = spawnSync(
    'npx',
    ['--yes', '--prefer-offline', packageManager, ...args],
    {
      cwd: root,
      stdio: 'inherit',
      // On Windows npx is a batch file.
      shell: process.platform === 'win32',
      // `npm run -s` would otherwise silence pnpm's errors too.
      env: { ...process.env, npm_config_loglevel: undefined },
      ...options,
    },
  );
  if (error) throw error;
  return status ?? 1;
}
