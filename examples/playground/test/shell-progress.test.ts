import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { describe, expect, test } from 'vitest';
import { formatProgress, parseProgress } from '../src/home/progress/file.js';
import { merge } from '../src/home/progress/merge.js';
import { expectInView, expectStill } from './gestures.js';
import { describeSite, smallPhone } from './site.js';

// All that the first release stores, as one progress file.
const sample = readFileSync(new URL('fixtures/progress-v1.json', import.meta.url));
const entries = parseProgress(sample);

const wrap = (format, data, version = 1) => JSON.stringify({ format, version, data });
const small = (key, value) => ({ area: 'localStorage', key, value });
const win = (source) => ({ source, bytes: source.length, rules: 'strict', grid: 1 });
const work = (draft, ...best) => ({ draft, breakpoints: [], best: best.map(win), found: [] });
const PROGRAMS = 'kit/herbert-progress';
const programs = (data) => small(PROGRAMS, wrap(PROGRAMS, data));

describe('a progress file', () => {
  test('holds text and bytes exactly', async () => {
    const bytes = Uint8Array.from({ length: 40_001 }, (_, index) => (index * 7) % 256);
    const all = [...entries, { area: 'indexedDB', key: 'kit/bytes', value: bytes }];
    expect(parseProgress(await formatProgress(all).arrayBuffer())).toEqual(all);
  });

  const file = (...data) => wrap('kit/progress', data);
  const text = { area: 'localStorage', key: 'kit/a', text: '1' };
  test.each([
    ['cut short', sample.subarray(0, 900)],
    ['position 12', '{"format":1,}'],
    ['is not kit/progress data', wrap('kit/theme', 'dark')],
    ['It has version 2', wrap('kit/progress', [], 2)],
    ['1.key', file(text, { ...text, key: 'another-site' })],
    ['two entries for kit/a', file(text, text)],
    ['kit/a is not in base64', file({ area: 'indexedDB', key: 'kit/a', base64: '?' })],
    ['more than 10,000 entries', file(...Array(10_001).fill(text))],
  ])('is refused with "%s"', (cause, content) => {
    expect(() => parseProgress(Buffer.from(content))).toThrow(cause);
  });
});

describe('an import', () => {
  test('changes nothing in the browser that it came from', () => {
    expect(merge(entries, entries, 'file')).toEqual({ changes: [], clashes: [], unreadable: [] });
  });

  test.each([
    ['browser', 'sl'],
    ['file', 'sr'],
  ])("keeps both sides' programs, and the %s's draft where they differ", (winner, draft) => {
    const ours = programs({ a: work('sl', 'sss'), b: work('l'), c: work('') });
    const theirs = programs({ a: work('sr', 'ssss'), c: work('r'), d: work('s') });
    const { changes, clashes } = merge([ours], [theirs], winner);
    expect(clashes).toHaveLength(1);
    expect(JSON.parse(changes[0].value).data).toMatchObject({
      a: work(draft, 'sss', 'ssss'),
      b: work('l'),
      c: work('r'),
      d: work('s'),
    });
  });

  test.each([
    ['kit/herbert-levels', /own-1-2/g, 'own-3-4'],
    ['kit/bulls/4-of-10-digits/statistics', /2027-03-07/g, '2020-01-01'],
  ])('joins the two sides of %s', (key, ours, theirs) => {
    const { value } = entries.find((entry) => entry.key === key);
    const { changes, clashes } = merge(entries, [small(key, value.replace(ours, theirs))], 'file');
    expect(clashes).toEqual([]);
    expect(changes[0].value).toMatch(ours);
    expect(changes[0].value).toContain(theirs);
  });

  test('never puts a damaged entry over a sound one', () => {
    const keys = [PROGRAMS, 'kit/bulls/4-of-10-digits/daily'];
    const { changes, unreadable } = merge(
      entries,
      keys.map((key) => small(key, '{"form')),
      'file',
    );
    expect(changes).toEqual([]);
    expect(unreadable.join()).toMatch(/Herbert programs.*daily game with 4 of 10 digits/);
  });

  test('brings back a run that was deleted, and names one that has gone on', () => {
    const run = (more) => {
      const card = { run: '1', name: 'No wolves', about: '', tick: 3, savedAt: 1, ...more };
      return [
        { area: 'indexedDB', key: 'kit/island-card/1', value: wrap('kit/island-card', card) },
        { area: 'indexedDB', key: 'kit/island-checkpoint/1', value: Uint8Array.of(card.tick) },
      ];
    };
    expect(merge(run({ deletedAt: 2 }), run(), 'browser').changes).toEqual(run());
    expect(merge(run({ tick: 4 }), run(), 'browser')).toMatchObject({
      changes: [],
      clashes: ['the island “No wolves”'],
    });
  });
});

const button = (page, name) => page.getByRole('button', { name });
const see = (page, text) => page.getByText(text).first().waitFor();
const storage = (page) => page.evaluate('({ ...localStorage })');
const eventually = (read) => expect.poll(read, { timeout: 30_000 });

function importFile(page, buffer) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

describeSite('exporting and importing progress', (open) => {
  test("the first release's data moves to another browser, and opens on every page", async () => {
    const first = await open('');
    await importFile(first, sample);
    await see(first, `Imported ${entries.length} items`);
    const [download] = await Promise.all([
      first.waitForEvent('download'),
      button(first, 'Export').click(),
    ]);
    const exported = await readFile(await download.path());
    expect(parseProgress(exported)).toEqual(entries);

    const page = await open('', { timezoneId: 'America/New_York' });
    await page.clock.setFixedTime('2027-03-10T12:00:00-05:00');
    await importFile(page, exported);
    await see(page, 'Imported');
    const home = page.url();
    for (const [name, sign] of [
      ['herbert', '.cm-line:text-is("sslr"), .cm-content:has-text("sslr")'],
      ['bulls', 'li.turn:has-text("0123")'],
      ['island', '.transport dd:text-is("3")'],
    ]) {
      await page.goto(`${home}${name}/`);
      await page.locator(sign).first().waitFor();
      expect(await page.locator('.notice').allTextContents()).toEqual([]);
    }
  });

  test('on a phone an import asks about a clash, and is undone after a reload', async () => {
    const before = { [PROGRAMS]: programs({ 'own-1-2': work('rrr') }).value };
    const page = await open('#progress', { ...smallPhone, storage: before });
    await expectInView(button(page, 'Import'));
    await importFile(page, sample);
    await see(page, 'differ in the draft for a level of your own');
    await button(page, 'The file’s').click();
    await expectInView(page.getByText(/^Imported/));
    const after = await storage(page);
    expect(after[PROGRAMS]).toContain('sslr');

    await page.reload();
    const undo = button(page, 'Undo: Import mine.json');
    await undo.scrollIntoViewIfNeeded();
    await expectStill(button(page, 'Export'), async () => {
      await undo.click();
      await eventually(() => storage(page)).toEqual(before);
    });
    await button(page, 'Redo: Import mine.json').click();
    await eventually(() => storage(page)).toEqual(after);
  });

  test('a file that is refused, or has no room, changes nothing', async () => {
    const before = { [PROGRAMS]: programs({ a: work('s') }).value };
    const page = await open('', { storage: before });
    await importFile(page, sample.subarray(0, 900));
    await see(page, 'Could not open mine.json. It is cut short');
    const huge = formatProgress([...entries, small('kit/huge', `"${'x'.repeat(6e6)}"`)]);
    await importFile(page, Buffer.from(await huge.arrayBuffer()));
    await see(page, 'no room');
    expect(await storage(page)).toEqual(before);
  });

  test('the browser is asked to keep the storage once the player has made something', async () => {
    const page = await open('');
    await page.addInitScript(`window.asked = 0;
      navigator.storage.persist = async () => ++window.asked > 0;`);
    await page.goto(`${page.url()}bulls/`);
    await page.keyboard.type('012');
    await eventually(() => page.evaluate('asked')).toBe(1);
  });
});
