import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashBytes } from '../src/engine/bytes.js';
import { IslandError, Rabbit, readSnapshotNote, restoreIsland } from '../src/index.js';
import { smallIsland } from './helpers.js';

/** `island run --preset wild --width 8 --height 1 --seed sample --ticks 10 --save version-1.island` */
const SAMPLE = readFileSync(new URL('./fixtures/version-1.island', import.meta.url));

/** Makes the checksum right again, so that the checks behind it are reached. */
function resealed(bytes) {
  const sealed = Buffer.from(bytes);
  hashBytes(sealed.subarray(0, -8)).forEach((word, i) =>
    sealed.writeUInt32LE(word, sealed.length - 8 + 4 * i),
  );
  return sealed;
}

const edited = (from, to) =>
  resealed(Buffer.from(SAMPLE.toString('latin1').replace(from, to), 'latin1'));

test('a version 1 snapshot opens whole', async () => {
  const island = await restoreIsland(SAMPLE);
  expect([island.seed, island.stats.tick, await island.digest()]).toEqual([
    'sample',
    10,
    '135bc92b7203f341',
  ]);
});

test('a note comes back as it was given, and changes nothing else', async () => {
  const island = await restoreIsland(SAMPLE);
  const note = 'two\nlines, "quoted" 🐺';
  const noted = await island.snapshot({ note });
  expect([readSnapshotNote(noted), readSnapshotNote(SAMPLE)]).toEqual([note, undefined]);
  expect(await (await restoreIsland(noted)).snapshot()).toEqual(await island.snapshot());
  expect(() => readSnapshotNote(noted.slice(0, -1))).toThrow('checksum');
  await expect(island.snapshot({ note: 7 })).rejects.toThrow('note must be text');
});

test('only the pace and the stop rule can be overridden', async () => {
  const island = await restoreIsland(SAMPLE, { config: { stop: { ticks: 12 } } });
  expect((await island.run()).stats.tick).toBe(12);
  await expect(restoreIsland(SAMPLE, { config: { width: 3 } })).rejects.toThrow(
    'Unknown option "width"',
  );
});

test.each([
  [new Uint8Array(), 'This is empty, and so not an island snapshot.'],
  [Buffer.from('width: 3'), 'This is not an island snapshot.'],
  [edited('"version":1', '"version":4'), 'has version 4, and this release reads up to version 3'],
  [SAMPLE.subarray(0, -1), 'its checksum is wrong'],
  [edited('"width":8', '"width":9'), 'its terrain does not fit'],
  [edited('"width":8', '"width":-8'), 'damaged: width must be'],
  [edited('"tick":10', '"tick":"x"'), 'its first line cannot be read'],
  [edited('"population":[', '"population":[1'), 'its statistics do not fit'],
  [edited('"maxPerCell":500', '"maxPerCell":16'), 'a herd is out of range'],
  [resealed(Buffer.concat([SAMPLE, Buffer.alloc(3)])), 'goes on after the last cell'],
])('damage %# is refused', async (bytes, message) => {
  await expect(restoreIsland(bytes)).rejects.toMatchObject({
    code: 'invalid-snapshot',
    message: expect.stringContaining(message),
  });
});

test('any changed byte is refused, and behind a mended checksum nothing crashes', () =>
  fc.assert(
    fc.asyncProperty(
      fc.nat(SAMPLE.length - 1),
      fc.integer({ min: 1, max: 255 }),
      async (at, flip) => {
        const bytes = Buffer.from(SAMPLE);
        bytes[at] ^= flip;
        await expect(restoreIsland(bytes)).rejects.toMatchObject({ code: 'invalid-snapshot' });
        const island = await restoreIsland(resealed(bytes)).catch(
          (error) => expect(error).toBeInstanceOf(IslandError) && undefined,
        );
        await island?.step();
      },
    ),
  ));

test('a snapshot names its custom species, and needs the same ones again', async () => {
  const species = [class Hare extends Rabbit {}];
  const snapshot = await (await smallIsland({}, { species })).snapshot();
  await expect(restoreIsland(snapshot)).rejects.toMatchObject({
    code: 'missing-species',
    place: { species: 'rabbit' },
  });
  await expect(restoreIsland(SAMPLE, { species })).rejects.toMatchObject({
    code: 'missing-species',
  });
});

test('a snapshot asked for in mid-tick is taken at its end', async () => {
  const island = await smallIsland();
  const [, snapshot] = await Promise.all([island.run({ ticks: 3 }), island.snapshot()]);
  const resumed = await restoreIsland(snapshot);
  expect(resumed.stats.tick).toBe(1);
  await resumed.run({ ticks: 3 });
  expect(await resumed.digest()).toBe(await island.digest());
});

test('a version 2 snapshot opens whole', async () => {
  // Made by the same command as the sample of version 1.
  const island = await restoreIsland(
    readFileSync(new URL('./fixtures/version-2.island', import.meta.url)),
  );
  expect(await island.digest()).toBe('3256283716969457');
});
