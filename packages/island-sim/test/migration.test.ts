// The digests here were made by version 1.0.0.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { formatConfig, parseConfig } from '../src/files/index.js';
import {
  Animal,
  createIsland,
  Herbivore,
  mergeSettings,
  resolveConfig,
  restoreIsland,
} from '../src/index.js';
import { Animal as Version1Animal } from './fixtures/version-1-animal.js';
import { smallIsland } from './helpers.js';

const fixture = (name) => readFileSync(new URL(`./fixtures/${name}`, import.meta.url));

/** `island init version-1.yaml --preset wild --width 6 --height 4 --seed sample` */
const SETTINGS = parse(fixture('version-1.yaml').toString());

async function digestAt60(island) {
  await island.run({ ticks: 60 });
  return island.digest();
}

test('the preset steady is the default island of version 1', async () => {
  expect(await digestAt60(await smallIsland({ preset: 'steady' }))).toBe('4076aa69c4dfef72');
});

test('a snapshot of version 1 goes on as it would have, also after another save', async () => {
  const island = await restoreIsland(fixture('version-1.island'));
  await island.run({ ticks: 30 });
  expect(await digestAt60(await restoreIsland(await island.snapshot()))).toBe('75b9ba5a9abd2e09');
});

test('a complete config of version 1 keeps every figure, and its run', async () => {
  const config = parseConfig(fixture('version-1.yaml'));
  expect(resolveConfig(config)).toMatchObject({ ...SETTINGS, version: 2 });
  expect(await digestAt60(await createIsland({ config }))).toBe('e570950ada32a7b4');
  const rewritten = parseConfig(formatConfig(config));
  expect(await digestAt60(await createIsland({ config: rewritten }))).toBe('e570950ada32a7b4');
});

test('lines deleted from it get the defaults of version 1, and added ones count', () => {
  const species = { ...SETTINGS.species };
  delete species.fox;
  const config = resolveConfig(
    mergeSettings({ ...SETTINGS, species }, { species: { wolf: { habits: true } } }),
  );
  expect(config.species.fox).toEqual(resolveConfig(SETTINGS).species.fox);
  expect([config.species.wolf.habits, config.species.boa.habits]).toEqual([true, false]);
});

test("a few settings are laid over today's defaults, unless they say that they are version 1", () => {
  class Vole extends Herbivore {
    static traits = {
      name: 'vole',
      emoji: '🐹',
      weightKg: 1,
      maxPerCell: 9,
      speed: 1,
      fullMealKg: 1,
      eatsPercent: {},
    };
  }
  const seekers = (settings) => {
    const { wolf, vole } = resolveConfig(settings, { species: [Vole] }).species;
    return [wolf.seeksMates, vole.seeksMates];
  };
  expect(seekers({ width: 9 })).toEqual([true, true]);
  expect(seekers({ width: 9, version: 1 })).toEqual([false, false]);
  expect(() => resolveConfig({ version: 3 })).toThrow('version must be one of 1, 2');
});

test('a direct subclass of Animal behaves as it did', async () => {
  class Pig extends Animal {
    static traits = {
      name: 'pig',
      emoji: '🐖',
      weightKg: 50,
      maxPerCell: 20,
      speed: 2,
      fullMealKg: 5,
      eatsPercent: { mouse: 30, plant: 100 },
      startPerCell: 0.5,
    };
    appeal(neighbour) {
      return neighbour.prey;
    }
  }
  expect(await digestAt60(await smallIsland({ preset: 'steady' }, { species: [Pig] }))).toBe(
    '408d5bc2edd790a2',
  );
});

test('a species built on an installed copy of version 1 runs as it did there', async () => {
  const snailOn = (Base) =>
    class Snail extends Base {
      static traits = {
        name: 'snail',
        emoji: '🐌',
        weightKg: 1,
        maxPerCell: 20,
        speed: 1,
        fullMealKg: 1,
        eatsPercent: {},
      };
      eat() {
        if (this.fullness < 0.4) this.fullness = 0.9;
      }
      reproduce() {
        return this.age % 7 === 0 ? 1 : 0;
      }
      chooseDirection() {
        return this.age % 2 === 0 ? 'east' : 'west';
      }
      chooseDistance() {
        return 1;
      }
      appeal() {
        return 0;
      }
    };
  const island = await smallIsland({ preset: 'steady' }, { species: [snailOn(Version1Animal)] });
  expect(await digestAt60(island)).toBe('8512059bbeee50bf');
});
