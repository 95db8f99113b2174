import { describe, expect, test } from 'vitest';
import { settingAt } from '../src/config/merge.js';
import {
  Carnivore,
  createInlineExecutor,
  Herbivore,
  mergeSettings,
  Plant,
  Rabbit,
} from '../src/index.js';
import { history, NAMES, only, smallIsland, STEADY, sum } from './helpers.js';

async function accountsOf(name, config, { ticks = 5, ...options } = {}) {
  const island = await smallIsland(config, options);
  await island.keepAccounts([name]);
  await island.run({ ticks });
  return island.why(name);
}

const followed = (config, advice) =>
  mergeSettings(
    config,
    ...advice.flatMap(({ set }) => Object.entries(set).map((pair) => settingAt(...pair))),
  );

test('the accounts add up to the statistics, change no run, and are alike on any workers', async () => {
  const config = { preset: 'wild' };
  const ticks = await history(await smallIsland(config), 25);
  const kept = async (size) => {
    const island = await smallIsland(config, { executor: createInlineExecutor({ size }) });
    await island.run({ ticks: 5 });
    await island.keepAccounts(NAMES);
    await island.run({ ticks: 25 });
    expect(await island.digest()).toBe(ticks[24][1]);
    return Promise.all(NAMES.map((name) => island.why(name)));
  };
  const all = await kept(1);
  expect(await kept(4)).toEqual(all);
  const total = (read) => sum(ticks.slice(5).map(([stats]) => read(stats) ?? 0));
  for (const { species, fromTick, toTick, births, litters, breeding, deaths, eatenBy } of all) {
    expect([fromTick, toTick, births]).toEqual([5, 25, total((stats) => stats.births[species])]);
    expect(litters + sum(breeding)).toBe(total((stats) => stats.population[species]) - births);
    for (const cause in deaths)
      expect(deaths[cause]).toBe(total((stats) => stats.deaths[cause]?.[species]));
    for (const hunter of NAMES)
      expect(eatenBy[hunter] ?? 0).toBe(total((stats) => stats.kills[hunter]?.[species]));
  }
});

test('the food is what was swallowed', async () => {
  const hungry = { ...STEADY, startTotal: 1, hungryPercent: 100 };
  const config = only(
    {
      wolf: { ...hungry, eatsPercent: { sheep: 100 } },
      sheep: { ...STEADY, startTotal: 1, hiddenPerCell: 0, hungryPercent: 0 },
      deer: { ...hungry },
    },
    { width: 1, height: 1, plants: { herb: { growthPercent: 0 } } },
  );
  const island = await smallIsland(config);
  const [wolf] = await island.animals('wolf');
  await island.keepAccounts(['wolf', 'deer']);
  const { plantsKg } = await island.step();
  expect((await island.why('wolf')).foodKg).toEqual({
    sheep: expect.closeTo(8 * (1 - wolf.fullness), 5),
  });
  expect((await island.why('deer')).foodKg).toEqual({ herb: expect.closeTo(150 - plantsKg, 2) });
});

describe('a turn without young has its reason', () => {
  const READY = {
    ...STEADY,
    startPerCell: 3,
    adultAge: 0,
    hungryPercent: 0,
    speed: 0,
    breedPercent: 100,
    crowdPerCell: 1e9,
  };
  const withRule = (reproduce) => {
    class Own extends Rabbit {}
    Own.prototype.reproduce = reproduce;
    return [Own];
  };
  const vetoed = function (turn) {
    return 0 * Rabbit.prototype.reproduce.call(this, turn);
  };

  test.each([
    ['tooYoung', { adultAge: 1e6 }],
    ['hungry', { hungryPercent: 100, burnPercent: 1, eatsPercent: { plant: 0 } }],
    ['tooFewPlants', { breedCoverPercent: 100 }],
    ['noMate', { startPerCell: 1 }],
    ['crowded', { crowdPerCell: 3 }],
    ['noRoom', { maxPerCell: 3 }],
    ['chance', { breedPercent: 0 }],
    ['ownRule', {}, withRule(vetoed)],
    ['ownRule', { adultAge: 1e6 }, withRule(() => 0)],
    ['chance', { adultAge: 1e6 }, withRule((turn) => Number(turn.chance(0)))],
  ])('%s', async (reason, traits, species = []) => {
    const { breeding, litters } = await accountsOf(
      'rabbit',
      only({ rabbit: { ...READY, ...traits } }),
      { ticks: 1, species },
    );
    expect(breeding[reason]).toBeGreaterThan(0);
    expect(breeding[reason]).toBe(sum(breeding) + litters);
  });
});

describe('the advice', () => {
  test.each([
    ['why-few-plants', { breedCoverPercent: 100 }],
    ['why-too-young', { adultAge: 300 }],
    [
      'why-crowded',
      { crowdPerCell: 2, startPerCell: 4, movePercent: 0, lifespan: 1000, breedPercent: 2.4 },
    ],
    ['why-few-births', { breedPercent: 0.1 }],
    ['why-hungry', { burnPercent: 70 }],
  ])('%s, once followed, makes the species last', async (key, traits) => {
    const config = only({ goat: { startPerCell: 5, ...traits } }, { width: 4, height: 2 });
    const { advice } = await accountsOf('goat', config, { ticks: 150 });
    expect(advice[0].key).toBe(key);
    const after = await accountsOf('goat', followed(config, advice.slice(0, 1)), { ticks: 150 });
    expect(after.advice.map((each) => each.key)).toEqual(['why-lasts']);
  });

  test('sends a hunter without prey to its food', async () => {
    const { advice } = await accountsOf('wolf', only({ wolf: { startTotal: 9 } }), { ticks: 20 });
    expect(advice).toMatchObject([{ key: 'why-no-food' }]);
  });

  test('saves a panda whose bamboo the other grazers strip, and whom a tiger hunts', async () => {
    const TRAITS = {
      emoji: '🐾',
      maxPerCell: 10,
      speed: 1,
      burnPercent: 3,
      hiddenPerCell: 1,
      breedCoverPercent: 40,
    };
    class Bamboo extends Plant {
      static traits = { name: 'bamboo', emoji: '🎋', maxPerCell: 30 };
    }
    class Panda extends Herbivore {
      static traits = {
        ...TRAITS,
        name: 'panda',
        weightKg: 100,
        fullMealKg: 15,
        eatsPercent: { bamboo: 100 },
      };
    }
    class Tiger extends Carnivore {
      static traits = {
        ...TRAITS,
        name: 'tiger',
        weightKg: 200,
        fullMealKg: 20,
        eatsPercent: { panda: 40 },
      };
    }
    const options = { ticks: 300, species: [Bamboo, Panda, Tiger] };
    const { advice } = await accountsOf('panda', { width: 5, height: 3 }, options);
    expect(advice.map(({ message }) => message)).toContain(
      'Other species eat most of its plant. Set plants.bamboo.eatenByPercent.panda to 100.',
    );
    const saved = await accountsOf('panda', followed({ width: 5, height: 3 }, advice), options);
    expect(saved.advice[0].key).toBe('why-lasts');
    const running = await smallIsland({}, { species: options.species });
    for (const { set } of advice) await running.intervene({ set });
    expect(running.scenario).toHaveLength(advice.length);
  });
});

test('why() says what to call first, and names a near species', async () => {
  const island = await smallIsland();
  await expect(island.why('wolf')).rejects.toThrow('Call keepAccounts(["wolf"])');
  await expect(island.keepAccounts(['wlof'])).rejects.toThrow('Did you mean "wolf"?');
  await expect(island.keepAccounts('wolf')).rejects.toThrow('a list of names');
});

test('every followed animal is found, across workers, until its death and the cause', async () => {
  const config = { species: { goat: { lifespan: 30, movePercent: 80 } } };
  const island = await smallIsland(config, { executor: createInlineExecutor({ size: 3 }) });
  const goats = await island.animals('goat');
  const follow = () => Promise.all(goats.map(({ id }) => island.follow(id)));
  expect([goats.length, await follow()]).toEqual([island.stats.population.goat, goats]);
  // No goat is born within these ticks, so that all the dead are followed.
  await island.intervene({ set: { 'species.goat.breedPercent': 0 } });
  for await (const { tick, deaths, kills } of island.ticks({ ticks: 8 })) {
    const reports = await follow();
    const now = reports.flatMap(({ death }) => (death?.tick === tick ? death : []));
    expect(now.filter(({ cause }) => cause === 'aged')).toHaveLength(deaths.aged.goat);
    expect(now.filter(({ by }) => by === 'wolf')).toHaveLength(kills.wolf.goat);
    expect(await island.animals('goat')).toEqual(
      expect.arrayContaining(reports.filter(({ death }) => !death)),
    );
  }
  await island.intervene({ remove: { goat: 100 } });
  const causes = new Set((await follow()).map(({ death }) => death.cause));
  expect([...causes].sort()).toEqual(['aged', 'eaten', 'removed']);
  expect(await island.follow(999_999)).toBeUndefined();
});
