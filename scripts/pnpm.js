// Usage: node scripts/pnpm.js ARGUMENTS…
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { pnpm, root } from './workspace.js';

const args = process.argv.slice(2);
// pnpm installs before it runs anything, but takes the part that an example installed for the whole.
const isPartlyInstalled =
  existsSync(join(root, 'node_modules')) && !existsSync(join(root, 'tools', 'node_modules'));
const installStatus = isPartlyInstalled && args[0] !== 'install' ? pnpm(['install']).status : 0;
process.exitCode = installStatus || pnpm(args).status;
