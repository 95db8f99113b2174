// npm runs this when it installs the repository from git. It takes the root package alone, so each
// command is copied into dist/commands with everything that it imports.
import { cpSync, rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import process from 'node:process';
import { pnpm, root } from './workspace.js';

const COMMANDS = ['herbert', 'bulls', 'island'];

/** @param {string[]} args */
function run(args) {
  const { status } = pnpm(args);
  if (status !== 0) process.exit(status);
}

function isWorkspaceInstall() {
  const { npm_config_user_agent: agent = '', INIT_CWD: typedIn = root } = process.env;
  return agent.startsWith('pnpm') || resolve(typedIn) === root;
}

if (!isWorkspaceInstall()) {
  // npm has just filled this folder in its own layout.
  rmSync(join(root, 'node_modules'), { recursive: true, force: true });
  run([
    ...COMMANDS.flatMap((name) => ['--filter', `@kit/example-${name}...`]),
    'run',
    'build',
    '--no-dts',
  ]);
  for (const name of COMMANDS) {
    const deployed = join(root, '.tmp', name);
    const layout = ['--prod', '--config.node-linker=hoisted'];
    run(['--filter', `@kit/example-${name}`, 'deploy', ...layout, deployed]);
    // pnpm makes hard links, on which npm's packing hangs.
    for (const part of ['package.json', 'dist', 'node_modules']) {
      cpSync(join(deployed, part), join(root, 'dist', 'commands', name, part), { recursive: true });
    }
  }
}
