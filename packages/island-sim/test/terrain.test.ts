import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createIsland,
  formatTerrain,
  IslandError,
  parseTerrain,
  countStartingAnimals,
} from '../src/index.js';
import { only, resultOrOwnError, STEADY, sum } from './helpers.js';

const MAP = { width: 3, height: 2, cells: Uint8Array.of(0, 1, 3, 2, 0, 3) };

test.each([
  '.T~\n^.~\n',
  '```text\n.T~\n^.~\n```\n',
  '\ufeff// Mine\r\n\r\n  . t ~ \r\n\r\n\t^ . ~ // shore',
  Buffer.from('\ufeff.T~\r^.~', 'utf16le'),
])('map %# is read', (source) => {
  expect(parseTerrain(source)).toEqual(MAP);
});

test.each([
  ['..\n.#', 'Line 2, column 2 of the map: "#" is not . grass'],
  ['My map\n..', 'Start a title or a comment with "//"'],
  ['..\n\n...', 'Line 3 of the map has 3 cells, but the first row has 2.'],
  ['// nothing', 'The map is empty'],
  ['.'.repeat(250_001), 'more than 250000 cells'],
])('bad map %# is refused', (source, message) => {
  expect(() => parseTerrain(source)).toThrow(message);
});

test('any text gives our own error or a map that round-trips', () => {
  let maps = 0;
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...'..Tt^~~ /\n\r\0é') }), (text) => {
      const map = resultOrOwnError(() => parseTerrain(text));
      if (map instanceof IslandError) return;
      maps++;
      expect(parseTerrain(formatTerrain(map))).toEqual(map);
    }),
    { numRuns: 500 },
  );
  expect(maps).toBeGreaterThan(20);
});

test.each([
  { terrain: { map: '.~~\n~.T' } },
  { width: 30, height: 6, seed: 7, terrain: { generate: true, rivers: 10 } },
  { width: 3, height: 2, species: { wolf: { startTotal: 5 } } },
])('countStartingAnimals is the population at tick 0, rivers and all: %j', async (config) => {
  const island = await createIsland({ config });
  expect(countStartingAnimals(island.config)).toBe(sum(island.stats.population));
});

const generated = async (seed, size) =>
  (await createIsland({ seed, config: only({}, { ...size, terrain: { generate: true } }) }))
    .terrain;

test('generated terrain follows the seed and the shares, and its rivers reach both shores', async () => {
  const size = { width: 60, height: 12 };
  const cells = await generated(1, size);
  expect(await generated(1, size)).toEqual(cells);
  expect(await generated(2, size)).not.toEqual(cells);
  const count = (code) => cells.filter((each) => each === code).length;
  const land = cells.length - count(3);
  expect([count(1), count(2)]).toEqual([Math.round(land * 0.25), Math.round(land * 0.08)]);
  const rows = formatTerrain({ ...size, cells })
    .trim()
    .split('\n');
  expect(rows.map((row) => row.match(/~+/g).length)).toEqual(Array(12).fill(2));
});

test.each([
  [1, 1],
  [1, 30],
  [30, 1],
  [9, 9],
])('terrain is generated for %ix%i', async (width, height) => {
  const cells = await generated(1, { width, height });
  expect(cells).toHaveLength(width * height);
  expect(cells).toContain(0);
});

test('a long river winds, but keeps to its own stretch of the island', async () => {
  const terrain = { generate: true, rivers: 20 };
  const island = await createIsland({
    seed: 1,
    config: only({}, { width: 60, height: 60, terrain }),
  });
  const rows = formatTerrain({ width: 60, height: 60, cells: island.terrain }).trim().split('\n');
  const rivers = rows.map((row) => row.replace(/[^~]/g, '.'));
  expect(new Set(rivers).size).toBeGreaterThan(30);
  expect(rivers.map((row) => row.match(/~+/g).length)).toEqual(Array(60).fill(12));
});

test('a river stops a fast walker, but not a swimmer or a flier', async () => {
  const mover = { ...STEADY, startPerCell: 5, movePercent: 100 };
  const config = only({ horse: mover, duck: mover, eagle: mover }, { terrain: { map: '.~.' } });
  const island = await createIsland({ seed: 1, config });
  const species = async () =>
    (await island.inspect(2, 0)).animals
      .filter(({ id }) => id % 1e6 === 0)
      .map((animal) => animal.species);
  const crossed = new Set();
  await island.run({
    ticks: 40,
    onProgress: async () => (await species()).forEach((name) => crossed.add(name)),
  });
  expect([...crossed].sort()).toEqual(['duck', 'eagle']);
});

test('each kind of plant grows in its own habitat, to its own most', async () => {
  const config = only({}, { preset: 'wild', terrain: { map: '.T^~' }, stop: { when: 'never' } });
  const island = await createIsland({ config });
  await island.run({ ticks: 200 });
  const layers = Object.entries((await island.census()).plantsKg).map(([kind, kg]) => [
    kind,
    Array.from(kg, Math.round),
  ]);
  expect(Object.fromEntries(layers)).toEqual({
    herb: [200, 100, 20, 0],
    shrub: [0, 100, 10, 0],
    reed: [0, 0, 0, 120],
    moss: [0, 0, 40, 0],
  });
});
