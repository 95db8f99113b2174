// Installs the last commit of this repository from git, in the two ways that docs/install.md gives.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { root } from '../../scripts/workspace.js';
import { answers, createProject, libraries, packageManager } from './project.js';

const repository = `git+${pathToFileURL(root).href}`;

describe('from git', () => {
  const { folder, run, write } = createProject();
  const commands = createProject();

  test('pnpm installs each library by its path', async () => {
    const allowed = libraries.map((name) => `  '@kit/${name}@${repository}': true`);
    write('pnpm-workspace.yaml', ['allowBuilds:', ...allowed].join('\n'));
    const paths = libraries.map((name) => `${repository}#path:/packages/${name}`);
    await run('npx', '--yes', '--prefer-offline', packageManager, 'add', ...paths);
    expect(JSON.parse(await run('node', 'node.js'))).toEqual(answers);
  });

  test('npm installs the three commands', async () => {
    await commands.run('npm', 'install', '--no-audit', '--prefer-offline', repository);
    const json = async (name, line) =>
      JSON.parse(
        await commands.run(join(commands.folder, 'node_modules', '.bin', name), ...line.split(' ')),
      );
    expect(await json('herbert', 'solve challenge --target 13 --workers 2 --json')).toMatchObject({
      withinLimit: true,
    });
    expect(await json('bulls', 'prove --symbols 6 --workers 2 --json')).toMatchObject({
      secrets: 360,
    });

    // The species extends the other project's copy of the library, not the command's own.
    const lines = await commands.run(
      join(commands.folder, 'node_modules', '.bin', 'island'),
      ...'run --width 6 --height 4 --ticks 3 --workers 2 --format ndjson --species'.split(' '),
      join(folder, 'lynx.js'),
    );
    expect(JSON.parse(lines.trim().split('\n').at(-1))).toMatchObject({
      tick: 3,
      population: { lynx: expect.any(Number) },
    });
  });
});
