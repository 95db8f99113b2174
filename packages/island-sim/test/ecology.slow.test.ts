// These run the built package, which is several times as fast as instrumented source.
import { beforeAll, describe, expect, test } from 'vitest';
import {
  CARNIVORES,
  fewestAnimals,
  hungerShare,
  livingIn,
  lowest,
  mean,
  numbersOf,
  starved,
  swing,
  wolfLag,
} from '../bench/ecology.js';
import { Carnivore, createIsland, Herbivore, resolveConfig } from '../dist/index.js';
import { NAMES, sum } from './helpers.js';
import { madeUpTraits } from './made-up.js';

const without = (names) => ({
  species: Object.fromEntries(names.map((name) => [name, { startPerCell: 0 }])),
});

async function run(config, ticks, seed = 1) {
  const island = await createIsland({ seed, config: { width: 12, height: 8, ...config } });
  const all = [];
  for await (const stats of island.ticks({ ticks })) all.push(stats);
  return all;
}

const totalOf = (ticks, read) => sum(ticks.map(read));

describe('a living island', () => {
  // The small versions of `npm run bench -- survival`, `newcomers` and `founders`.
  const settled = async (config, ticks) =>
    (await run({ width: 16, height: 10, ...config }, ticks)).slice(400);
  let classic;
  beforeAll(async () => {
    classic = await settled({}, 1200);
  });

  function expectAllTurningOver(ticks) {
    expect(fewestAnimals(ticks)).toBeGreaterThan(30 * 160);
    for (const name of NAMES) {
      expect(lowest(numbersOf(ticks, name)), name).toBeGreaterThan(10);
      expect(
        totalOf(ticks.slice(-200), ({ births }) => births[name]),
        name,
      ).toBeGreaterThan(0);
    }
  }

  test('all 15 species last', () => {
    expectAllTurningOver(classic);
  });

  test('so they do in the wild, where no plant is grazed to nothing', async () => {
    const ticks = await settled({ preset: 'wild' }, 700);
    expectAllTurningOver(ticks);
    for (const [kind, kg] of Object.entries(
      (await run({ preset: 'wild', width: 16, height: 10 }, 1))[0].plantsKgByKind,
    )) {
      expect(lowest(ticks.map(({ plantsKgByKind }) => plantsKgByKind[kind])), kind).toBeGreaterThan(
        kg / 10,
      );
    }
  });

  test('hunger causes a fifth of the deaths of three carnivores, and some grazers starve', () => {
    const starving = CARNIVORES.filter((name) => hungerShare(classic, name) >= 0.2);
    expect(starving.length).toBeGreaterThanOrEqual(3);
    expect(starved(classic, ['deer', 'goat', 'sheep', 'boar', 'buffalo'])).toBeGreaterThan(20);
  });

  test('wolves swing twofold, behind their prey', () => {
    expect(swing(classic, 'wolf')).toBeGreaterThan(2);
    expect(wolfLag(classic).lag).toBeGreaterThan(10);
    expect(wolfLag(classic).correlation).toBeGreaterThan(0.7);
  });

  test('without carnivores the grazers multiply and the plants fall by a quarter', async () => {
    const freed = (await run({ preset: 'no-carnivores', width: 16, height: 10 }, 600)).slice(200);
    const ratio = (read) => mean(freed.map(read)) / mean(classic.map(read));
    expect(ratio(({ population }) => population.goat)).toBeGreaterThan(1.3);
    expect(ratio(({ plantsKg }) => plantsKg)).toBeLessThan(0.75);
  });

  test.each(['wolf', 'horse', 'rabbit'])(
    '30 founders of the %s take hold among the others',
    async (name) => {
      const config = { width: 20, height: 10, species: { [name]: { startTotal: 30 } } };
      const island = await createIsland({ seed: 1, config });
      const { reason } = await island.run({
        ticks: 800,
        until: ({ population }) => population[name] >= 60,
      });
      expect(reason).toBe('until');
    },
  );

  test('100 founders of every species leave at least 13', async () => {
    const species = Object.fromEntries(NAMES.map((name) => [name, { startTotal: 100 }]));
    const ticks = await run({ width: 50, height: 20, species }, 300);
    expect(livingIn(ticks.at(-1)).length).toBeGreaterThanOrEqual(13);
  });

  test('without plants every animal dies', async () => {
    const ticks = await run({ plants: { herb: { enabled: false } } }, 1500);
    expect(sum(ticks.at(-1).population)).toBe(0);
    expect(totalOf(ticks, ({ births }) => births.caterpillar)).toBe(0);
    expect(totalOf(ticks, ({ deaths }) => deaths.starved.caterpillar)).toBeGreaterThan(0);
  });

  test('without herbivores every carnivore dies', async () => {
    const ticks = await run(without(NAMES.filter((name) => !CARNIVORES.includes(name))), 1500);
    expect(sum(ticks.at(-1).population)).toBe(0);
  });
});

test('four in five made-up species last on pocket, and seldom cost it a built-in one', async () => {
  const made = madeUpTraits(24, 'spread', resolveConfig().species);
  let [lasted, harmed] = [0, 0];
  for (const [i, traits] of made.entries()) {
    const species = [Object.assign(class extends (i % 2 ? Carnivore : Herbivore) {}, { traits })];
    const island = await createIsland({ seed: i + 1, config: { preset: 'pocket' }, species });
    const { population } = (await island.run({ ticks: 800 })).stats;
    if (population[traits.name] > 0) lasted++;
    if (NAMES.some((name) => population[name] === 0)) harmed++;
  }
  expect(lasted / made.length).toBeGreaterThanOrEqual(0.8);
  expect(harmed / made.length).toBeLessThanOrEqual(0.1);
});
