import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import semver from 'semver';
import { describe, expect, test } from 'vitest';
import { isInRange } from '../scripts/node-range.js';
import { root, windowsCommand } from '../scripts/workspace.js';

const read = (...path) => readFileSync(join(root, ...path), 'utf8');
const range = JSON.parse(read('package.json')).engines.node;

describe('the range of Node', () => {
  test('is read as npm reads it', () => {
    for (let major = 16; major <= 30; major++) {
      for (let minor = 0; minor <= 25; minor++) {
        const version = `${major}.${minor}.1`;
        expect(isInRange(version, range), version).toBe(semver.satisfies(version, range));
      }
    }
  });

  test('suits everything in the lockfile', () => {
    const wanted = [...read('pnpm-lock.yaml').matchAll(/engines: \{node: '?([^',}]+)/g)];
    expect(wanted).not.toEqual([]);
    const versions = ['20.19.0', '22.13.0', '24.0.0', '25.0.0', '26.0.0'];
    expect(range).toBe('^20.19 || ^22.13 || >=24');
    for (const [, engines] of wanted) {
      expect(versions.filter((version) => !semver.satisfies(version, engines))).toEqual([]);
    }
  });

  test.each([
    ['pnpm.js', 'install'],
    ['launch.js', 'tour'],
  ])('is checked by %s before anything else', (script, argument) => {
    const older = `Object.defineProperty(process.versions, 'node', { value: '22.11.0' })`;
    const { status, stdout, stderr } = spawnSync(
      process.execPath,
      ['--import', `data:text/javascript,${older}`, join(root, 'scripts', script), argument],
      { encoding: 'utf8' },
    );
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(/^Kit needs Node \^20\.19 .* this is Node 22\.11\.0\. .*\n$/);
  });
});

test('paths reach cmd.exe whole', () => {
  expect(windowsCommand('npx', ['deploy', 'C:\\Ann & Bo\\kit', 'C:\\out\\', 'a "b"'])).toBe(
    'npx "deploy" "C:\\Ann & Bo\\kit" "C:\\out\\\\" "a ""b"""',
  );
});

describe.each(readdirSync(join(root, 'packages')))('the licence of %s', (name) => {
  const licence = read('packages', name, 'LICENSE');

  test('holds licences and nothing else', () => {
    expect(licence.startsWith(read('LICENSE'))).toBe(true);
    expect(licence).toMatch(/SOFTWARE\.\n$/);
  });

  test('names each package that the build takes in', () => {
    const dist = join('packages', name, 'dist');
    const bundled = readdirSync(join(root, dist))
      .filter((file) => file.endsWith('.js.map'))
      .flatMap((file) => JSON.parse(read(dist, file)).sources)
      .flatMap((source) => /.*node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(source)?.[1] ?? []);
    expect(bundled.filter((dependency) => !licence.includes(dependency))).toEqual([]);
  });
});

test('the built playground has the notices of its pages, workers and fonts', () => {
  const notices = read('examples/playground/dist/third-party-notices.txt');
  for (const name of ['preact', '@codemirror/view', 'yaml', '@fontsource-variable/inter']) {
    expect(notices).toContain(`== ${name} `);
  }
  expect(notices).toContain('SIL OPEN FONT LICENSE');
  expect(notices).toContain('David Bau');
  expect(notices).not.toContain('not stated');
});
