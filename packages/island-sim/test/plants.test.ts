import { expect, test } from 'vitest';
import { Plant, resolveConfig } from '../src/index.js';
import { everyAnimal, only, smallIsland, STEADY } from './helpers.js';

const ONE_CELL = { width: 1, height: 1 };
const GOAT = { goat: { ...STEADY, startTotal: 1, hungryPercent: 100 } };

/** A class that replaces the herb. */
const herbWith = (methods) => {
  class Odd extends Plant {
    static traits = { name: 'herb' };
  }
  Object.assign(Odd.prototype, methods);
  return Odd;
};

test('a class adds a kind, whose traits a config can change', () => {
  class Fern extends Plant {
    static traits = { name: 'fern', maxPerCell: 7, habitatPercent: { rock: 80 } };
  }
  const { plants } = resolveConfig({ plants: { fern: { weightKg: 2 } } }, { species: [Fern] });
  expect(plants.fern).toMatchObject({
    enabled: true,
    maxPerCell: 7,
    weightKg: 2,
    habitatPercent: { grass: 100, rock: 80 },
  });
});

test('a class with a built-in name replaces that kind, and sees the tick and its cell', async () => {
  const Odd = herbWith({
    sprout({ tick, x }) {
      this.kg = tick + x;
    },
    grow({ tick, y, terrain }) {
      this.kg += 10 * tick + (terrain === 'grass' ? 100 * y : 0);
    },
  });
  const island = await smallIsland(only({}, { width: 2, height: 2, stop: { when: 'never' } }), {
    species: [Odd],
  });
  await island.step();
  expect([...(await island.census()).plantsKg.herb]).toEqual([10, 11, 110, 111]);
});

test('a plant is held to its cap, and gives no more than stood there', async () => {
  const Weed = herbWith({
    grow() {
      this.kg = 1e9;
    },
  });
  expect((await (await smallIsland(only({}, ONE_CELL), { species: [Weed] })).step()).plantsKg).toBe(
    200,
  );

  const Mirage = herbWith({
    grow() {
      this.kg = 0;
    },
    take: () => 1e9,
  });
  const island = await smallIsland(only(GOAT, ONE_CELL), { species: [Mirage] });
  const before = await everyAnimal(island);
  await island.step();
  expect((await everyAnimal(island))[0].fullness).toBe(before[0].fullness);
});

test.each([
  [
    {
      grow() {
        this.kg = NaN;
      },
    },
    'kg must be a number',
  ],
  [
    {
      grow() {
        this.maxKg = 1;
      },
    },
    'maxKg',
  ],
  [
    {
      grow() {
        this.height = 1;
      },
    },
    'Keep its data in "state"',
  ],
  [{ grow: () => Promise.reject(new Error('late')) }, 'grow() cannot be async'],
  [{ take: () => -1 }, 'take() must return 0 kg or more'],
])('failure %# of a plant names it: %s', async (methods, message) => {
  const island = await smallIsland(only(GOAT, ONE_CELL), { species: [herbWith(methods)] });
  await expect(island.step()).rejects.toMatchObject({
    code: 'species-failed',
    message: expect.stringContaining(message),
    place: { species: 'herb', cell: { x: 0, y: 0 }, tick: 1 },
  });
});

test.each([
  [class extends Plant {}, 'needs a static "traits"'],
  [
    class extends Plant {
      static traits = { name: 'wolf' };
    },
    'are both "wolf"',
  ],
  [
    class extends Plant {
      static traits = { name: 'fern' };
      height = 0;
    },
    'has the field "height"',
  ],
  [
    class extends Plant {
      static traits = { name: 'fern', growthPercent: 101 };
    },
    'plants.fern.growthPercent must be',
  ],
])('bad class %# is refused', (type, message) => {
  expect(() => resolveConfig({}, { species: [type] })).toThrow(message);
});
