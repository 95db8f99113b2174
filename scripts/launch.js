// Usage: node scripts/launch.js EXAMPLE ARGUMENTS…
// Runs an example as if it were installed, after building it if its sources have changed.
import { join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { buildExample } from './build-example.js';
import { isStale } from './stale.js';
import { checkNode, root } from './workspace.js';

checkNode();

const [example] = process.argv.splice(2, 1);
const folder = join(root, 'examples', example);
const main = join(folder, 'dist', 'main.js');

if (isStale(root, folder)) buildExample(example);

// npm runs scripts in the workspace root, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv[1] = main;
await import(pathToFileURL(main).href);
