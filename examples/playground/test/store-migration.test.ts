import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { formatProgress, parseProgress } from '../src/store/file.js';
import { migrate } from '../src/store/migrate.js';
import { createBrowser } from './memory-browser.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const wrap = (format, data, version = 1) => JSON.stringify({ format, version, data });
const names = (records) => records.map(({ kind }) => kind).sort();

// All that release 1.1 stores.
const island = JSON.parse(fixture('island-storage-2.json'));
const RUN = JSON.parse(island.card).data.run;
const old = new Map([
  ...Object.entries(JSON.parse(fixture('bulls-v2.json')).storage).map(([key, value]) => [
    key,
    JSON.stringify(value),
  ]),
  ['kit/herbert-levels', String(fixture('herbert-levels-v1.json'))],
  ['kit/herbert-progress', String(fixture('herbert-progress-v2.json'))],
  [`kit/island-card/${RUN}`, island.card],
  [`kit/island-checkpoint/${RUN}`, new Uint8Array(fixture('island-checkpoint-2.island'))],
]);

describe('what a release stored', () => {
  test('becomes a record for each thing', () => {
    const records = migrate(old, 5);
    expect(names(records)).toEqual([
      ...['daily', 'duel', 'guesser', 'practice/statistics'].map(
        (x) => `bulls/4-of-10-digits/${x}`,
      ),
      ...['draft', 'level', 'win', 'win'].map((name) => `herbert/${name}`),
      'island/run',
    ]);
    expect(records.at(-1)).toMatchObject({ key: RUN, value: { name: 'Sample', tick: 3 } });
    expect(records.at(-1).bytes).toBe(old.get(`kit/island-checkpoint/${RUN}`));
    expect(records.filter(({ isResult }) => isResult)).toHaveLength(4);
  });

  test('is not doubled by a migration that was cut off, wherever it stopped', async () => {
    const store = await createBrowser().openTab();
    await store.import(migrate(old, 5));
    const keys = [...old.keys()].filter((key) => !key.includes('island')).sort();
    for (const key of keys) {
      const left = new Map([...old].filter(([other]) => !keys.includes(other) || other >= key));
      expect(store.findNew(migrate(left, 6))).toEqual([]);
    }
  });

  test('is kept byte for byte where it is damaged, and a deleted run stays deleted', async () => {
    const card = island.card.replace('"tick"', '"deletedAt":1,"tick"');
    const damaged = new Map([
      ...old,
      ['kit/herbert-levels', '{"for'],
      [`kit/island-card/${RUN}`, card],
    ]);
    const store = await createBrowser().openTab();
    await store.import(migrate(damaged, Date.parse('2027-03-10')));
    const [record] = store.select('unreadable').value;
    expect(record).toMatchObject({
      key: 'kit/herbert-levels',
      value: expect.stringContaining('cut short'),
    });
    expect(Buffer.from(await store.readBytes(record)).toString()).toBe('{"for');
    expect(store.deleted.value.map(({ mark }) => mark.deleted)).toEqual(['The run “Sample”']);
  });
});

describe('a progress file', () => {
  test('of version 1 gives records and settings, and is written and read again exactly', async () => {
    const progress = parseProgress(fixture('progress-v1.json'));
    expect(names(progress.records)).toContain('island/run');
    expect(names(progress.records)).not.toContain('unreadable');
    expect(Object.keys(progress.settings)).toContain('kit/bulls/settings');
    const text = await formatProgress(progress).text();
    expect(parseProgress(Buffer.from(text))).toEqual(progress);
    expect(parseProgress(Buffer.from(`\ufeff${text}\r\n`, 'utf16le'))).toEqual(progress);
  });

  const record = { id: '1', kind: 'k', key: 'a', time: 0, value: null };
  const file = (more, settings = {}) =>
    wrap('kit/progress', { records: [{ ...record, ...more }], settings }, 2);
  test.each([
    ['cut short', fixture('progress-v1.json').subarray(0, 900)],
    ['position 12', '{"format":1,}'],
    ['is not kit/progress data', wrap('kit/theme', 'dark')],
    ['It has version 3', wrap('kit/progress', [], 3)],
    ['records.0.time', file({ time: 1e300 })],
    ['records.0.bytes: It is not in base64', file({ bytes: '?' })],
    ['settings.another-site', file({}, { 'another-site': '1' })],
  ])('is refused with "%s"', (cause, content) => {
    expect(() => parseProgress(Buffer.from(content))).toThrow(cause);
  });
});
