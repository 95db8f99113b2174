// npm run fuzz -- SECONDS [SEED]: gives each reader damaged samples for so long. Every input must
// give a result or an IslandError, and what is accepted must work.
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { hashBytes } from '../src/engine/bytes.js';
import { formatConfig, parseConfig, parseScenario, parseSetting } from '../src/files/index.js';
import {
  createInlineExecutor,
  createIsland,
  formatCsv,
  formatTerrain,
  IslandError,
  mergeSettings,
  parseTerrain,
  resolveConfig,
  restoreIsland,
  summarizeSweep,
  sweep,
  type Island,
  type IslandSettings,
  type SweepResult,
} from '../src/index.js';
import { parseSweepOutput } from '../src/results/index.js';

const [seconds = 20, seed = Date.now() % 1e9] = process.argv.slice(2).map(Number);

const MAPS = ['..T~\n^.T~\n', '// An isle\r\n. t ^\r\n\r\n~ ~ .\r\n'];
const CONFIGS = [
  formatConfig({ width: 3, height: 2 }),
  'preset: wild\nseed: 007\nspecies:\n  wolf: &w { speed: 4, eatsPercent: { duck: 5 } }\n  fox: *w\n',
  'terrain:\n  map: |\n    .T~\n    ^.~\nplants:\n  fern: { emoji: F, maxPerCell: 9 }\n',
  '{"width": 2, "stop": {"ticks": 5, "when": "wolf"}, "species": {"duck": {"startTotal": 7}}}',
];
const SETTINGS = ['species.wolf.speed=4', 'plants.herb.habitatPercent.rock=0', 'terrain.map=.T~'];
const TINY = { width: 3, height: 2, stop: { ticks: 2 } };
const SCENARIOS = [
  '- tick: 0\n  region: { x: 1, y: 0, width: 2, height: 1 }\n  set: { plants.herb.maxPerCell: 9 }\n',
  '- &w { tick: 1, remove: { duck: 50% }, plants: 10, set: { species: { fox: { lifespan: 3 } } } }\n- *w',
  '[{"tick": 2, "add": {"wolf": 40}, "label": "back"}] // JSON',
];
const ROWS: SweepResult[] = [];
const design = { config: { ...TINY, stop: { ticks: 2 } }, vary: { width: [3] }, seeds: ['+1'] };
for await (const row of sweep({ ...design, series: ['wolf'] })) ROWS.push(row);
const OUTPUTS = [formatCsv(ROWS), `${JSON.stringify(ROWS[0])}\n`, JSON.stringify(ROWS)];
const SNAPSHOT = readFileSync(new URL('../test/fixtures/version-1.island', import.meta.url));

const WORDS = [
  ...'0 1 9 -1 1e9 1e999 .nan .inf null true ~ T // : , . = [ ] { } " & *w ? <<: !!binary'.split(
    ' ',
  ),
  ...[
    '\n',
    '\r',
    '  ',
    '\t',
    '\0',
    '\ufeff',
    '- ',
    '---\n',
    '__proto__',
    'constructor',
    'toString',
  ],
  ...['['.repeat(5000), '{a: '.repeat(2000), 'x'.repeat(5000), '🐺'],
];

/** A sample with a few stretches replaced by words of the notations or by any bytes. */
function mutated(samples: readonly (string | Uint8Array)[]): fc.Arbitrary<Buffer> {
  const insert = fc.oneof(fc.constantFrom(...WORDS), fc.uint8Array({ maxLength: 3 }));
  const place = fc.noBias(fc.nat());
  const edits = fc.array(fc.tuple(place, fc.nat(4), fc.boolean(), insert), { maxLength: 4 });
  return fc.tuple(fc.constantFrom(...samples), edits).map(([sample, changes]) =>
    changes.reduce((bytes, [at, cut, keepLength, word]) => {
      const [start, added] = [at % (bytes.length + 1), Buffer.from(word)];
      const end = start + (keepLength ? added.length : cut);
      return Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(end)]);
    }, Buffer.from(sample)),
  );
}

/** Makes the checksum right again, so that the checks behind it are reached. */
function reseal(bytes: Buffer): Buffer {
  if (bytes.length < 8) return bytes;
  hashBytes(bytes.subarray(0, -8)).forEach((word, i) =>
    bytes.writeUInt32LE(word, bytes.length - 8 + 4 * i),
  );
  return bytes;
}

/** An accepted island must run, and come back whole from its snapshot. */
async function exercise(island: Island): Promise<void> {
  await island.step();
  const executor = createInlineExecutor({ size: 2 });
  const copy = await restoreIsland(await island.snapshot(), { executor });
  deepStrictEqual(await copy.step(), await island.step());
  deepStrictEqual(await copy.digest(), await island.digest());
}

/** Runs the settings on an island small enough to be quick. */
function shrunk(settings: IslandSettings): Promise<Island> {
  const size = resolveConfig(settings).terrain.map === null ? { width: 2, height: 2 } : {};
  return createIsland({ config: mergeSettings(settings, size), seed: 1 });
}

async function fuzz<T>(
  name: string,
  samples: readonly (string | Uint8Array)[],
  read: (bytes: Buffer) => T | Promise<T>,
  check: (result: T) => unknown,
): Promise<void> {
  let [accepted, refused] = [0, 0];
  const property = fc.asyncProperty(mutated(samples), async (bytes) => {
    let result: T;
    try {
      result = await read(bytes);
    } catch (error) {
      if (!(error instanceof IslandError) || error.code === 'worker-failed') throw error;
      refused++;
      return;
    }
    accepted++;
    await check(result);
  });
  // Rounds, because fast-check's own time limit is a timer, which microtasks would starve.
  const end = performance.now() + seconds * 1000;
  for (let round = 0; performance.now() < end; round++) {
    await fc.assert(property, { seed: seed + round, numRuns: 50 });
  }
  console.log(`${name}: ${accepted} accepted, ${refused} refused (seed ${seed})`);
}

await fuzz('maps', MAPS, parseTerrain, (map) => {
  deepStrictEqual(parseTerrain(formatTerrain(map)), map);
});
await fuzz('configs', CONFIGS, (bytes) => shrunk(parseConfig(bytes)), exercise);
await fuzz('settings', SETTINGS, (bytes) => shrunk(parseSetting(String(bytes))), exercise);
await fuzz(
  'scenarios',
  SCENARIOS,
  (bytes) =>
    createIsland({ config: TINY, seed: 1, scenario: parseScenario(bytes, { config: TINY }) }),
  exercise,
);
await fuzz('rows', OUTPUTS, parseSweepOutput, ({ rows }) => summarizeSweep(rows));
await fuzz('snapshots', [SNAPSHOT], (bytes) => restoreIsland(reseal(bytes)), exercise);
