import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Collection } from '../src/store/collection.js';
import { formatProgress, parseProgress } from '../src/store/file.js';
import { findThinnable } from '../src/store/records.js';
import { createBrowser } from './memory-browser.js';

const DAY = 86_400_000;
// A thing is a list of the marks that the player made on it. A negative mark makes it a result.
const kind = { name: 'thing', schema: v.array(v.number()), isResult: (marks) => marks.at(-1) < 0 };

async function openTab(browser) {
  const store = await browser.openTab();
  return { store, things: new Collection(store, kind) };
}

async function exportFile(store) {
  const file = formatProgress({ records: await store.export(), settings: {} });
  return parseProgress(new Uint8Array(await file.arrayBuffer())).records;
}

const KEYS = ['a', 'b'];
const action = fc.record({
  verb: fc.constantFrom(
    ...'add add extend extend extend finish delete restore export import'.split(' '),
    ...'hear hear wake reload wait rewind'.split(' '),
  ),
  // Tabs 0 and 1 share a browser, and tab 2 has another.
  tab: fc.nat(2),
  key: fc.constantFrom(...KEYS),
  pick: fc.nat(9),
});

describe('the store', () => {
  test('whatever the player made can be reached, after any actions, imports and tabs', async () => {
    const property = fc.asyncProperty(
      fc.array(action, { maxLength: 60, size: 'max' }),
      async (actions) => {
        const browsers = [createBrowser(), createBrowser()];
        const browserOf = (tab) => browsers[tab >> 1];
        const tabs = await Promise.all([0, 1, 2].map((tab) => openTab(browserOf(tab))));
        const made = [new Set(), new Set()];
        const files = [];
        for (const [index, { verb, tab, key, pick }] of actions.entries()) {
          const [{ store, things }, browser] = [tabs[tab], browserOf(tab)];
          const mark = verb === 'finish' ? -index - 1 : index;
          const marks = [...(verb === 'add' ? [] : (things.get(key)?.data ?? [])), mark];
          if (['add', 'extend', 'finish'].includes(verb)) {
            things[verb === 'add' ? 'add' : 'extend'](key, marks, Uint8Array.of(index));
            made[tab >> 1].add(mark);
          }
          if (verb === 'delete') things.delete(key, key);
          if (verb === 'hear') browser.deliver(store);
          if (verb === 'wake') await store.load();
          if (verb === 'reload') tabs[tab] = await openTab(browser);
          if (verb === 'wait') browser.now += 3_600_000;
          if (verb === 'rewind') browser.now -= 3_600_000;
          if (verb === 'restore' || verb === 'export') await store.load();
          const version = things.versions(key).at(pick);
          if (verb === 'restore' && version) {
            await store.restore(version);
            expect(things.get(key).data).toEqual(version.data);
          }
          if (verb === 'export') files.push(await exportFile(store));
          if (verb === 'import' && files.length > 0) {
            const file = files[pick % files.length];
            const listed = things.all.value.map((thing) => thing.key);
            await store.import(file);
            expect(await store.import(file)).toBe(0);
            expect(things.all.value.map((thing) => thing.key)).toEqual(
              expect.arrayContaining(listed),
            );
            for (const { value } of file) for (const each of value) made[tab >> 1].add(each);
          }
        }

        for (const [index, browser] of browsers.entries()) {
          const { store, things } = await openTab(browser);
          // The page offers the versions of what is listed, and of what is in Recently deleted.
          const offered = [...things.all.value, ...store.deleted.value.map(({ last }) => last)];
          const versions = offered.flatMap(({ key }) => things.versions(key));
          expect(new Set(versions.flatMap(({ data }) => data))).toEqual(made[index]);
          for (const version of versions) expect(await store.readBytes(version)).toHaveLength(1);
        }
        const current = async ({ store, things }) => {
          await store.load();
          return KEYS.map((key) => things.get(key)?.id);
        };
        expect(await current(tabs[0])).toEqual(await current(tabs[1]));
      },
    );
    await fc.assert(property, { seed: 28, numRuns: 200 });
  });

  test('a change shows although the disk is full, and an import then changes nothing', async () => {
    const browser = createBrowser();
    const { store, things } = await openTab(browser);
    things.add('a', [1]);
    const file = await exportFile(store);
    browser.isFull = true;
    things.extend('a', [1, 2], Uint8Array.of(7));
    await expect(store.import([{ ...file[0], id: 'other', key: 'b' }])).rejects.toThrow('full');
    await store.load();
    expect(things.all.value.map(({ data }) => data)).toEqual([[1, 2]]);
    expect(await store.readBytes(things.get('a'))).toEqual(Uint8Array.of(7));
    expect(browser.problems).toEqual(['The disk is full.']);
    expect((await openTab(browser)).things.get('a').data).toEqual([1]);
  });

  test('an unreadable version is reported once, and is neither shown nor thinned', async () => {
    const browser = createBrowser();
    const { store, things } = await openTab(browser);
    things.add('a', [1]);
    await store.save([store.stamp({ kind: 'thing', key: 'a', value: ['x'] })]);
    things.extend('a', [...things.get('a').data, 2]);
    expect(things.versions('a').map(({ data }) => data)).toEqual([[1, 2]]);
    expect(browser.problems).toEqual([expect.stringMatching(/^0: .*number/)]);
    expect(await store.export()).toHaveLength(2);
  });
});

describe('thinning', () => {
  const now = 100 * DAY;
  const record = (time, more) => ({ id: `${time}`, kind: 'k', key: 'a', time, value: 0, ...more });
  const burst = (day, length) => Array.from({ length }, (_, i) => record(day * DAY + i * 1000));

  test('keeps the last week, the newest 20, the last of each day, and every result', () => {
    const result = record(10 * DAY + 1, { isResult: true });
    const old = [...burst(10, 3), result, ...burst(11, 22)];
    const first = (day) => [`${day * DAY + 1000}`, `${day * DAY}`];
    expect(findThinnable(old, now)).toEqual([...first(11), ...first(10)]);
    expect(findThinnable(burst(94, 500), now)).toEqual([]);
  });

  test('drops a deleted thing after 30 days, unless it holds a result', () => {
    const deleted = (day, more) => [record(0, more), record(day * DAY, { deleted: 'It' })];
    expect(findThinnable(deleted(71), now)).toEqual([]);
    expect(findThinnable(deleted(69), now)).toHaveLength(2);
    expect(findThinnable(deleted(69, { isResult: true }), now)).toEqual([]);
  });
});
