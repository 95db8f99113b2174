// Usage: node scripts/launch.js EXAMPLE ARGUMENTS…
// Runs an example as if it were installed, after building it if its sources have changed.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import process from 'node:process';
import { pathToFileURL } from 'node:url';
import { pnpm, root } from './workspace.js';

const [example] = process.argv.splice(2, 1);
const folder = join(root, 'examples', example);
const main = join(folder, 'dist', 'main.js');

/** @param {string} path */
function modified(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

function isStale() {
  const packages = readdirSync(join(root, 'packages'), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => join(root, 'packages', entry.name));
  const sources = [folder, ...packages].flatMap((project) =>
    readdirSync(join(project, 'src'), { recursive: true, encoding: 'utf8' }).map((file) =>
      join(project, 'src', file),
    ),
  );
  const built = modified(main);
  return (
    modified(join(folder, 'node_modules')) === 0 ||
    [join(root, 'pnpm-lock.yaml'), ...sources].some((file) => modified(file) > built)
  );
}

if (isStale()) {
  process.stderr.write(`Installing and building ${example}…\n`);
  // Stdin and stdout belong to the example.
  const status = pnpm(['--filter', `@kit/example-${example}...`, 'run', 'build'], {
    stdio: ['ignore', process.stderr.fd, 'inherit'],
  });
  if (status !== 0) process.exit(status);
}

// npm runs scripts in the workspace root, but the user's paths start from where they typed.
process.chdir(process.env.INIT_CWD ?? '.');
process.argv[1] = main;
await import(pathToFileURL(main).href);
