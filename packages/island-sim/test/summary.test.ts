import { describe, expect, test } from 'vitest';
import {
  createIsland,
  drawSummary,
  formatCsv,
  runSweepUnit,
  summarizeSweep,
  sweep,
} from '../src/index.js';
import { parseSweepOutput } from '../src/results/index.js';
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
    [{ config: { ...small, stop: { ticks: 4 } } }, 'its settings, ticks or scenario differ'],
    [{ scenario: [{ tick: 1, plants: 1 }] }, 'its settings, ticks or scenario differ'],
    [{ seeds: [1, 2, 3] }, 'its seed is "007", not "1"'],
    [{ vary: { width: [1], packs: [true] } }, 'this one has only 3 runs'],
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
  ])('is read back from %s %#', (format, source) => {
    expect(parseSweepOutput(source)).toMatchObject({ rows, format, cutOff: false });
  });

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
      'Line 1: species is missing. Version 1.0 did not write it',
    ],
    [ndjson.replace('\n', '\n{\n'), 'Line 2: It is not JSON'],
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
  });

  test.each([
    [{ seed: 'x', setup: 's0' }, 'their other settings, ticks or scenarios differ'],
    [{ settings: {} }, 'they vary different settings'],
    [{ digest: '0' }, 'the same settings and seed ended differently'],
  ])('refuses to mix two sweeps: %j', (other, message) => {
    expect(() => summarizeSweep([rows[0], { ...rows[0], ...other }])).toThrow(message);
  });
});
