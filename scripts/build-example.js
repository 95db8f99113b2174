import process from 'node:process';
import { pnpm } from './workspace.js';

/**
 * Installs and builds what one example needs, and no more. The log shows only after a failure,
 * which ends the process.
 * @param {string} example
 */
export function buildExample(example) {
  const name = `@kit/example-${example}`;
  // CI checks the lockfile against the registry, which takes longer than all the rest of this.
  step(`Installing what ${example} needs…`, [
    'install',
    '--trust-lockfile',
    '--filter',
    `${name}...`,
  ]);
  step('Building the libraries…', [...script(`${name}^...`, 'build'), '--no-dts']);
  step(`Building ${example}…`, script(name, 'build'));
  if (process.stderr.isTTY) showProgress('');
}

/**
 * pnpm's arguments for a script of some projects, without installing the others first.
 * @param {string} filter
 * @param {string} name
 */
export function script(filter, name) {
  return ['--config.verify-deps-before-run=false', '--filter', filter, 'run', name];
}

/**
 * @param {string} title
 * @param {string[]} args
 */
function step(title, args) {
  showProgress(title);
  // Stdin and stdout belong to the example.
  const { status, log } = pnpm(args, { stdio: ['ignore', 'pipe', 'pipe'] });
  if (status === 0) return;
  process.stderr.write(`\n${log}`);
  process.exit(status);
}

/** @param {string} text */
function showProgress(text) {
  process.stderr.write(process.stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
}
