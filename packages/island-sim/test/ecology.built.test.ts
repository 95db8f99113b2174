// These run the built package, which is several times as fast as instrumented source.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createIsland, resolveConfig } from '../dist/index.js';
import { everyAnimal, only, STEADY, sum } from './helpers.js';

async function run(config, ticks, seed = 1) {
  const island = await createIsland({ seed, config: { width: 12, height: 8, ...config } });
  const all = [];
  for await (const stats of island.ticks({ ticks })) all.push(stats);
  return all;
}

const totalOf = (ticks, read) => sum(ticks.map(read));

describe('chance', () => {
  test.each([false, true])("attempts succeed at the table's rate, with packs %s", async (packs) => {
    const ticks = await run({ packs }, 250);
    let tested = 0;
    for (const [hunter, { eatsPercent }] of Object.entries(resolveConfig().species)) {
      for (const prey of Object.keys(eatsPercent).filter((name) => name !== 'plant')) {
        const attempts = totalOf(ticks, (stats) => stats.attempts[hunter][prey]);
        const kills = totalOf(ticks, (stats) => stats.kills[hunter][prey]);
        const rate = eatsPercent[prey] / 100;
        const deviation = Math.sqrt(attempts * rate * (1 - rate));
        expect(Math.abs(kills - attempts * rate), `${hunter} on ${prey}`).toBeLessThanOrEqual(
          4 * deviation + 1,
        );
        if (attempts > 100) tested++;
      }
    }
    expect(tested).toBeGreaterThan(20);
  });

  test('movement has no drift, and does not pile up at the shore, in free or crowded cells', () =>
    fc.assert(
      fc.asyncProperty(fc.nat(), fc.constantFrom(110, 1000), async (seed, maxPerCell) => {
        const horse = { ...STEADY, startPerCell: 100, maxPerCell, movePercent: 60 };
        const island = await createIsland({
          seed,
          config: only({ horse }, { width: 7, height: 7 }),
        });
        await island.run({ ticks: 60 });
        const horses = await everyAnimal(island);
        const share = (where) => horses.filter(where).length / horses.length;
        // Four standard deviations of 4,900 independent horses.
        expect(Math.abs(share(({ x }) => x < 3) - share(({ x }) => x > 3))).toBeLessThan(0.053);
        expect(Math.abs(share(({ y }) => y < 3) - share(({ y }) => y > 3))).toBeLessThan(0.053);
        expect(Math.abs(share(({ x, y }) => x % 6 === 0 || y % 6 === 0) - 24 / 49)).toBeLessThan(
          0.03,
        );
      }),
      { numRuns: 6 },
    ));
});

describe('packs', () => {
  const wolf = { ...STEADY, startTotal: 4, movePercent: 100 };

  test('a pack moves as one', async () => {
    const config = only(
      { wolf: { ...wolf, startTotal: 8, hungryPercent: 100 } },
      { width: 2, height: 1, packs: true },
    );
    const island = await createIsland({ seed: 1, config });
    const seen = new Set();
    for await (const { tick } of island.ticks({ ticks: 60 })) {
      seen.add((await island.inspect(tick % 2, 0)).animals.length);
    }
    expect([...seen].sort()).toEqual([0, 4, 8]);
  });

  test.each([
    [true, 4],
    [false, 1],
  ])('with packs %s, one sheep fills %i wolves', async (packs, filled) => {
    const species = {
      wolf: { ...wolf, hungryPercent: 100, eatsPercent: { sheep: 100 } },
      sheep: { ...STEADY, startTotal: 1, hiddenPerCell: 0 },
    };
    const island = await createIsland({
      seed: 1,
      config: only(species, { width: 1, height: 1, packs }),
    });
    expect((await island.step()).kills.wolf.sheep).toBe(1);
    expect((await everyAnimal(island)).filter(({ fullness }) => fullness === 1)).toHaveLength(
      filled,
    );
  });
});

test('a mouse eats its 10 grams, not a whole plant', async () => {
  const config = only(
    { mouse: { ...STEADY, startTotal: 1, hungryPercent: 100 } },
    { width: 1, height: 1, plants: { herb: { growthPercent: 0 } } },
  );
  const island = await createIsland({ seed: 1, config });
  const [{ fullness }] = await everyAnimal(island);
  await island.step();
  expect((await island.inspect(0, 0)).plantsKg.herb).toBeCloseTo(150 - (1 - fullness) * 0.01, 9);
});

test('a diet can name a kind of plant, and a config can add one', async () => {
  const goat = {
    ...STEADY,
    startTotal: 5,
    hungryPercent: 100,
    eatsPercent: { plant: 0, clover: 100 },
  };
  const plants = {
    herb: { growthPercent: 0 },
    clover: { emoji: '🍀', growthPercent: 0, maxPerCell: 100 },
  };
  const [{ plantsKgByKind }] = await run(only({ goat }, { width: 1, height: 1, plants }), 1);
  expect(plantsKgByKind.herb).toBe(150);
  expect(plantsKgByKind.clover).toBeLessThan(75);
});
