// Every ```ts block in the docs is a module: it type-checks against the built packages, runs, and
// prints what its `// → text` comments say. A block marked ```ts fragment is left out.
import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { root } from '../scripts/workspace.js';
import { pages } from './markdown.js';
import { brokenPromises } from './promises.js';

const node = (args, cwd) => promisify(execFile)(process.execPath, args, { cwd });

const samples = pages.flatMap(({ path, text }) =>
  [...text.matchAll(/^```ts\n(.*?)^```/gms)].map((match) => {
    const place = `${path}:${text.slice(0, match.index).split('\n').length}`;
    return { place, name: place.replace(/\W/g, '-'), code: match[1] };
  }),
);

const project = mkdtempSync(join(tmpdir(), 'kit-samples-'));
let typeErrors = '';

beforeAll(async () => {
  mkdirSync(join(project, 'node_modules'));
  const links = {
    '@kit': 'packages',
    '@types': 'node_modules/@types',
    tinypool: 'examples/terminal/node_modules/tinypool',
  };
  for (const [name, target] of Object.entries(links)) {
    symlinkSync(join(root, target), join(project, 'node_modules', name), 'junction');
  }
  const compilerOptions = { strict: true, module: 'nodenext', types: ['node'], skipLibCheck: true };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions }));
  for (const { name, code } of samples) writeFileSync(join(project, `${name}.mts`), code);
  await node([join(root, 'node_modules/typescript/bin/tsc')], project).catch((error) => {
    typeErrors = error.stdout || error.message;
  });
});

afterAll(() => rmSync(project, { recursive: true }));

test('the samples type-check', () => {
  expect(samples).not.toEqual([]);
  expect(typeErrors).toBe('');
});

test.each(samples)('$place runs', async ({ name, code }) => {
  const { stdout } = await node([join(project, `${name}.mjs`)], mkdtempSync(join(project, 'run-')));
  expect(brokenPromises(code, stdout), `It printed:\n${stdout}`).toEqual([]);
});
