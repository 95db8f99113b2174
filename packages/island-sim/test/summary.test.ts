import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  createIsland,
  drawSummary,
  formatCsv,
  Rabbit,
  runSweepUnit,
  summarizeSweep,
  sweep,
} from '../src/index.js';
import { parseSweepOutput, readSweepRows } from '../src/results/index.js';
import { only, STEADY } from './helpers.js';

const goats = only(
  { goat: { ...STEADY, startTotal: 40 } },
  { width: 2, height: 2, stop: { ticks: 4 } },
);
const small = { width: 2, height: 2, stop: { ticks: 3 } };

async function rowsOf(options) {
  const rows = [];
  for await (const row of sweep(options)) rows.push(row);
  return rows;
}

describe('a sweep with scenarios', () => {
  const scenarios = {
    none: [],
    cull: [
      { tick: 1, remove: { goat: 50 } },
      { tick: 3, remove: { goat: 100 } },
    ],
    back: [
      { tick: 1, remove: { goat: 100 } },
      { tick: 3, add: { goat: 5 } },
    ],
  };

  test("gives each species' figures from tick 0 on", async () => {
    const rows = await rowsOf({ config: goats, scenarios, seeds: [1] });
    expect(rows.map(({ settings, species }) => [settings.scenario, species.goat])).toEqual([
      ['none', { mean: 40, min: 40, max: 40, extinctAt: null }],
      ['cull', { mean: 20, min: 0, max: 40, extinctAt: 3 }],
      ['back', { mean: 10, min: 0, max: 40, extinctAt: null }],
    ]);
    expect(rows[0].species.wolf).toEqual({ mean: 0, min: 0, max: 0, extinctAt: 0 });
  });

  test('is the run that an island gives, through a pool too', async () => {
    const scenario = scenarios.back;
    const pool = { size: 2, run: (unit) => runSweepUnit(structuredClone(unit)) };
    const [row] = await rowsOf({ config: small, scenario, seeds: [7], pool });
    const island = await createIsland({ config: small, scenario, seed: 7 });
    await island.run();
    expect([row.settings, row.digest]).toEqual([{}, await island.digest()]);
  });

  test('checks each scenario against each mix first', () => {
    const scenario = [{ tick: 1, plants: 0, region: { x: 1, y: 0, width: 1, height: 1 } }];
    expect(() => sweep({ config: small, scenario, vary: { width: [2, 1] }, seeds: [1] })).toThrow(
      'With width 1: Entry 1: region.x must be a whole number from 0 to 0',
    );
    expect(() => sweep({ config: small, scenario, scenarios, seeds: [1] })).toThrow('not both');
  });
});

test.each([
  [
    { 'terrain.forestPercent': [0, 90] },
    ['terrain.forestPercent does nothing while terrain.generate is false.'],
  ],
  [{ 'terrain.forestPercent': [0, 90], 'terrain.generate': [false, true] }, []],
  [{ tickMs: [1, 2] }, ['tickMs does nothing while runs go flat out, as they do in a sweep.']],
  [
    { 'species.wolf.speed': [1, 2], width: [1, 2] },
    ['species.wolf.speed made no difference: each of its values gave the very same runs.'],
  ],
])('varying %j warns of %j', async (vary, messages) => {
  const heard = [];
  await rowsOf({
    config: goats,
    vary,
    seeds: [1, 2],
    onWarning: ({ message }) => heard.push(message),
  });
  expect(heard).toEqual(messages);
});

const design = {
  config: small,
  vary: { width: [1, 2], packs: [true] },
  seeds: ['007', '+3', 'a,"b"'],
};
const rows = await rowsOf(design);

describe('a sweep that was cut off', () => {
  test('does only the runs that are missing', async () => {
    const [ran, progress] = [[], []];
    const pool = { size: 1, run: (unit) => ran.push(unit.run) && runSweepUnit(unit) };
    const finished = [rows[3], rows[0], rows[1], { ...rows[2], reason: 'aborted' }];
    const rest = await rowsOf({
      ...design,
      finished,
      pool,
      onProgress: ({ done, total }) => progress.push(`${done}/${total}`),
    });
    expect([ran, progress]).toEqual([
      [3, 5, 6],
      ['4/6', '5/6', '6/6'],
    ]);
    expect(rest).toEqual([rows[2], rows[4], rows[5]]);
  });

  test.each([
    [{ config: { ...small, stop: { ticks: 4 } } }, 'It differs in stop.ticks (3, 4)'],
    [{ scenario: [{ tick: 1, plants: 1 }] }, 'It differs in scenario (default, "s'],
    [{ seeds: [1, 2, 3] }, 'seed ("007", "1")'],
    [{ series: ['wolf'] }, 'series (default, "wolf")'],
    [{ vary: { width: [1], packs: [true] } }, 'runs (6, 3)'],
  ])('refuses the rows of another: %j', (other, message) => {
    expect(() => sweep({ ...design, ...other, finished: rows })).toThrow(message);
  });
});

describe("a sweep's output", () => {
  const csv = formatCsv(rows);
  const ndjson = rows.map((row) => `${JSON.stringify(row)}\n`).join('');

  test.each([
    ['csv', csv],
    ['csv', Buffer.from(`\ufeff${csv.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['csv', `\n> kit@0.0.0 island\n\n${csv.replaceAll('\n', '\n\n')}`],
    ['csv', formatCsv(rows.slice(0, 2)) + formatCsv(rows.slice(2))],
    ['csv', csv.trimEnd().replaceAll(/,(?!"")/g, ';')],
    [
      'csv',
      csv.replace('run,', ' Run ,').replace('plantsKg', 'PLANTSKG').replaceAll(',ticks', ', ticks'),
    ],
    ['csv', csv.replaceAll(/^(\w+),(.*)$/gm, '$2,$1')],
    ['ndjson', `A title\n${ndjson}`],
    ['json', JSON.stringify(rows, null, 2)],
    ['json', `[draft] My rows\n${JSON.stringify(rows)}`],
    ['csv', csv.replaceAll(/,(?!"")/g, ';').replaceAll(/(\d)\.(\d)/g, '$1,$2')],
    ['csv', csv.replaceAll(/,(?=,)/g, ',NA')],
  ])('is read back from %s %#', (format, source) => {
    expect(parseSweepOutput(source)).toMatchObject({ rows, format, cutOff: false });
  });

  test.each([csv, ndjson, JSON.stringify(rows, null, 1)])(
    'streams in pieces of any size %#',
    async (text) => {
      // The blank lines carry the rows past the head, which is read in one piece.
      const padded = text
        .replace('\n', '\n'.repeat(100) + ' '.repeat(200_000) + '\n')
        .replaceAll('\n', '\r\n');
      const bytes = Buffer.from(`\ufeff${padded}`, 'utf16le');
      async function* pieces(size) {
        yield bytes.subarray(0, 400_001);
        for (let at = 400_001; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
      }
      for (const size of [61, 4099]) {
        const read = [];
        for await (const row of readSweepRows(pieces(size), { onWarning: expect.unreachable }))
          read.push(row);
        expect(read).toEqual(rows);
      }
    },
  );

  test.each([csv, ndjson])('loses only a cut line, wherever the cut is %#', (text) => {
    const lastLine = text.lastIndexOf('\n', text.length - 2) + 1;
    for (let cut = text.length - 2; cut > lastLine; cut -= cut > text.length - 25 ? 1 : 37) {
      expect(parseSweepOutput(text.slice(0, cut))).toMatchObject({
        rows: rows.slice(0, -1),
        cutOff: true,
        text: text.slice(0, lastLine),
      });
    }
  });

  test.each([
    [csv.replace('\n2,', '\ntwo,'), 'Line 3: run cannot be "two".'],
    [csv.replace('\n2,', '\n'), 'Line 3: The row that begins "1" has'],
    [
      `${JSON.stringify({ ...rows[0], species: undefined })}\n`,
      'Line 1: species is missing. It must be a row of a sweep from release 1.1',
    ],
    [ndjson.replace('\n', '\n{\n'), 'Line 2: The row that begins here never ends'],
    [ndjson.replace('\n', '\nand\n'), 'Line 3: It is not JSON'],
    [csv.replace('\n2,', '\n"2,'), 'Line 3: '],
    [ndjson.replace('"version":2', '"version":3'), 'Line 1: The row has version 3'],
    ['tick,population.wolf\n0,1\n', 'It holds no rows of a sweep'],
  ])('is refused with the place of its fault %#', (source, message) => {
    expect(() => parseSweepOutput(source)).toThrow(message);
  });
});

describe('a summary', () => {
  const row = (run, mean, final) => ({
    ...rows[0],
    run,
    seed: String(run),
    population: { wolf: final, boa: 0 },
    species: { wolf: { mean, extinctAt: final > 0 ? null : 9 }, boa: { mean: 0, extinctAt: 0 } },
  });
  const known = [row(1, 1000, 0), row(2, 3000, 6), row(3, 5000, 0), row(4, 3000, 2)];

  test('has the mean, the sample deviation and the share that lasted', () => {
    const [{ runs, species }] = summarizeSweep(known);
    expect([runs, species.wolf]).toEqual([
      4,
      { mean: 3000, sd: Math.sqrt(8e6 / 3), finalMean: 2, finalSd: Math.sqrt(8), lasted: 0.5 },
    ]);
    expect(summarizeSweep(known.slice(0, 1))[0].species.wolf.sd).toBe(0);
    expect(drawSummary(summarizeSweep(known)).split('\n')).toEqual([
      'width = 1, packs = true, 4 runs',
      '        mean           at the end         lasted',
      'wolf   3,000 ± 1,633            2 ± 2.8   2 of 4',
    ]);
  });

  test('is the same from shards, in any order and with a run twice', async () => {
    const shards = await Promise.all(
      [2, 1, 2].map((index) => rowsOf({ ...design, shard: { index, count: 2 } })),
    );
    const whole = summarizeSweep(rows);
    expect(whole.map(({ settings, runs }) => [settings.width, runs])).toEqual([
      [1, 3],
      [2, 3],
    ]);
    expect(summarizeSweep(shards.flat())).toEqual(whole);
    expect(await summarizeSweep(sweep(design))).toEqual(whole);
  });

  test.each([
    [{ seed: 'x', setup: 's0' }, 'their other settings, ticks or scenarios differ'],
    [{ settings: {} }, 'varied settings ("packs width", "")'],
    [{ digest: '0' }, 'the same settings and seed ended differently'],
  ])('refuses to mix two sweeps: %j', (other, message) => {
    expect(() => summarizeSweep([rows[0], { ...rows[0], ...other }])).toThrow(message);
  });
});

describe('rows say what they are of', () => {
  const litters = (sizes, more) =>
    rowsOf({ config: small, vary: { 'species.wolf.litterSize': sizes }, seeds: [1], ...more });
  const warningsOf = (some) => {
    const heard = [];
    summarizeSweep(some, { onWarning: ({ message }) => heard.push(message) });
    return heard;
  };
  class Slow extends Rabbit {
    chooseDirection() {
      return null;
    }
  }

  test.each([
    [{ config: { width: 3, height: 2, stop: { ticks: 1 } } }, 'stop.ticks (3, 1), width (2, 3).'],
    [{ config: { ...small, preset: 'wild' } }, 'preset (default, "wild")'],
    [{ scenario: [{ tick: 1, plants: 1 }] }, 'scenario (default, '],
    [{ species: [Slow] }, 'class.rabbit (default, '],
  ])('so that a summary refuses unlike runs %#', async (other, message) => {
    const both = [...(await litters([1, 2])), ...(await litters([4, 8], other))];
    expect(() => summarizeSweep(both)).toThrow(message);
  });

  test('and joins sweeps that differ only in their seeds and varied values', async () => {
    const more = await litters([2, 4], { seeds: [2], config: { ...small, packs: false } });
    const both = [...(await litters([1, 2])), ...more];
    expect(
      summarizeSweep(both)
        .map(({ runs }) => runs)
        .sort(),
    ).toEqual([1, 1, 2]);
    expect(warningsOf(both)).toEqual([]);
    expect(warningsOf(both.slice(0, 3))).toEqual(["The summary lacks 1 of the sweep's 2 runs: 2."]);
  });

  test('and names the missing runs, also at the end, but none after a resumed sweep grew', async () => {
    expect(warningsOf([rows[1], rows[2]])).toEqual([
      "The summary lacks 4 of the sweep's 6 runs: 1, 4-6.",
    ]);
    const finished = await litters([1]);
    expect(warningsOf([...finished, ...(await litters([1, 2], { finished }))])).toEqual([]);
  });
});

describe('stored rows', () => {
  const stored = (name) =>
    parseSweepOutput(readFileSync(new URL(`fixtures/${name}`, import.meta.url))).rows;

  test.each(['csv', 'ndjson', 'json'])('of version 1 open from %s', (ending) => {
    const old = stored(`rows-version-1.${ending}`);
    expect(old).toEqual(stored('rows-version-1.ndjson'));
    const [first, second] = summarizeSweep(old);
    expect([first.runs, second.runs]).toEqual([2, 2]);
    expect(first.species.wolf).toMatchObject({
      mean: expect.closeTo(11.5, 12),
      finalMean: 12,
      finalSd: Math.sqrt(8),
    });
  });

  test('of version 1 are not mixed with unlike ones, as far as they tell', () => {
    const [old] = stored('rows-version-1.csv');
    const other = { ...old, settings: { 'species.wolf.litterSize': 4 } };
    expect(() => summarizeSweep([old, { ...other, tick: 30 }])).toThrow('stop.ticks (5, 30)');
    expect(() => summarizeSweep([old, other])).toThrow('Summarize each sweep alone');
    expect(() => summarizeSweep([old, rows[0]])).toThrow('row version (1, 2)');
  });

  test('of version 1 go on as their release would have, if a run still ends as it did', async () => {
    const old = stored('rows-version-1.csv');
    const same = {
      config: { width: 3, height: 3, stop: { ticks: 5 } },
      vary: { 'species.wolf.litterSize': [1, 2] },
      seeds: [1, 2],
      finished: [old[0]],
    };
    expect(await rowsOf(same)).toEqual(old.slice(1));
    expect(() => sweep({ ...same, config: small })).toThrow('its settings, ticks or scenario');
    for (const other of [{ finished: [{ ...old[0], digest: '0' }] }, { series: ['wolf'] }]) {
      await expect(rowsOf({ ...same, ...other })).rejects.toThrow('gives other figures now');
    }
  });

  test.each(['csv', 'ndjson', 'json'])('of version 2 open from %s', (ending) => {
    const now = stored(`rows-version-2.${ending}`);
    expect(now).toEqual(stored('rows-version-2.ndjson'));
    expect(now[3]).toMatchObject({ run: 4, sweep: { runs: 4 }, shared: { width: 3 } });
    expect(summarizeSweep(now)[1].series['rabbit.ageInTicks'].mean).toHaveLength(6);
  });
});

describe('series and measures', () => {
  class Measured extends Rabbit {
    static measures = { ageInTicks: (rabbit) => rabbit.age };
  }
  const config = only(
    { rabbit: { ...STEADY, startTotal: 8 } },
    { width: 2, height: 1, stop: { ticks: 4 } },
  );
  const series = ['rabbit', 'rabbit.ageInTicks', 'herb'];
  const scenario = [
    { tick: 1, remove: { rabbit: 50 } },
    { tick: 2, remove: { rabbit: 100 } },
  ];
  const options = { config, scenario, species: [Measured] };

  test("are the run's own ticks, go on after all have died, and come back from CSV", async () => {
    const island = await createIsland({ ...options, seed: 1 });
    const [start, next] = [island.stats, await island.step()].map(
      ({ measures }) => measures.rabbit.ageInTicks,
    );
    const both = await rowsOf({ ...options, series, seeds: [1, 2] });
    expect(both[0].series).toMatchObject({
      rabbit: [8, 4, 0, 0, 0],
      'rabbit.ageInTicks': [start.mean, next.mean, null, null, null],
    });
    expect(both[0].series.herb).toHaveLength(3);
    expect(both[0].measures.rabbit.ageInTicks).toEqual({
      mean: (start.mean + next.mean) / 2,
      min: Math.min(start.min, next.min),
      max: Math.max(start.max, next.max),
      final: null,
    });
    expect(parseSweepOutput(formatCsv(both)).rows).toEqual(both);
    const shouted = formatCsv(both).replaceAll(/(measures|series)\.rabbit/g, (name) =>
      name.toUpperCase(),
    );
    expect(parseSweepOutput(shouted).rows).toEqual(both);
    const summaries = summarizeSweep(both);
    expect(summaries[0].series.rabbit).toEqual({ mean: [8, 4, 0, 0, 0], sd: [0, 0, 0, 0, 0] });
    expect(drawSummary(summaries)).toMatch(/^rabbit\.ageInTicks +[\d.,]+ ± [\d.,]+ +-$/m);
  });

  test('have the mean and deviation of the textbook, up to the end of the shortest run', () => {
    const lists = fc.array(fc.array(fc.integer({ min: -1e6, max: 1e6 }), { minLength: 1 }), {
      minLength: 2,
    });
    const property = fc.property(lists, (runs) => {
      const some = runs.map((values, i) => ({
        ...rows[0],
        seed: `${i}`,
        series: { x: values.map((value) => value / 7) },
      }));
      const { mean, sd } = summarizeSweep(some)[0].series.x;
      const firsts = runs.map(([value]) => value / 7);
      const middle = firsts.reduce((a, b) => a + b) / runs.length;
      const squares = firsts.reduce((sum, value) => sum + (value - middle) ** 2, 0);
      expect(mean).toHaveLength(Math.min(...runs.map(({ length }) => length)));
      expect(mean[0]).toBeCloseTo(middle, 6);
      expect(sd[0]).toBeCloseTo(Math.sqrt(squares / (runs.length - 1)), 6);
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});
