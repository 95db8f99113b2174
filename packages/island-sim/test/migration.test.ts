import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { formatConfig, parseConfig } from '../src/files/index.js';
import { createIsland, resolveConfig, restoreIsland, settingWarnings, Wolf } from '../src/index.js';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));
const withoutHabits = (text) =>
  JSON.parse(text, (key, value) => (key === 'habits' ? undefined : value));

/** `island init version-N.yaml --preset wild --width 6 --height 4 --seed sample` */
const stored = (version) =>
  withoutHabits(JSON.stringify(parse(fixture(`version-${version}.yaml`).toString())));

test.each([1, 2, 3])(
  'a config of version %i keeps every figure, also when written again',
  (version) => {
    const config = resolveConfig(parseConfig(fixture(`version-${version}.yaml`)));
    expect(config).toMatchObject({ ...stored(version), version: 3 });
    expect(resolveConfig(parseConfig(formatConfig(config)))).toEqual(config);
  },
);

test.each([1, 2, 3])(
  'a snapshot of version %i keeps every setting, and runs on',
  async (version) => {
    const bytes = fixture(`version-${version}.island`);
    const { config, tally } = withoutHabits(bytes.toString().split('\n')[0]);
    const island = await restoreIsland(bytes);
    expect(island.config).toMatchObject({ ...config, version: 3 });
    expect(Object.values(island.stats.population)).toEqual(tally.population);
    expect((await island.step()).tick).toBe(11);
  },
);

test('lines deleted from a file of version 1 get its defaults, and added ones count', () => {
  const { species, ...rest } = stored(1);
  const edited = { ...species, fox: undefined, wolf: { ...species.wolf, needsMate: false } };
  const config = resolveConfig(parseConfig(JSON.stringify({ ...rest, species: edited })));
  expect(config.species.fox).toEqual(resolveConfig({ preset: 'steady' }).species.fox);
  expect([config.species.wolf.needsMate, config.species.boa.seeksMates]).toEqual([false, false]);
});

test("today's table of species is never taken for version 1, in a program or in a file", () => {
  const { species } = resolveConfig();
  expect(resolveConfig({ species })).toEqual(resolveConfig());
  expect(resolveConfig(parseConfig(JSON.stringify({ species })))).toEqual(resolveConfig());
  expect(resolveConfig({ species: stored(1).species }).plants).toEqual(resolveConfig().plants);
});

test("a few settings are laid over today's defaults, unless they say that they are version 1", () => {
  class Jackal extends Wolf {
    static traits = { ...Wolf.traits, name: 'jackal' };
  }
  const seekers = (settings) => {
    const { wolf, jackal } = resolveConfig(settings, { species: [Jackal] }).species;
    return [wolf.seeksMates, jackal.seeksMates];
  };
  expect(seekers({ width: 9 })).toEqual([true, true]);
  expect(seekers({ width: 9, version: 1 })).toEqual([false, false]);
  expect(() => resolveConfig({ version: 4 })).toThrow('version must be one of 1, 2, 3');
});

test('a file or a scenario that names habits opens, and switching them off is warned of', async () => {
  const config = parseConfig(
    '{ width: 2, height: 2, species: { wolf: { habits: false }, fox: { habits: true } } }',
  );
  expect(settingWarnings(config)).toMatchObject([
    { code: 'no-effect', path: 'species.wolf.habits' },
  ]);
  const scenario = [{ tick: 1, set: { 'species.boa.habits': false } }];
  const island = await createIsland({ config, scenario });
  await island.step();
  expect((await restoreIsland(await island.snapshot())).scenario).toEqual(scenario);
});
