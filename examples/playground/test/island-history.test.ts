import { createIsland, formatCsv } from '@kit/island-sim';
import { describe, expect, test } from 'vitest';
import { formatCheckpoint, parseCheckpoint } from '../src/island/run/checkpoint.js';
import { History, MAX_ROWS, RECENT_ROWS } from '../src/island/run/history.js';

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

describe("the island page's history", () => {
  test('gives the same CSV as the ticks themselves, after being packed too', async () => {
    const island = await createIsland({ config: { preset: 'wild', width: 5, height: 4 }, seed: 1 });
    const ticks = [island.stats];
    const history = new History(island.stats);
    for await (const stats of island.ticks({ ticks: 7 })) {
      ticks.push(stats);
      history.add(stats);
    }
    const unpacked = new History(island.stats, history.pack());
    expect(formatCsv([...unpacked.batches(3)].flat())).toBe(formatCsv(ticks));
    expect(unpacked.thinned).toBe(false);
    expect(() => new History(ticks[6], history.pack())).toThrow('does not fit');
  });

  test('stays bounded, and keeps the start, the latest ticks, extinctions and an even past', () => {
    const last = 100_000;
    const history = new History(statsAt(0));
    for (let tick = 1; tick <= last; tick++) history.add(statsAt(tick));
    const ticks = [...history.batches(500)].flat().map(({ tick }) => tick);
    expect(ticks.length).toBeLessThanOrEqual(MAX_ROWS);
    expect([ticks[0], ticks.at(-RECENT_ROWS), ticks.at(-1)]).toEqual([
      0,
      last - RECENT_ROWS + 1,
      last,
    ]);
    expect(Math.max(...ticks.slice(1).map((tick, i) => tick - ticks[i]))).toBeLessThanOrEqual(128);
    const [charted, herb] = history.lines(['herb'], Infinity);
    expect([charted[0], charted[1], charted.at(-1)]).toEqual([0, 256, last]);
    expect(herb).toEqual(charted.map((tick) => tick / 8));
    expect(history.lines([], 200)).toEqual([ticks.slice(-201)]);
    expect([history.thinned, history.diedOutAt('wolf')]).toEqual([true, LAST_WOLF]);
  });

  test('a checkpoint round-trips, and a change to any byte of its history is noticed', () => {
    const saved = { run: 'a', history: Float64Array.of(0, 1.5), snapshot: Uint8Array.of(10, 7) };
    const bytes = formatCheckpoint(saved);
    expect(parseCheckpoint(bytes)).toEqual(saved);
    for (let back = 3; back < 19; back++) {
      const changed = bytes.with(-back, bytes.at(-back) ^ 1);
      expect(() => parseCheckpoint(changed)).toThrow('checksum');
      expect(() => parseCheckpoint(bytes.slice(0, -back))).toThrow('cut short');
    }
  });
});
