import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { jsonSchema, settingsPage } from '../scripts/reference.js';
import { formatConfig, parseConfig, parseSetting } from '../src/files/index.js';
import {
  createIsland,
  IslandError,
  mergeSettings,
  PRESETS,
  resolveConfig,
  settingWarnings,
} from '../src/index.js';
import { resultOrOwnError, smallIsland } from './helpers.js';

const read = (path) => readFileSync(new URL(path, import.meta.url), 'utf8');

// The assignment's tables: kg, most in a cell, speed, meal; then the chance on each column's prey.
const TABLES = `
wolf          50   30    3    8    0  0  0  0  0 10 15 60 80 60 70 15 10 40  0   0
boa           15   30    1    3    0  0 15  0  0  0  0 20 40  0  0  0  0 10  0   0
fox            8   30    2    2    0  0  0  0  0  0  0 70 90  0  0  0  0 60 40   0
bear         500    5    2   80    0 80  0  0  0 40 80 80 90 70 70 50 20 10  0   0
eagle          6   20    3    1    0  0 10  0  0  0  0 90 90  0  0  0  0 80  0   0
horse        400   20    4   60    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
deer         300   20    4   50    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
rabbit         2  150    2 0.45    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
mouse       0.05  500    1 0.01    0  0  0  0  0  0  0  0  0  0  0  0  0  0 90 100
goat          60  140    3   10    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
sheep         70  140    3   15    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
boar         400   50    2   50    0  0  0  0  0  0  0  0 50  0  0  0  0  0 90 100
buffalo      700   10    3  100    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100
duck           1  200    4 0.15    0  0  0  0  0  0  0  0  0  0  0  0  0  0 90 100
caterpillar 0.01 1000    0    0    0  0  0  0  0  0  0  0  0  0  0  0  0  0  0 100`;

test('the defaults are the given tables exactly', () => {
  const { species, plants } = resolveConfig();
  const rows = TABLES.trim()
    .split('\n')
    .map((line) => line.split(/ +/));
  const foods = [...rows.map(([name]) => name), 'plant'];
  expect(
    Object.entries(species).map(
      ([name, { weightKg, maxPerCell, speed, fullMealKg, eatsPercent }]) =>
        [
          name,
          weightKg,
          maxPerCell,
          speed,
          fullMealKg,
          ...foods.map((food) => eatsPercent[food] ?? 0),
        ].map(String),
    ),
  ).toEqual(rows);
  expect(plants.herb).toMatchObject({ emoji: '🌿', weightKg: 1, maxPerCell: 200 });
});

describe('settings', () => {
  test.each([
    [{ width: -1 }, 'width must be a whole number from 1 to 250000, not -1.'],
    [{ height: NaN }, 'height must be a whole number from 1 to 250000, not NaN.'],
    [{ width: '10' }, 'not "10".'],
    [{ ticks: 5 }, 'ticks is not a setting. Did you mean "stop.ticks"?'],
    [{ wolf: { speed: 1 } }, 'Did you mean "species.wolf"?'],
    [{ litterSize: 2 }, 'Did you mean "species.NAME.litterSize"?'],
    [{ widht: 5 }, 'widht is not a setting. Did you mean "width"?'],
    [{ species: { wlof: {} } }, 'species.wlof is not a setting. Did you mean "wolf"?'],
    [
      { species: { wolf: { weight: 1 } } },
      'species.wolf.weight is not a setting. Did you mean "weightKg"?',
    ],
    [{ species: { wolf: { eatsPercent: { rabit: 1 } } } }, 'Did you mean "rabbit"?'],
    [
      { species: { wolf: { eatsPercent: { duck: 101 } } } },
      'species.wolf.eatsPercent.duck must be a number from 0 to 100',
    ],
    [{ species: { wolf: { eatsPercent: { wolf: 1 } } } }, 'no species eats its own'],
    [{ species: { wolf: { startPerCell: 31 } } }, 'above its maxPerCell of 30'],
    [{ species: { wolf: { emoji: '\x1b[2J' } } }, 'species.wolf.emoji must be an emoji'],
    [{ species: ['wolf'] }, 'species must be a value or a group of settings, not a list.'],
    [
      { species: { wolf: { eatsPercent: [] } } },
      'species.wolf.eatsPercent must be a value or a group of settings, not a list.',
    ],
    [{ species: { wolf: 3 } }, 'species.wolf must be a group of settings, not 3.'],
    [{ plants: { hreb: { maxPerCell: 1 } } }, 'Did you mean "herb"?'],
    [{ plants: { wolf: { emoji: 'w' } } }, 'plants.wolf needs a name of its own'],
    [{ constructor: 1 }, 'constructor is not a setting'],
    [JSON.parse('{"__proto__":{"width":3}}'), '__proto__ is not a setting'],
    [{ rows: 5 }, 'rows is not a setting. It must be one of preset, '],
    [{ life: 5 }, 'Did you mean "species.NAME.lifespan"?'],
    [{ species: { foxes: {} } }, 'Did you mean "fox"?'],
    [{ species: { lion: {} } }, 'species.lion is not a setting. It must be one of wolf, boa, '],
    [
      { species: { fox: { enabled: false } } },
      /It must be one of emoji, .* set its startTotal to 0/,
    ],
    [{ species: { fox: null } }, 'not null. To leave the species out, set its startTotal to 0.'],
    [{ plants: { herb: null } }, 'set its "enabled" to false'],
    [{ species: { fox: { eatsPercent: null } } }, 'set its chance to 0'],
    [{ preset: 'desert' }, /not "desert"\.$/],
    [{ stop: { when: 'tuesday' } }, 'must be one of all-dead, any-gone, never, wolf, boa, '],
    [{ preset: 'wlid' }, 'Did you mean "wild"?'],
    [{ stop: { when: 'all_dead' } }, 'Did you mean "all-dead"?'],
    [{ terrain: { forestPercent: 95 } }, 'add up to more than 100'],
    [{ width: 3, terrain: { map: '..' } }, "width is 3, but the map's is 2"],
    [[], 'A config must be a group of settings, not a list.'],
  ])('%j', (settings, message) => {
    expect(() => resolveConfig(settings)).toThrow(message);
  });

  test.each([
    [{ width: 1000, height: 1000 }],
    [{ width: 500, height: 500 }],
    [{ species: { caterpillar: { maxPerCell: 10_000, startPerCell: 10_000 } } }],
  ])('%j is refused before a worker is opened', async (config) => {
    const executor = { size: 1, open: () => expect.unreachable() };
    await expect(createIsland({ config, executor })).rejects.toMatchObject({ code: 'too-large' });
  });

  test('starting numbers are densities, or totals that must fit', async () => {
    const { population } = (
      await smallIsland({ species: { wolf: { startTotal: 7 }, mouse: { maxPerCell: 2 } } })
    ).stats;
    expect(population).toMatchObject({ wolf: 7, mouse: 2 * 24, rabbit: 7 * 24 });
    await expect(smallIsland({ species: { bear: { startTotal: 121 } } })).rejects.toThrow(
      '24 cells hold at most 120',
    );
  });

  test('a drawn seed is reported, and repeats the run', async () => {
    const first = await smallIsland({}, { seed: undefined });
    const [again, other] = [
      await smallIsland({}, { seed: first.seed }),
      await smallIsland({}, { seed: `${first.seed}1` }),
    ];
    expect(await again.digest()).toBe(await first.digest());
    expect(await other.digest()).not.toBe(await first.digest());
  });

  test('an accent in a seed is the same however it was typed', async () => {
    const { seed } = await createIsland({ config: { width: 1, height: 1, seed: 'e\u0301' } });
    expect(seed).toBe('\u00e9');
  });

  test('wrong arguments are named', async () => {
    await expect(createIsland({ width: 5 })).rejects.toThrow(
      '"width" is a setting: put it inside "config"',
    );
    await expect(createIsland({ workers: 2 })).rejects.toThrow(
      'Unknown option "workers". It must be one of config, seed, species, executor, scenario.',
    );
    await expect(createIsland({ seed: {} })).rejects.toThrow('seed must be');
    const island = await smallIsland();
    await expect(island.run({ tick: 5 })).rejects.toThrow('Did you mean "ticks"?');
    await expect(island.run({ ticks: -1 })).rejects.toThrow('ticks must be a whole number');
    await expect(island.inspect(6, 0)).rejects.toThrow('x must be a whole number from 0 to 5');
  });
});

describe('files', () => {
  test.each(Object.keys(PRESETS))('%s round-trips through YAML and JSON', (preset) => {
    const config = resolveConfig({ preset, seed: '007', terrain: { map: '~.T\n^..' } });
    expect(parseConfig(formatConfig(config))).toEqual(config);
    expect(parseConfig(JSON.stringify(config, null, '\t'))).toEqual(config);
  });

  const clean = 'seed: café\nspecies:\n  wolf:\n    speed: 4\n';
  test.each([
    ['CRLF and a BOM', Buffer.from(`\ufeff${clean.replaceAll('\n', '\r\n')}`)],
    ['CR', clean.replaceAll('\n', '\r')],
    ['UTF-16', Buffer.from(`\ufeff${clean}`, 'utf16le')],
    ['UTF-16 big-endian', Buffer.from(`\ufeff${clean}`, 'utf16le').swap16()],
    ['a comment in Latin-1', Buffer.concat([Buffer.from('# Été\n', 'latin1'), Buffer.from(clean)])],
    ['no-break spaces', clean.replaceAll(' ', '\u00a0')],
    ['blank lines and a comment', `# Mine\n\n${clean.replaceAll('\n', '  \n\n')}`],
    ['a code fence', `\n\`\`\`yaml\n${clean}\`\`\`\n`],
    ['a fence of tildes', `~~~ yaml\n${clean}~~~`],
    ['capitals', clean.replace('seed', 'Seed').replace('wolf', 'WOLF')],
    ['a quoted number', clean.replace('4', '"4"')],
    [
      'JSON with comments',
      '// Mine\n{"seed":"café", /* a */ "species":{"wolf":{"speed":4 // b\n}}}',
    ],
    ['JSON with $schema', '{"$schema":"x","seed":"café","species":{"wolf":{"speed":4,}}}'],
  ])('%s', (_, source) => {
    expect(parseConfig(source)).toEqual({ seed: 'café', species: { wolf: { speed: 4 } } });
  });

  test.each([
    [
      'width: 5\nspecies:\n  wolf:\n    sped: 4',
      'Line 4: species.wolf.sped is not a setting. Did you mean "speed"?',
    ],
    ['Width: 5\nwidth: 6', 'Line 2, column 1: Map keys must be unique'],
    ['species:\n  fox: null', 'Line 2: species.fox must be a group of settings, not null.'],
    ['{"species": {"fox": null}}', 'To leave the species out'],
    ['```yaml\nwidth: 5\nwidht: 6\n```', 'Line 3: widht is not a setting'],
    ['width: 50%', 'not "50%"'],
    ['terrain:\n  map: ..TT\n    ~~.', 'has 3 cells, but the first row has 4'],
    ['width: 5\nwidth: 6', 'Line 2, column 1: Map keys must be unique'],
    ['width: 1,000', 'not "1,000"'],
    ['My island\nwidth: 5', 'a comment starts with "#"'],
    ['width: 5\n---\nwidth: 6', 'only one document'],
    ['terrain:\n  map: |\n    ..\n    .x', 'Line 2: terrain.map: Line 2, column 2 of the map'],
    ['width: *nothing', 'alias'],
    [' \n', 'The file is empty.'],
    ['['.repeat(30_000), 'at most 20000 keys and items'],
    ['#'.repeat(2_000_001), 'at most 2000000 bytes'],
  ])('fault %#', (source, message) => {
    expect(() => parseConfig(source)).toThrow(message);
  });

  test('a heading with nothing under it changes nothing', () => {
    const settings = parseConfig(
      'stop:\nterrain:\nplants:\nspecies:\n  fox:\n  wolf:\n    eatsPercent:',
    );
    expect(resolveConfig(settings)).toEqual(resolveConfig());
  });

  test.each([
    'terrain:\n  map:\n    ..TT\n    ~~..',
    'terrain:\n  map: ..TT // north\n    ~~..\n',
    'terrain:\n  map: >\n    ..TT\n    ~~..\nseed: 1',
    'terrain:\n  map: "..TT\n    ~~.."',
    'terrain:\n  map: "..\\\n    TT\\n~~.."',
    '{"terrain": {"map": "..TT // north\\n~~.."}}',
    'terrain:\n  map: |\n    ```\n    ..TT\n    ~~..\n    ```',
  ])('a map keeps its rows in %j', (source) => {
    expect(resolveConfig(parseConfig(source)).terrain.map).toBe('..TT\n~~..\n');
  });

  test('values are read as people write them, in a file and on a command line', () => {
    const lines = ['preset: Wild', 'packs: no', 'terrain: { rockPercent: 10% }', 'seed: "yes"'];
    const meant = { preset: 'wild', packs: false, terrain: { rockPercent: 10 }, seed: 'yes' };
    expect(parseConfig(lines.join('\n'))).toEqual(meant);
    const flags = ['preset=Wild', 'packs=no', 'terrain.rockPercent=10%', 'seed=yes'];
    expect(mergeSettings(...flags.map(parseSetting))).toEqual(meant);
  });

  test.each(['latin1', 'utf16le'])('a seed in %s without a mark is not misread', (encoding) => {
    expect(() => parseConfig(Buffer.from('seed: été', encoding))).toThrow('Save the file as UTF-8');
  });

  test.each([
    ['seed: “green meadow”', 'seed is "“green meadow”": the quote marks are part of it.'],
    ['seed: 5 // mine', 'the comment is part of it'],
    ['terrain: { map: ..TT ~~.. }', 'terrain.map is one row'],
    ['terrain: { rivers: 5 }', 'terrain.rivers does nothing while terrain.generate is false.'],
    ['terrain: { rivers: 5, map: .. }', 'while terrain.map draws the ground'],
    ['plants: { moss: { growthPercent: 1 } }', 'while plants.moss.enabled is false'],
    ['plants: { herb: { habitatPercent: { rock: 1 } } }', 'while the island is all grass'],
    ['species: { fox: { packSize: 3 } }', 'while packs is false'],
    ['species: { fox: { startPerCell: 3, startTotal: 9 } }', 'while species.fox.startTotal is 9'],
  ])('%s gets a warning', (source, message) => {
    expect(settingWarnings(parseConfig(source))).toMatchObject([
      { message: expect.stringContaining(message) },
    ]);
  });

  test.each(Object.keys(PRESETS))('the complete config of %s gets no warning', (preset) => {
    expect(settingWarnings(resolveConfig({ preset, seed: "o'clock" }))).toEqual([]);
  });

  test('a seed stays as it was typed', () => {
    expect(
      ['007', '7', '12345678901234567890'].map((seed) => parseConfig(`seed: ${seed}`).seed),
    ).toEqual(['007', 7, '12345678901234567890']);
    expect(parseSetting('seed=007')).toEqual({ seed: '007' });
  });

  test('KEY=VALUE', () => {
    expect(parseSetting('species.wolf.burnPercent = 2.5')).toEqual({
      species: { wolf: { burnPercent: 2.5 } },
    });
    expect(['packs=True', 'stop.ticks=null', 'stop.when=wolf'].map(parseSetting)).toEqual([
      { packs: true },
      { stop: { ticks: null } },
      { stop: { when: 'wolf' } },
    ]);
    expect(() => parseSetting('packs')).toThrow('must be KEY=VALUE');
  });

  test('any text gives settings or our own error', () => {
    const unit = fc.constantFrom(
      ...'{}[],"\'-?|&*!%#1',
      '\n',
      '\n  ',
      ': ',
      '&a ',
      '*a',
      '<<',
      'species',
      'plants',
      'wolf',
      'emoji',
      'seed',
      'terrain',
      'map',
      'preset',
      'null',
      '!!set ',
      '!!binary ',
    );
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 12 }), (text) => {
        const settings = resultOrOwnError(() => parseConfig(text));
        if (!(settings instanceof IslandError)) expect(resolveConfig(settings).width).toBe(100);
      }),
      { numRuns: 300 },
    );
  });
});

test('the JSON Schema takes an empty heading wherever it takes a group', () => {
  const { type, properties, definitions } = jsonSchema();
  const { species, plant } = definitions;
  const groups = [
    properties.stop,
    properties.species,
    species,
    species.properties.eatsPercent,
    plant,
  ];
  expect([type, ...groups.map((group) => group.type)]).toEqual(Array(6).fill(['object', 'null']));
});

test('schema.json and docs/settings.md are what `npm run generate` writes', () => {
  const words = (text) => text.replace(/[\s-]+/g, '');
  expect(JSON.parse(read('../schema.json'))).toEqual(jsonSchema());
  expect(words(read('../docs/settings.md'))).toBe(words(settingsPage()));
});
