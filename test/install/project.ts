import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll } from 'vitest';
import { root } from '../../scripts/workspace.js';

export const libraries = readdirSync(join(root, 'packages'));
export const { packageManager } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));

// A user's shell has none of what pnpm and npm tell the script that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) =>
      !/^(npm_(package|lifecycle|exec|command)|npm_config_(user_agent|local_prefix|loglevel)|pnpm_|INIT_CWD|NODE_PATH)/i.test(
        name,
      ),
  ),
);

/** An empty project outside the checkout, with the files of `app/`. */
export function createProject() {
  const folder = mkdtempSync(join(tmpdir(), 'kit-install-'));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  cpSync(join(import.meta.dirname, 'app'), folder, { recursive: true });
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('package.json', '{ "private": true, "type": "module" }');
  return {
    folder,
    write,
    async run(program, ...args) {
      try {
        return (await promisify(execFile)(program, args, { cwd: folder, env })).stdout;
      } catch (error) {
        throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
      }
    },
  };
}

/** What `app/jobs.js` finds, however the libraries were installed. */
export const answers = {
  commands: 'sslsslsslssl',
  resumed: 'pps',
  rewritten: 'sslsslg(2)',
  steps: 5596,
  searched: true,
  guessed: '4271',
  skill: 100,
  game: 'won',
  proved: 'proved',
  workersAgree: true,
};
