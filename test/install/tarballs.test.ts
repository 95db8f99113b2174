// Installs what `npm run pack` wrote, and uses it in each way that a user might.
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { chromiumPath } from '../../examples/playground/test/chromium.js';
import { startSite } from '../../examples/playground/test/site.js';
import { root } from '../../scripts/workspace.js';
import { answers, createProject, libraries } from './project.js';

const { folder, run, write } = createProject();
const tool = (name) => join(root, 'node_modules', '.bin', name);

function tarball(name) {
  const { version } = JSON.parse(readFileSync(join(root, 'packages', name, 'package.json')));
  return join(root, 'dist', 'packs', `kit-${name}-${version}.tgz`);
}

beforeAll(() =>
  run(
    'npm',
    'install',
    '--no-audit',
    '--prefer-offline',
    '@types/node@20',
    ...libraries.map(tarball),
  ),
);

test.concurrent.each(libraries)(
  '%s passes publint and attw, and holds its papers',
  async (name) => {
    await run(tool('publint'), 'run', '--strict', tarball(name));
    await run(tool('attw'), tarball(name), '--profile', 'esm-only');
    const files = readdirSync(join(folder, 'node_modules', '@kit', name), { recursive: true });
    expect(files).toEqual(
      expect.arrayContaining(['README.md', 'LICENSE', join('dist', 'index.js.map')]),
    );
  },
);

test.concurrent('by import', async () => {
  expect(JSON.parse(await run('node', 'node.js'))).toEqual(answers);
});

test.concurrent('by require', async () => {
  const source = (name) =>
    readFileSync(join(folder, name), 'utf8').replace(
      /^import (.*) from (.*);/gm,
      'const $1 = require($2);',
    );
  write('jobs.cjs', `${source('jobs.js').replace('export ', '')}\nexports.runJobs = runJobs;`);
  write(
    'node.cjs',
    `const workers = require('@kit/island-sim/node').createThreadExecutor({ size: 2 });
     require('./jobs.cjs').runJobs(workers).then((found) => console.log(JSON.stringify(found)));`,
  );
  expect(JSON.parse(await run('node', 'node.cjs'))).toEqual(answers);
});

test.concurrent.each([
  { module: 'nodenext', moduleResolution: 'nodenext', lib: ['es2023'] },
  { module: 'preserve', moduleResolution: 'bundler' },
])('from TypeScript with $moduleResolution resolution', async (options) => {
  const outDir = options.moduleResolution;
  const compilerOptions = { ...options, outDir, strict: true, checkJs: true, types: ['node'] };
  write(
    `${outDir}.json`,
    JSON.stringify({
      compilerOptions,
      files: ['node.js', 'typed.ts', 'typed-h.ts'],
    }),
  );
  await run(tool('tsc'), '-p', `${outDir}.json`);
  expect(JSON.parse(await run('node', join(outDir, 'node.js')))).toEqual(answers);
});

test.concurrent.skipIf(!chromiumPath)('in a Vite build, on browser workers', async () => {
  await run(join(root, 'examples/playground/node_modules/.bin/vite'), 'build', '--base', './');
  const site = await startSite(join(folder, 'dist'));
  try {
    const page = await site.open('');
    const found = await page.locator('output').textContent({ timeout: 180_000 });
    expect(JSON.parse(found)).toEqual(answers);
    expect(site.problems).toEqual([]);
  } finally {
    await site.stop();
  }
});

// This comes last, so that the tests above show that nothing else needs CodeMirror.
test.skipIf(!chromiumPath)('own-robot, copied as its README says', async () => {
  const example = join(root, 'examples', 'own-robot');
  const { dependencies } = JSON.parse(readFileSync(join(example, 'package.json')));
  const editor = Object.entries(dependencies).filter(([name]) => name.startsWith('@codemirror/'));
  await run(
    'npm',
    'install',
    '--no-audit',
    '--prefer-offline',
    ...editor.map((pair) => pair.join('@')),
  );
  for (const name of ['index.html', 'src']) {
    cpSync(join(example, name), join(folder, 'robot', name), { recursive: true });
  }
  const compilerOptions = {
    module: 'preserve',
    target: 'es2023',
    strict: true,
    noEmit: true,
    types: [],
  };
  write('tsconfig.json', JSON.stringify({ compilerOptions, include: ['robot/src'] }));
  await run(tool('tsc'));
  await run(join(example, 'node_modules/.bin/vite'), 'build', 'robot', '--base', './');
  const site = await startSite(join(folder, 'robot', 'dist'));
  try {
    const page = await site.open('');
    await page.getByLabel('Program').fill('a:psa # on\nb:pspspspsrb\nb');
    await page.getByRole('button', { name: 'Run' }).click();
    await page.getByText('All picked').waitFor();
    expect(await page.locator('.h-comment').textContent()).toBe('# on');
    expect(site.problems).toEqual([]);
  } finally {
    await site.stop();
  }
});
