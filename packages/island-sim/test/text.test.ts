import { expect, test } from 'vitest';
import { createIsland, drawMap, drawStats, drawTrends, formatCsv } from '../src/index.js';
import { only, smallIsland, STEADY } from './helpers.js';

test('CSV has a column for each figure, and can be appended to', async () => {
  const island = await smallIsland();
  const ticks = [island.stats, await island.step()];
  const [header, , last] = formatCsv(ticks)
    .trim()
    .split('\n')
    .map((line) => line.split(','));
  const row = Object.fromEntries(header.map((name, i) => [name, Number(last[i])]));
  expect(header).toHaveLength(3 + 5 * 15 + 1);
  expect(row).toMatchObject({
    tick: 1,
    'population.duck': ticks[1].population.duck,
    'deaths.eaten.rabbit': ticks[1].deaths.eaten.rabbit,
    plantsKg: ticks[1].plantsKg,
  });
  expect(formatCsv([ticks[0]]) + formatCsv([ticks[1]], { header: false })).toBe(formatCsv(ticks));
  expect(formatCsv(ticks, { kills: true })).toContain(',kills.wolf.rabbit,');
});

test("users' text stays text in CSV", () => {
  const seeds = ['=1+1', 'a,"b"', '\x1b[2J', '-5', '@x', 'a;b'];
  expect(formatCsv(seeds.map((seed) => ({ seed })))).toBe(
    'seed\n\'=1+1\n"a,""b"""\n\ufffd[2J\n-5\n\'@x\n"a;b"\n',
  );
});

test('the map shows rivers, animals and empty ground, and scales down', async () => {
  const empty = await createIsland({ config: only({}, { terrain: { map: '.T^~\n...~' } }) });
  expect(drawMap(await empty.census(), empty.config)).toBe('🟩🌲🪨🟦\n🟩🟩🟩🟦');
  const island = await createIsland({
    config: only({ goat: { startPerCell: 1 } }, { terrain: { map: '...~\n...~' } }),
  });
  expect(drawMap(await island.census(), island.config, { columns: 5, rows: 1 })).toBe('🐐🟦');
});

test('a tile shows the species with the largest share there, not the most numerous', async () => {
  const island = await createIsland({ config: only({}, { width: 2, height: 1 }) });
  const animals = { mouse: Uint16Array.of(50, 50), wolf: Uint16Array.of(0, 1) };
  expect(drawMap({ ...(await island.census()), animals }, island.config)).toBe('🐁🐺');
});

test('the table and the trends', async () => {
  const island = await smallIsland(only({ caterpillar: { ...STEADY, startPerCell: 50 } }));
  const { stats, config } = island;
  expect(drawStats(stats, config).split('\n').at(-1)).toMatch(/^🐛 caterpillar +1,200( +0){4}$/u);
  const history = [0, 100, 450, 800].map((wolf, tick) => ({
    ...stats,
    tick,
    population: { ...stats.population, wolf },
  }));
  const lines = drawTrends(history, config, { columns: 60 }).split('\n');
  expect(lines[0]).toBe('Tick 3  2,000 animals  0 moves  🌿 3,600 kg');
  expect(lines[1]).toMatch(/^🐺 wolf +800 {2}▂▅█$/u);
  expect(drawTrends(history, config).split('\n')).toHaveLength(9);
});

test('the trends of four kinds of plant fit a narrow terminal', async () => {
  const { stats, config } = await smallIsland({ preset: 'wild' });
  const lines = drawTrends([stats], config, { columns: 50 }).split('\n');
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(50);
});

test("another island's config is refused", async () => {
  const island = await smallIsland({ plants: { fern: { emoji: 'F' } } });
  const { config } = await smallIsland();
  expect(() => drawStats(island.stats, config)).toThrow('The config has no "fern"');
  const census = { ...(await island.census()), animals: { lynx: new Uint16Array(24) } };
  expect(() => drawMap(census, config)).toThrow('The config has no "lynx"');
});
