import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { history, NAMES, smallIsland } from './helpers.js';

const path = (name) => fileURLToPath(new URL(name, import.meta.url));

test("each species' file, copied out with the package as its only import, gives the same run", async () => {
  mkdirSync(path('../.tmp'), { recursive: true });
  const folder = mkdtempSync(path('../.tmp/copies-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const species = [];
  for (const name of NAMES) {
    const source = readFileSync(path(`../src/species/${name}.ts`), 'utf8');
    const copy = source.replace("'../model/index.js'", "'@kit/island-sim'");
    expect(copy.match(/from '.*'/g), name).toEqual(["from '@kit/island-sim'"]);
    writeFileSync(`${folder}/${name}.ts`, copy);
    species.push(...Object.values(await import(`${folder}/${name}.ts`)));
  }
  const run = async (options) => history(await smallIsland({ preset: 'wild' }, options), 30);
  expect(species.map(({ traits }) => traits.name)).toEqual(NAMES);
  expect(await run({ species })).toEqual(await run());
});
