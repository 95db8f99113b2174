import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatScenario, parseScenario } from '../src/files/index.js';
import {
  createInlineExecutor,
  createIsland,
  formatCsv,
  Herbivore,
  restoreIsland,
  RunHistory,
  resolveConfig,
  scenarioWarnings,
} from '../src/index.js';
import { everyAnimal, history, NAMES, only, smallIsland, STEADY } from './helpers.js';

const WEST = { x: 0, y: 0, width: 3, height: 4 };
/** Ten goats in each of 24 cells, which stay as they are. */
const GOATS = only({
  goat: { ...STEADY, startPerCell: 10, movePercent: 0, seeksMates: false, needsMate: false },
});

/** The first row of a layer of the census. */
const topRow = (layer) => Array.from(layer.slice(0, 6), Math.round);

describe('an intervention', () => {
  test('removes an exact share, in its region only, and any animal may be the one', async () => {
    const island = await smallIsland(GOATS);
    const before = await everyAnimal(island);
    const stats = await island.intervene({ region: WEST, remove: { goat: 25 } });
    expect([stats.removed.goat, stats.added.goat, stats.population.goat]).toEqual([30, 0, 210]);
    const left = new Set((await everyAnimal(island)).map(({ id }) => id));
    const gone = before.filter(({ id }) => !left.has(id));
    expect(new Set(gone.map(({ x }) => x))).toEqual(new Set([0, 1, 2]));
    expect(new Set(gone.map(({ id }) => Math.floor(id / 1e6))).size).toBeGreaterThan(7);
  });

  test('adds within caps and off rivers, and reports the rest', async () => {
    const island = await createIsland({
      seed: 1,
      config: only({ bear: { crossesRivers: false } }, { terrain: { map: '.~.~.' } }),
    });
    const region = { x: 0, y: 0, width: 4, height: 1 };
    const stats = await island.intervene({ region, add: { bear: 13, duck: 800 } });
    const { bear, duck } = (await island.census()).animals;
    expect([[...bear], [...duck]]).toEqual([
      [5, 0, 5, 0, 0],
      [200, 200, 200, 200, 0],
    ]);
    expect(stats).toMatchObject({ added: { bear: 10, duck: 800 }, unplaced: { bear: 3, duck: 0 } });
    expect(new Set((await everyAnimal(island)).map(({ id }) => id)).size).toBe(810);
  });

  test('cuts the plants of its region', async () => {
    const island = await smallIsland(only({}, { plants: { herb: { startPercent: 50 } } }));
    expect((await island.intervene({ region: WEST, plants: 10 })).plantsKg).toBe(12 * 110);
    expect(topRow((await island.census()).plantsKg.herb)).toEqual([10, 10, 10, 100, 100, 100]);
  });

  test("changes a plant's settings in its region, until they are changed back", async () => {
    const island = await smallIsland(only({}, { stop: { when: 'never' } }));
    const herb = async () => topRow((await island.census()).plantsKg.herb);
    await island.intervene({ region: WEST, set: { 'plants.herb.maxPerCell': 30 } });
    await island.run({ ticks: 60 });
    expect(await herb()).toEqual([30, 30, 30, 200, 200, 200]);
    await island.intervene({ set: { plants: { herb: { maxPerCell: 200 } } } });
    await island.run({ ticks: 120 });
    expect(await herb()).toEqual(Array(6).fill(200));
  });

  test("changes a species' settings in its region", async () => {
    const island = await smallIsland(GOATS);
    await island.intervene({ region: WEST, set: { 'species.goat.lifespan': 1 } });
    const resumed = await restoreIsland(await island.snapshot());
    expect((await resumed.step()).deaths.aged.goat).toBe(120);
    const { goat } = (await resumed.census()).animals;
    expect(goat.reduce((sum, count) => sum + count)).toBe(120);
    expect(resumed.config).toEqual(island.config);
  });

  test('that adds to a diet shows in the kills', async () => {
    const config = only({ fox: { startPerCell: 5 }, sheep: { startPerCell: 20 } });
    const scenario = [
      { tick: 0, set: { 'species.fox.eatsPercent.sheep': 100, 'species.fox.hungryPercent': 100 } },
    ];
    const { kills, deaths } = await (await smallIsland(config, { scenario })).step();
    expect(kills.fox.sheep).toBe(deaths.eaten.sheep);
    expect(kills.fox.sheep).toBeGreaterThan(0);
  });

  test('that takes the last of a species is an extinction, once', async () => {
    const island = await smallIsland(GOATS);
    const heard = [];
    island.on('extinct', (event) => heard.push(event));
    await island.step();
    await island.intervene({ remove: { goat: 100 } });
    await island.intervene({ plants: 50 });
    expect(heard).toEqual([{ species: 'goat', tick: 1 }]);
  });

  test('that is refused leaves the island as it was', async () => {
    const island = await smallIsland();
    const digest = await island.digest();
    const wrong = { remove: { wolf: 50 }, set: { width: 9 } };
    await expect(island.intervene(wrong)).rejects.toThrow(/^set.width cannot change in a run/);
    await expect(island.intervene({ tick: 5, plants: 0 })).rejects.toThrow('Unknown option "tick"');
    expect([await island.digest(), island.scenario]).toEqual([digest, []]);
  });

  test('whose species fails names it, and ends the island', async () => {
    let made = 0;
    class Dodo extends Herbivore {
      static traits = {
        name: 'dodo',
        emoji: 'D',
        weightKg: 1,
        maxPerCell: 9,
        speed: 0,
        fullMealKg: 1,
        eatsPercent: {},
        startPerCell: 0,
      };
      constructor() {
        super();
        if (made > 0) throw new Error('extinct');
      }
    }
    const island = await smallIsland({}, { species: [Dodo] });
    made = 1;
    const failure = { code: 'species-failed', place: { species: 'dodo', tick: 0 } };
    await expect(island.intervene({ add: { dodo: 1 } })).rejects.toMatchObject(failure);
    await expect(island.step()).rejects.toMatchObject(failure);
  });
});

describe('a scenario', () => {
  const config = { preset: 'wild', terrain: { map: '..T~.\n.^.~.\n...~T' } };
  const region = fc.record({
    x: fc.nat(2),
    y: fc.nat(1),
    width: fc.integer({ min: 1, max: 3 }),
    height: fc.integer({ min: 1, max: 2 }),
  });
  const bySpecies = (most) =>
    fc.dictionary(fc.constantFrom(...NAMES), fc.nat(most), { minKeys: 1, maxKeys: 3 });
  const set = fc.constantFrom(
    { 'plants.herb.maxPerCell': 20 },
    { 'plants.herb.growthPercent': 0, packs: false },
    { 'species.rabbit.lifespan': 4, 'species.wolf.speed': 0 },
    { 'species.duck.speed': 1, 'species.fox.eatsPercent.goat': 50 },
  );
  const entry = fc
    .record(
      {
        tick: fc.nat(6),
        region,
        add: bySpecies(150),
        remove: bySpecies(100),
        plants: fc.nat(100),
        set,
      },
      { requiredKeys: ['tick'] },
    )
    .filter(({ add, remove, plants, set }) => (add ?? remove ?? plants ?? set) !== undefined);
  const forAll = (check) =>
    fc.assert(fc.asyncProperty(fc.array(entry, { minLength: 1, maxLength: 5 }), fc.nat(6), check), {
      numRuns: 15,
    });
  const start = (scenario, size = 1) =>
    createIsland({ config, seed: 1, scenario, executor: createInlineExecutor({ size }) });

  test('balances the books, and keeps to caps and rivers', () =>
    forAll(async (scenario) => {
      let previous = (await start([])).stats.population;
      const island = await start(scenario);
      for (let stats = island.stats; stats.tick <= 7; stats = await island.step()) {
        const { population, births, deaths, added, removed, unplaced, tick } = stats;
        const { animals, terrain } = await island.census();
        for (const name of NAMES) {
          const died = deaths.eaten[name] + deaths.starved[name] + deaths.aged[name];
          const change = births[name] + (added?.[name] ?? 0) - died - (removed?.[name] ?? 0);
          const asked = scenario.reduce(
            (sum, each) => sum + (each.tick === tick ? (each.add?.[name] ?? 0) : 0),
            0,
          );
          const { maxPerCell, crossesRivers } = island.config.species[name];
          const misplaced = animals[name].some(
            (count, cell) => count > (terrain[cell] === 3 && !crossesRivers ? 0 : maxPerCell),
          );
          expect([
            population[name],
            animals[name].reduce((a, b) => a + b),
            asked,
            misplaced,
          ]).toEqual([
            previous[name] + change,
            population[name],
            added ? added[name] + unplaced[name] : 0,
            false,
          ]);
        }
        previous = population;
      }
    }));

  test('gives one run on any number of partitions, and through a snapshot at any tick', () =>
    forAll(async (scenario, pause) => {
      const whole = await history(await start(scenario), 8);
      const island = await start(scenario, 4);
      for (let tick = 0; tick < pause; tick++) await island.step();
      const executor = createInlineExecutor({ size: 3 });
      const resumed = await restoreIsland(await island.snapshot(), { executor });
      expect(resumed.stats).toEqual(island.stats);
      if (pause % 2 === 0) await resumed.setScenario(scenario);
      expect(await history(resumed, 8 - pause)).toEqual(whole.slice(pause));
    }));

  test('is what interventions by hand add up to', () =>
    forAll(async (scenario) => {
      const byHand = await start([], 2);
      for (let now = 0; now <= 7; now++) {
        for (const { tick, ...intervention } of scenario)
          if (tick === now) await byHand.intervene(intervention);
        await byHand.step();
      }
      for (const given of [scenario, JSON.parse(JSON.stringify(byHand.scenario))]) {
        expect((await history(await start(given), 8)).at(-1)[1]).toBe(await byHand.digest());
      }
    }));

  test('leaves a run equal to its twin until the first entry, and only until then', async () => {
    const [twin, run] = [
      await history(await start([]), 6),
      await history(await start([{ tick: 5, remove: { mouse: 1 } }]), 6),
    ];
    expect(run.slice(0, 4)).toEqual(twin.slice(0, 4));
    expect(run[4][0].births).toEqual(twin[4][0].births);
    expect(run[4][1]).not.toBe(twin[4][1]);
  });

  test('that sets what already holds changes nothing', async () => {
    const scenario = [{ tick: 2, set: { packs: true }, plants: 100, add: { wolf: 0 } }];
    expect((await history(await start(scenario), 5))[4]).toEqual(
      (await history(await start([]), 5))[4],
    );
  });

  test('acts alike when a scheduler grows the plants last', async () => {
    const scheduler = {
      async run([plants, animals, statistics], signal) {
        while (!signal.aborted) for (const task of [animals, plants, statistics]) await task.run();
      },
    };
    const scenario = [
      { tick: 2, plants: 0, region: { x: 0, y: 1, width: 3, height: 1 }, add: { deer: 50 } },
    ];
    const [whole, broken] = [await start(scenario, 3), await start(scenario)];
    await broken.run({ scheduler, ticks: 2 });
    const resumed = await restoreIsland(await broken.snapshot());
    for (const island of [whole, resumed]) await island.run({ scheduler, ticks: 4 });
    expect(await resumed.digest()).toBe(await whole.digest());
  });

  test.each(['all-dead', 'any-gone', 'goat'])(
    'keeps the rule %s waiting for its next release',
    async (when) => {
      const cull = { remove: { goat: 100 } };
      const scenario = [
        { tick: 1, ...cull },
        { tick: 3, add: { goat: 5 } },
        { tick: 5, ...cull },
      ];
      const island = await smallIsland({ ...GOATS, stop: { when } }, { scenario });
      expect((await island.run()).stats.tick).toBe(5);
    },
  );

  test('can be replaced in mid-run, but not in its past', async () => {
    const island = await smallIsland(GOATS, {
      scenario: [
        { tick: 1, plants: 5 },
        { tick: 3, plants: 6 },
      ],
    });
    await island.run({ ticks: 2 });
    await expect(island.setScenario([{ tick: 1, plants: 7 }])).rejects.toThrow(
      'Entry 1: tick is 1, but the island is already at tick 2.',
    );
    await island.setScenario([{ tick: 2, add: { goat: 1 } }]);
    expect(island.stats.added.goat).toBe(1);
    expect(island.scenario).toEqual([
      { tick: 1, plants: 5 },
      { tick: 2, add: { goat: 1 } },
    ]);
  });

  test('shows in CSV, and in a history that was packed', async () => {
    const island = await smallIsland(GOATS, { scenario: [{ tick: 1, remove: { goat: 100 } }] });
    const ticks = [island.stats, await island.step(), await island.step()];
    const lines = formatCsv(ticks)
      .trim()
      .split('\n')
      .map((line) => line.split(','));
    const column = lines[0].indexOf('removed.goat');
    expect(lines.map((line) => line[column])).toEqual(['removed.goat', '0', '240', '0']);
    const kept = new RunHistory(ticks[0]);
    for (const stats of ticks) kept.add(stats);
    const unpacked = new RunHistory(ticks[2], kept.pack());
    expect([formatCsv([...unpacked.ticks()]), unpacked.diedOutAt('goat')]).toEqual([
      formatCsv(ticks),
      1,
    ]);
  });

  test('is refused before a worker is opened', async () => {
    const executor = { size: 1, open: () => expect.unreachable() };
    const strips = Array.from({ length: 70 }, (_, x) => ({
      tick: 1,
      region: { x, y: 0, width: 1, height: 1 },
      set: { 'plants.herb.maxPerCell': x },
    }));
    await expect(createIsland({ executor, scenario: strips })).rejects.toThrow(
      'Entry 64: set would give the island more than 64 areas',
    );
    await expect(createIsland({ executor, scenario: Array(2001).fill(strips[0]) })).rejects.toThrow(
      'at most 2000 entries',
    );
  });
});

describe('a scenario file', () => {
  const clean = '- tick: 5\n  remove: { fox: 50 }\n  set: { plants.herb.growthPercent: 4 }\n';
  const meant = [{ tick: 5, remove: { fox: 50 }, set: { 'plants.herb.growthPercent': 4 } }];

  test.each([
    ['YAML', clean],
    ['UTF-16 with CRLF', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`, 'utf16le')],
    ['a comment in Windows-1252', Buffer.from(`# Dürre\n${clean}`, 'latin1')],
    ['a code fence', `\`\`\`yaml\n${clean}\`\`\``],
    ['capitals', clean.toUpperCase()],
    [
      'percent signs and quotes',
      clean.replace('50', '50%').replace('4', '4 %').replace('5', '"5"'),
    ],
    ['nested settings', clean.replace(/set.*/, 'set: { plants: { herb: { growthPercent: 4 } } }')],
    [
      'JSON with comments',
      `// Mine\n${JSON.stringify(meant, null, 2).replace('5,', '5, // then')}`,
    ],
  ])('in %s', (_, source) => {
    expect(parseScenario(source)).toEqual(meant);
  });

  test.each([
    ['add: { wlof: 1 }', 'add.wlof is not a species. Did you mean "wolf"?'],
    ['add: { wolf: 1.5 }', 'add.wolf must be a whole number from 0 to 10000000, not 1.5.'],
    ['add: { wolf: 10% }', 'add.wolf must be a whole number'],
    ['add: wolf', 'add must be a number for each species, as in { wolf: 50 }, not "wolf".'],
    ['remove: { wolf: 200 }', 'remove.wolf must be a percentage from 0 to 100, not 200.'],
    ['plants: -1', 'plants must be a percentage'],
    ['remov: { wolf: 1 }', 'remov is not a field. Did you mean "remove"?'],
    [
      'region: { x: 95, y: 0, width: 6, height: 1 }\n  plants: 0',
      'region.width is 6, but the island is 100x20, so at most 5 fit',
    ],
    ['region: { x: 0, y: 0, width: 6 }\n  plants: 0', 'region.height is missing.'],
    ['set: { width: 5 }', 'set.width cannot change in a run.'],
    ['set: { terrain.generate: true }', 'set.terrain.generate cannot change in a run.'],
    [
      'set: { species.wolf.startTotal: 5 }',
      'set.species.wolf.startTotal cannot change in a run. Use add instead.',
    ],
    ['set: { species.wolf.maxPerCell: 5 }', 'set.species.wolf.maxPerCell cannot change in a run.'],
    ['set: { species.wlof.speed: 5 }', 'set.species.wlof is not a setting. Did you mean "wolf"?'],
    [
      'set: { species.wolf.speed: 500 }',
      'set.species.wolf.speed must be a whole number from 0 to 100',
    ],
    ['set: { species.fox.eatsPercent.fox: 5 }', 'set.species.fox.eatsPercent.fox must be 0'],
    ['set: { species: null }', 'set.species must be one setting, not a group.'],
  ])('names the line and the field of %j', (line, message) => {
    expect(() => parseScenario(`- { tick: 9, plants: 1 }\n- tick: 5\n  ${line}`)).toThrow(
      `Line 3: Entry 2: ${message}`,
    );
  });

  test.each([
    ['- plants: 5', 'Line 1: Entry 1: tick is missing.'],
    ['\n- tick: 5', 'Line 2: Entry 1: It does nothing.'],
    ['tick: 5\nplants: 5', 'each begins with "- tick:"'],
    ['- tick: 5\n  plants: 5\n  tick: 6', 'Line 3, column 3: Map keys must be unique'],
    ['- tick: 5\n\tplants: 5', 'The line is indented with a tab'],
    ['', 'The file is empty.'],
  ])('%j is refused', (source, message) => {
    expect(() => parseScenario(source)).toThrow(message);
  });

  test('is checked against its own island', async () => {
    const source = '- { tick: 1, plants: 0, region: { x: 150, y: 0, width: 1, height: 1 } }';
    expect(parseScenario(source, { config: { width: 200 } })).toHaveLength(1);
    const island = await smallIsland();
    await island.run({ ticks: 2 });
    expect(() => parseScenario('- { tick: 1, plants: 0 }', { island })).toThrow(
      'Line 1: Entry 1: tick is 1, but',
    );
  });
});

test.each(['007', 'yes', 'a: b # c', '```', '// x', 'null'])(
  'a scenario with the label %s round-trips',
  (label) => {
    const region = { x: 0, y: 1, width: 2, height: 3 };
    const scenario = [
      { tick: 1, region, set: { packs: true, 'plants.herb.growthPercent': 1e-7 }, label },
      { tick: 2, region, remove: { wolf: 2.5 }, plants: 0, add: { fox: 3 } },
    ];
    expect(parseScenario(formatScenario(scenario))).toEqual(scenario);
    expect(parseScenario(formatScenario([]))).toEqual([]);
  },
);

test('a scenario that could not be read back is not written', () => {
  const region = { x: 0, y: 0, width: 1, height: 1 };
  const entry = { tick: 1, region, add: { wolf: 1, fox: 1 }, remove: { goat: 1 } };
  expect(() => formatScenario(Array(2000).fill(entry))).toThrow('at most 20000 keys and items');
});

test('a setting that stays switched off gets a warning', () => {
  const scenario = [
    { tick: 1, set: { 'plants.reed.growthPercent': 5, 'species.fox.packSize': 3 } },
    { tick: 2, set: { packs: true } },
  ];
  expect(scenarioWarnings(scenario, resolveConfig()).map(({ message }) => message)).toEqual([
    'plants.reed.growthPercent does nothing while plants.reed.enabled is false.',
  ]);
});
