import { expect, test } from 'vitest';
import { createIsland, drawTrends, formatCsv, resolveConfig, RunHistory } from '../src/index.js';

const LAST_WOLF = 1235;

function statsAt(tick) {
  const none = { wolf: 0 };
  return {
    tick,
    population: { wolf: Math.max(0, LAST_WOLF - tick) },
    plantsKg: tick / 8,
    births: none,
    deaths: { eaten: none, starved: { wolf: tick <= LAST_WOLF ? 1 : 0 }, aged: none },
    moves: 0,
    plantsKgByKind: { herb: tick / 8 },
  };
}

test('gives the same CSV as the ticks themselves, after being packed too', async () => {
  const island = await createIsland({ config: { preset: 'wild', width: 5, height: 4 }, seed: 1 });
  const ticks = [island.stats];
  const history = new RunHistory(island.stats);
  for await (const stats of island.ticks({ ticks: 7 })) {
    ticks.push(stats);
    history.add(stats);
  }
  const unpacked = new RunHistory(island.stats, history.pack());
  expect(formatCsv([...unpacked.ticks()])).toBe(formatCsv(ticks));
  expect(unpacked.thinned).toBe(false);
  expect(() => new RunHistory(ticks[6], history.pack())).toThrow('does not fit');
});

test('stays bounded, and keeps the start, the latest ticks, extinctions and an even past', () => {
  const last = 100_000;
  const history = new RunHistory(statsAt(0));
  for (let tick = 1; tick <= last; tick++) history.add(statsAt(tick));
  const ticks = [...history.ticks()].map(({ tick }) => tick);
  expect(ticks.length).toBeLessThanOrEqual(4000);
  expect([ticks[0], ticks.at(-2000), ticks.at(-1)]).toEqual([0, last - 2000 + 1, last]);
  expect(Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]))).toBeLessThanOrEqual(128);
  const [charted, herb] = history.lines(['herb'], { points: 700 });
  expect([charted[0], charted[1], charted.at(-1)]).toEqual([0, 256, last]);
  expect(herb).toEqual(charted.map((tick) => tick / 8));
  expect(history.lines([], { span: 200 })).toEqual([ticks.slice(-201)]);
  expect([history.thinned, history.diedOutAt('wolf')]).toEqual([true, LAST_WOLF]);
});

test('refuses an earlier tick and an unknown name', () => {
  const history = new RunHistory(statsAt(5));
  expect(() => history.add(statsAt(4))).toThrow('stats.tick must be a whole number of 5 or more');
  expect(() => history.lines(['wlof'])).toThrow('Did you mean "wolf"?');
  expect(() => history.lines('wolf')).toThrow('names must be a list');
  expect(() => history.diedOutAt('herb')).toThrow('Unknown species "herb"');
});

test('thinning keeps peaks, troughs and interventions, in lines and in sparklines', () => {
  const odd = { 1501: 427, 3333: 300, 5555: 1, 7777: 10, 19_999: 90 };
  const none = { wolf: 0 };
  const at = (tick) => ({
    ...statsAt(tick),
    population: { wolf: odd[tick] ?? 40 + (tick % 3) },
    ...(tick === 901 && { added: none, removed: none, unplaced: none }),
  });
  const history = new RunHistory(at(0));
  for (let tick = 1; tick <= 20_000; tick++) history.add(at(tick));
  const [ticks, wolves] = history.lines(['wolf'], { points: 100 });
  expect(ticks.length).toBeLessThan(160);
  expect(Object.fromEntries(ticks.map((tick, i) => [tick, wolves[i]]))).toMatchObject({
    ...odd,
    901: 41,
  });
  expect(drawTrends([...history.ticks({ points: 100 })], resolveConfig(), { columns: 70 })).toMatch(
    / ▂{3}█▂+▆▂+▁/,
  );
});

test('keeps measures and other deaths, and opens a history that was packed without them', () => {
  const measured = (tick, mean) => ({
    ...statsAt(tick),
    deaths: { ...statsAt(tick).deaths, other: { wolf: 3 } },
    measures: { wolf: { pace: { mean, min: mean, max: mean && mean + 1 } } },
  });
  const history = new RunHistory(measured(0, null), new RunHistory(statsAt(0)).pack());
  history.add(measured(1, -2));
  history.add(measured(2, null));
  const unpacked = new RunHistory(measured(2, null), history.pack());
  expect(unpacked.lines(['wolf.pace', 'wolf.pace.max'])).toEqual([
    [0, 1, 2],
    [NaN, -2, NaN],
    [NaN, -1, NaN],
  ]);
  expect([...unpacked.ticks()].slice(1)).toMatchObject([measured(1, -2), measured(2, null)]);
});
