import { expect, test } from 'vitest';
import { createIsland, formatCsv, RunHistory } from '../src/index.js';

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
