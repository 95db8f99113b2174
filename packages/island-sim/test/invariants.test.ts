import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createInlineExecutor,
  createIsland,
  mergeSettings,
  restoreIsland,
  Rabbit,
  Wolf,
} from '../src/index.js';
import { everyAnimal, history, NAMES, sum } from './helpers.js';
import { ReferenceIsland } from './reference.js';

const traits = fc.record({
  maxPerCell: fc.integer({ min: 0, max: 8 }),
  speed: fc.integer({ min: 0, max: 5 }),
  movePercent: fc.constantFrom(0, 40, 100),
  breedPercent: fc.constantFrom(10, 100),
  crowdPerCell: fc.constantFrom(4, 1000),
  adultAge: fc.integer({ min: 0, max: 4 }),
  lifespan: fc.integer({ min: 1, max: 20 }),
  burnPercent: fc.constantFrom(0, 10, 40),
  hiddenPerCell: fc.integer({ min: 0, max: 2 }),
  seeksMates: fc.boolean(),
});

const maps = fc
  .tuple(fc.integer({ min: 1, max: 6 }), fc.integer({ min: 1, max: 5 }))
  .chain(([width, height]) => {
    const row = fc.string({
      unit: fc.constantFrom(...'....T^~'),
      minLength: width,
      maxLength: width,
    });
    return fc.array(row, { minLength: height, maxLength: height });
  })
  .map((rows) => rows.join('\n'));

/** Small, crowded islands, down to one cell and one row, where caps and partitions matter most. */
const configs = fc.record({
  seed: fc.nat(),
  preset: fc.constantFrom('classic', 'wild'),
  terrain: fc.record({ map: maps }),
  packs: fc.boolean(),
  species: fc.record(Object.fromEntries(NAMES.map((name) => [name, traits]))),
});

/** The same with a wrapping world, diagonals and lone parents, each on or off. */
const unusualConfigs = fc
  .tuple(
    configs,
    fc.record({ wrap: fc.boolean(), neighbours: fc.constantFrom(4, 8) }),
    fc.boolean(),
  )
  .map(([config, world, needsMate]) =>
    mergeSettings(config, world, { species: { rabbit: { needsMate } } }),
  );

const inPartitions = (config, size, species) =>
  createIsland({ config, species, executor: createInlineExecutor({ size }) });

const holds = (check, islands = configs) =>
  fc.assert(fc.asyncProperty(islands, fc.integer({ min: 1, max: 12 }), check), { numRuns: 25 });

test('any number of partitions gives the same island', () =>
  holds(async (config, size) => {
    expect(await history(await inPartitions(config, size + 1), 6)).toEqual(
      await history(await inPartitions(config, 1), 6),
    );
  }, unusualConfigs));

test('the engine agrees with the plain reference on every animal and plant', () =>
  holds(async (config, size) => {
    const island = await inPartitions(config, size);
    const { width, height } = island.config;
    const reference = new ReferenceIsland(island.config, island.seed, await island.census());
    for (let tick = 0; tick < 6; tick++) {
      await island.step();
      reference.step();
    }
    for (let cell = 0; cell < width * height; cell++) {
      const { plantsKg, animals } = await island.inspect(cell % width, Math.floor(cell / width));
      expect({ plantsKg, animals }).toEqual(reference.inspect(cell));
    }
  }, unusualConfigs));

/** What is wrong with an animal now, given the island before the tick. */
function faultOf(animal, before, { config, terrain }) {
  const { speed, crossesRivers, adultAge } = config.species[animal.species];
  const was = before.get(animal.id);
  if (!was) {
    const adults = [...before.values()].filter(
      ({ species, x, y, age }) =>
        species === animal.species && x === animal.x && y === animal.y && age + 1 >= adultAge,
    );
    if (adults.length < 2) return 'was born without two parents, or moved when newborn';
    return animal.age === 0 && animal.fullness === 0.5 ? undefined : 'acted when newborn';
  }
  if (animal.age !== was.age + 1 || animal.species !== was.species) return 'did not age once';
  const [dx, dy] = [animal.x - was.x, animal.y - was.y];
  const distance = Math.abs(dx) + Math.abs(dy);
  if (distance > speed || dx * dy !== 0) return 'outran its speed';
  for (let i = 0; i <= distance && !crossesRivers; i++) {
    const cell = (was.y + i * Math.sign(dy)) * config.width + was.x + i * Math.sign(dx);
    if (terrain[cell] === 3) return 'crossed a river';
  }
  return undefined;
}

test('caps, speed, rivers and mates hold, and no animal is lost or copied', () =>
  holds(async (config, size) => {
    const island = await inPartitions(config, size);
    let before = new Map((await everyAnimal(island)).map((animal) => [animal.id, animal]));
    const ever = new Set(before.keys());
    for (let tick = 0; tick < 5; tick++) {
      const { population, births, deaths, moves } = await island.step();
      const now = await everyAnimal(island);
      const after = new Map(now.map((animal) => [animal.id, animal]));
      const fresh = now.filter(({ id }) => !before.has(id));
      const gone = [...before.values()].filter(({ id }) => !after.has(id));
      const { animals: layers } = await island.census();
      const count = (list, name) => list.filter(({ species }) => species === name).length;

      expect(after.size).toBe(now.length);
      expect(fresh.filter(({ id }) => ever.has(id))).toEqual([]);
      expect(now.flatMap((animal) => faultOf(animal, before, island) ?? [])).toEqual([]);
      expect(
        NAMES.filter((name) => Math.max(...layers[name]) > config.species[name].maxPerCell),
      ).toEqual([]);
      expect(
        NAMES.map((name) => [
          count(now, name),
          sum(layers[name]),
          count(fresh, name),
          count(gone, name),
        ]),
      ).toEqual(
        NAMES.map((name) => [
          population[name],
          population[name],
          births[name],
          deaths.eaten[name] + deaths.starved[name] + deaths.aged[name],
        ]),
      );
      const moved = now.filter(
        ({ id, x, y }) => before.has(id) && (before.get(id).x !== x || before.get(id).y !== y),
      );
      expect(moved.length).toBe(moves);
      for (const { id } of fresh) ever.add(id);
      before = after;
    }
  }));

test('each animal acts once in a tick, and the dead and the newborn do not', () =>
  holds(async (config, size) => {
    let calls;
    const spy = (Species) =>
      class extends Species {
        eat(turn) {
          calls.eat.push(this.id);
          super.eat(turn);
        }
        reproduce(turn) {
          calls.reproduce.push(this.id);
          return super.reproduce(turn);
        }
        chooseDirection(turn) {
          calls.move.push(this.id);
          return super.chooseDirection(turn);
        }
      };
    const island = await inPartitions({ ...config, packs: false }, size, [spy(Rabbit), spy(Wolf)]);
    const watched = async () =>
      (await everyAnimal(island))
        .filter(({ species }) => ['rabbit', 'wolf'].includes(species))
        .map(({ id }) => id);
    for (let tick = 0; tick < 4; tick++) {
      calls = { eat: [], reproduce: [], move: [] };
      const before = new Set(await watched());
      const { deaths } = await island.step();
      const survivors = (await watched()).filter((id) => before.has(id)).sort();
      expect(calls.reproduce.sort()).toEqual(survivors);
      expect(calls.move.sort()).toEqual(survivors);
      // A rabbit may have its meal before it is eaten, but nobody else who dies does.
      const fed = new Set(calls.eat);
      expect(fed.size).toBe(calls.eat.length);
      expect(survivors.every((id) => fed.has(id)) && calls.eat.every((id) => before.has(id))).toBe(
        true,
      );
      expect(fed.size - survivors.length).toBeLessThanOrEqual(deaths.eaten.rabbit);
    }
  }));

test('observing changes nothing, even in the middle of a run', () =>
  holds(async (config, size) => {
    const [watched, alone] = [await inPartitions(config, size), await inPartitions(config, size)];
    const look = () =>
      Promise.all([watched.census(), watched.inspect(0, 0), watched.digest(), watched.snapshot()]);
    await Promise.all([watched.run({ ticks: 5, onProgress: look }), look(), look().then(look)]);
    await alone.run({ ticks: 5 });
    expect([watched.stats, await watched.digest()]).toEqual([alone.stats, await alone.digest()]);
  }));

test('a run saved and resumed on any number of partitions equals the unbroken run', () =>
  holds(async (config, size) => {
    const island = await inPartitions(config, 2);
    await island.run({ ticks: 3 });
    const snapshot = await island.snapshot();
    const resumed = await restoreIsland(snapshot, { executor: createInlineExecutor({ size }) });
    expect(resumed.stats).toEqual(island.stats);
    expect(Buffer.compare(await resumed.snapshot(), snapshot)).toBe(0);
    expect(await history(resumed, 3)).toEqual(await history(island, 3));
  }));
