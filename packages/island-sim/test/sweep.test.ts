import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { createIsland, runSweepUnit, sweep } from '../src/index.js';
import { only, STEADY } from './helpers.js';

const config = { width: 2, height: 2, stop: { ticks: 3 } };
const options = { config, vary: { packs: [false, true], width: [1, 2] }, seeds: [1, 'oak'] };

async function rowsOf(more) {
  const rows = [];
  for await (const row of sweep({ ...options, ...more })) rows.push(row);
  return rows;
}

test('rows come in a fixed order, and each is the run that it names', async () => {
  const rows = await rowsOf();
  expect(
    rows.map(({ run, settings, seed }) => `${run} ${settings.packs} ${settings.width} ${seed}`),
  ).toEqual([
    '1 false 1 1',
    '2 false 1 oak',
    '3 false 2 1',
    '4 false 2 oak',
    '5 true 1 1',
    '6 true 1 oak',
    '7 true 2 1',
    '8 true 2 oak',
  ]);
  const island = await createIsland({ config: { ...config, packs: true }, seed: 'oak' });
  const { stats } = await island.run();
  expect(rows[7]).toMatchObject({
    tick: 3,
    population: stats.population,
    digest: await island.digest(),
  });
});

test('a row has the lowest total of the run, and counts only the living species', async () => {
  const species = {
    wolf: { startPerCell: 5, burnPercent: 100 },
    goat: { ...STEADY, startPerCell: 2, adultAge: 0, breedPercent: 20, crowdPerCell: 100 },
  };
  const settings = only(species, { width: 2, height: 2, stop: { ticks: 6 } });
  const island = await createIsland({ config: settings, seed: 1 });
  const afterTheWolves = (await island.step()).population.goat;
  const [row] = await rowsOf({ config: settings, vary: {}, seeds: [1] });
  expect(row).toMatchObject({ speciesAlive: 1, minAnimals: afterTheWolves });
  expect(row.population.goat).toBeGreaterThan(afterTheWolves);
});

test('a pool that finishes out of order, and shards, give the same rows', async () => {
  const rows = await rowsOf();
  const pool = {
    size: 2,
    run: (unit) => setTimeout(20 - 2 * unit.run).then(() => runSweepUnit(structuredClone(unit))),
  };
  expect(await rowsOf({ pool })).toEqual(rows);
  expect(await rowsOf({ shard: { index: 2, count: 3 } })).toEqual([rows[1], rows[4], rows[7]]);
  expect(await rowsOf({ shard: { index: 9, count: 9 } })).toEqual([]);
});

test('an abort keeps the rows so far, and does not wait for the pool', async () => {
  const stop = new AbortController();
  const pool = {
    size: 1,
    run: (unit) => (unit.run < 3 ? runSweepUnit(unit) : new Promise(() => undefined)),
  };
  const onProgress = ({ done }) => done === 2 && setTimeout(1).then(() => stop.abort());
  expect(await rowsOf({ pool, signal: stop.signal, onProgress })).toHaveLength(2);
});

test('a failure names its run', async () => {
  const pool = {
    size: 1,
    run: (unit) => (unit.run === 2 ? Promise.reject(new Error('gone')) : runSweepUnit(unit)),
  };
  await expect(rowsOf({ pool })).rejects.toThrow('Run 2, seed "oak": gone');
});

const broken = () => {
  throw new Error('gone');
};
const failingAtThree = (fail) => ({
  pool: { size: 2, run: (unit) => (unit.run === 3 ? fail() : runSweepUnit(unit)) },
});

test.each([
  ['a pool that throws', failingAtThree(broken), 'Run 3, seed "1": gone'],
  ['a pool that gives no row', failingAtThree(() => undefined), 'The pool gave undefined in place'],
  ['a callback that throws', { onProgress: ({ done }) => done === 2 && broken() }, 'gone'],
  ['an async callback', { onProgress: async ({ done }) => done === 2 && broken() }, 'gone'],
])('%s ends the sweep after the finished rows', async (_, more, message) => {
  const runs = [];
  const collect = async () => {
    for await (const { run } of sweep({ ...options, ...more })) runs.push(run);
  };
  await expect(collect()).rejects.toThrow(message);
  expect(runs).toEqual([1, 2]);
});

test.each([
  [{ vary: { width: [1, -1] } }, 'width must be a whole number'],
  [{ vary: { 'species.wolf.sped': [1] } }, 'Did you mean "speed"?'],
  [{ vary: { width: [] } }, 'a list of one or more'],
  [{ config: {} }, 'stop.ticks must be set'],
  [{ shard: { index: 0, count: 2 } }, 'shard.index must be a whole number from 1 to 2'],
  [{ seeds: [NaN] }, 'seed must be'],
  [{ seeds: [null] }, 'seed must be'],
  [{ vary: { width: Array(101).fill(1), height: Array(101).fill(1) } }, 'at most 10000 mixes'],
])('bad sweep %# is refused before any run', (more, message) => {
  expect(() => sweep({ ...options, ...more })).toThrow(message);
});
