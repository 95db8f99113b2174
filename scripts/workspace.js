// The scripts that start from here run before anything is installed, so they use Node alone, and
// nothing so new that an old Node would fail before it hears which version it needs.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import process from 'node:process';
import { fileURLToPath } from 'node:url';
import { isInRange } from './node-range.js';

export const root = join(dirname(fileURLToPath(import.meta.url)), '..');
const { engines, packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

/** Ends the process if the workspace's tools cannot run on this Node. */
export function checkNode() {
  if (isInRange(process.versions.node, engines.node)) return;
  process.stderr.write(
    `Kit needs Node ${engines.node}, and this is Node ${process.versions.node}. Install the latest LTS release of Node.\n`,
  );
  process.exit(2);
}

/**
 * One line for cmd.exe. The quotes keep a path with spaces or `&` in one piece.
 * @param {string} program
 * @param {string[]} args
 */
export function windowsCommand(program, args) {
  // Backslashes before a quote are doubled, or they would escape it.
  const quoted = args.map((arg) => `"${arg.replace(/\\+(?="|$)/g, '$&$&').replace(/"/g, '""')}"`);
  return [program, ...quoted].join(' ');
}

/**
 * Runs the workspace's pinned pnpm through npx, so that Node and npm are all a user needs.
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {{ status: number, log: string }} The log holds what `options` sent to a pipe.
 */
export function pnpm(args, options) {
  checkNode();
  const npxArgs = ['--yes', '--prefer-offline', packageManager, ...args];
  /** @type {import('node:child_process').SpawnSyncOptions} */
  const settings = {
    cwd: root,
    stdio: 'inherit',
    // `npm run -s` would otherwise silence pnpm's errors too.
    env: { ...process.env, npm_config_loglevel: undefined },
    ...options,
  };
  // On Windows npx is a batch file, which only a shell can start.
  const { status, error, output } =
    process.platform === 'win32'
      ? spawnSync(windowsCommand('npx', npxArgs), { ...settings, shell: true })
      : spawnSync('npx', npxArgs, settings);
  if (error) throw error;
  return { status: status ?? 1, log: output.join('') };
}
