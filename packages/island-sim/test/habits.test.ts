// Each habit is shown by two islands: one with the species, and one with its traits but not its methods.
import { describe, expect, test } from 'vitest';
import { Animal, Boar, Carnivore, createIsland, Duck, Herbivore, Mouse } from '../src/index.js';
import { SPECIES } from '../src/species/built-in.js';
import { everyAnimal, only, smallIsland, STEADY, sum } from './helpers.js';

/** A stand-in for a species that only eats, breeds and wanders as any animal does. */
function plain(name) {
  const type = SPECIES.find(({ traits }) => traits.name === name);
  class Plain extends Object.getPrototypeOf(type) {
    static traits = type.traits;
  }
  Plain.prototype.chooseDirection = Animal.prototype.chooseDirection;
  return Plain;
}

/** `measure` of a run with the habits of one species, and of one without. */
async function withAndWithout(name, config, ticks, measure) {
  const figures = [];
  for (const species of [[], [plain(name)]]) {
    const settings = { width: 10, height: 10, ...config };
    const island = await createIsland({ seed: 1, config: settings, species });
    const history = [];
    for await (const stats of island.ticks({ ticks })) history.push(stats);
    const total = (read) => sum(history.map(read));
    figures.push(await measure({ total, layers: (await island.census()).animals }));
  }
  return figures;
}

/** How many of its kind the average animal has in its cell, itself included. */
const company = (layer) => sum(Array.from(layer, (count) => count * count)) / sum(layer);

const LONER = { ...STEADY, seeksMates: false, startGroup: 1 };

describe('habits', () => {
  test('wolves keep to packs', async () => {
    const config = only({ wolf: { ...LONER, startPerCell: 1 } });
    const [on, off] = await withAndWithout('wolf', config, 60, ({ layers }) =>
      company(layers.wolf),
    );
    expect(on).toBeGreaterThan(1.4 * off);
  });

  test('a boa lies still until it has digested its meal', async () => {
    const config = only({ boa: { ...LONER, startPerCell: 5, movePercent: 100 } });
    const island = await smallIsland(config);
    const before = new Map((await everyAnimal(island)).map((boa) => [boa.id, boa]));
    await island.step();
    const moved = (await everyAnimal(island)).filter(
      ({ id, x, y }) => before.get(id).x !== x || before.get(id).y !== y,
    );
    expect(moved.filter(({ fullness }) => fullness > 0.8)).toEqual([]);
    const [on, off] = await withAndWithout('boa', config, 5, ({ total }) =>
      total(({ moves }) => moves),
    );
    expect(on / off).toBeCloseTo(0.6, 1);
  });

  test('a fox kills more than it needs', async () => {
    const fox = { ...STEADY, startPerCell: 1, burnPercent: 10 };
    const config = only({ fox, rabbit: { ...STEADY, startPerCell: 40 } });
    const [on, off] = await withAndWithout('fox', config, 20, ({ total }) =>
      total(({ kills }) => kills.fox.rabbit),
    );
    expect(on).toBeGreaterThan(1.3 * off);
  });

  test('an eagle ranges to its prey', async () => {
    const eagle = { ...LONER, startPerCell: 0.5, hungryPercent: 100, movePercent: 100 };
    const mouse = { ...STEADY, startTotal: 99, startGroup: 20, hiddenPerCell: 20, speed: 0 };
    const [on, off] = await withAndWithout('eagle', only({ eagle, mouse }), 30, ({ layers }) =>
      sum(layers.eagle.filter((_, cell) => layers.mouse[cell] > 0)),
    );
    expect(on).toBeGreaterThan(2 * off);
    expect(on).toBeGreaterThan(15);
  });

  test('rabbits flee, and fewer are eaten', async () => {
    const rabbit = { ...STEADY, startTotal: 90, startGroup: 90, movePercent: 0 };
    const fox = { ...STEADY, startTotal: 4, burnPercent: 10, speed: 0 };
    const [on, off] = await withAndWithout('rabbit', only({ rabbit, fox }), 80, ({ total }) =>
      total(({ deaths }) => deaths.eaten.rabbit),
    );
    expect(on).toBeLessThan(0.6 * off);
  });

  test('sheep flock', async () => {
    const config = only({ sheep: { ...LONER, startPerCell: 2.5 } });
    const [on, off] = await withAndWithout('sheep', config, 60, ({ layers }) =>
      company(layers.sheep),
    );
    expect(on).toBeGreaterThan(1.5 * off);
  });

  test('horses leave a bare pasture, and fewer starve', async () => {
    const horse = { ...LONER, startPerCell: 2, burnPercent: 5, movePercent: 2 };
    const plants = { herb: { habitatPercent: { rock: 0 } } };
    const config = only({ horse }, { plants, terrain: { map: '.^.^.^.^.^\n'.repeat(10) } });
    const [on, off] = await withAndWithout('horse', config, 30, ({ total }) =>
      total(({ deaths }) => deaths.starved.horse),
    );
    expect(on).toBe(0);
    expect(off).toBeGreaterThan(50);
  });

  test('boars have larger litters where the plants stand high', async () => {
    const boar = { ...STEADY, startPerCell: 2, adultAge: 0, breedPercent: 100, crowdPerCell: 1e9 };
    const births = (startPercent) =>
      withAndWithout(
        'boar',
        only(
          { boar: { ...boar, hungryPercent: 0 } },
          { plants: { herb: { startPercent, growthPercent: 0 } } },
        ),
        1,
        ({ total }) => total((stats) => stats.births.boar),
      );
    expect(await births(90)).toEqual([600, 400]);
    expect(await births(50)).toEqual([400, 400]);
  });

  test('ducklings take caterpillars although they are fed', async () => {
    const duck = { ...STEADY, startPerCell: 1, adultAge: 1_000_000, hungryPercent: 0 };
    const config = only({ duck, caterpillar: { ...STEADY, startPerCell: 20, hiddenPerCell: 0 } });
    const [on, off] = await withAndWithout('duck', config, 1, ({ total }) =>
      total(({ kills }) => kills.duck.caterpillar),
    );
    expect(on).toBeGreaterThan(90);
    expect(off).toBe(0);
  });

  test('a carnivore does not leave its prey for an empty cell', async () => {
    const bear = {
      ...LONER,
      startTotal: 4,
      startGroup: 4,
      speed: 1,
      movePercent: 100,
      attempts: 0,
    };
    const config = only({ bear, deer: { ...STEADY, startTotal: 4, speed: 0 } });
    const [on, off] = await withAndWithout('bear', config, 5, ({ total }) =>
      total(({ moves }) => moves),
    );
    expect(on).toBe(0);
    expect(off).toBeGreaterThan(10);
  });
});

describe('eating', () => {
  const HUNGRY = { ...STEADY, startTotal: 1, hungryPercent: 100 };
  const ONE_CELL = { width: 1, height: 1, plants: { herb: { growthPercent: 0 } } };

  test('both families and the three omnivores say how they eat', () => {
    for (const type of [Carnivore, Herbivore, Duck, Mouse, Boar]) {
      expect(Object.hasOwn(type.prototype, 'eat'), type.name).toBe(true);
    }
  });

  test.each([
    ['goat', 1],
    ['boar', 3],
    ['duck', 3],
    ['wolf', 3],
  ])(
    'with three attempts on the prey that a config gives it, a %s takes %i',
    async (name, kills) => {
      const hunter = { ...HUNGRY, attempts: 3, eatsPercent: { mouse: 100 } };
      const mouse = { ...STEADY, startTotal: 9, hiddenPerCell: 0, weightKg: 1e-6 };
      const island = await smallIsland(only({ [name]: hunter, mouse }, ONE_CELL));
      expect((await island.step()).kills[name].mouse).toBe(kills);
    },
  );

  test.each(['wolf', 'fox'])('a %s eats the plants that a config gives it', async (name) => {
    const island = await smallIsland(
      only({ [name]: { ...HUNGRY, eatsPercent: { plant: 100 } } }, ONE_CELL),
    );
    expect((await island.step()).plantsKg).toBeLessThan(150);
    expect((await everyAnimal(island))[0].fullness).toBe(1);
  });

  test('packSize works for any species', async () => {
    const eagle = { ...HUNGRY, startTotal: 3, packSize: 3, eatsPercent: { sheep: 100 } };
    const sheep = { ...STEADY, startTotal: 1, hiddenPerCell: 0 };
    const island = await smallIsland(only({ eagle, sheep }, { ...ONE_CELL, packs: true }));
    await island.step();
    expect((await everyAnimal(island)).map(({ fullness }) => fullness)).toEqual([1, 1, 1]);
  });
});

describe('mates', () => {
  test.each([
    [true, 0, 6],
    [false, 15, 30],
  ])(
    'with seeksMates %s, %i to %i of 30 scattered goats are left alone',
    async (seeksMates, least, most) => {
      const goat = { ...LONER, startTotal: 30, seeksMates };
      const island = await smallIsland(only({ goat }, { width: 10, height: 10 }));
      await island.run({ ticks: 60 });
      const alone = (await island.census()).animals.goat.filter((count) => count === 1).length;
      expect(alone).toBeGreaterThanOrEqual(least);
      expect(alone).toBeLessThanOrEqual(most);
    },
  );

  test('few founders start in groups, on land, on sites that all species share', async () => {
    const few = { startTotal: 12, startGroup: 10 };
    const config = only(
      { goat: few, bear: few, duck: few },
      { terrain: { map: '.~~~~.\n'.repeat(8) } },
    );
    const { animals, terrain } = await (await createIsland({ seed: 1, config })).census();
    expect([...animals.goat].filter(Boolean)).toEqual([6, 6]);
    expect([...animals.bear].filter(Boolean)).toEqual([4, 4, 4]);
    expect(animals.duck).toEqual(animals.goat);
    expect(terrain.filter((_, cell) => animals.goat[cell] > 0 && animals.bear[cell] > 0)).toEqual(
      new Uint8Array(2),
    );
  });
});
