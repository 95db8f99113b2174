import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { parseProgress } from '../src/store/file.js';
import { CLASSIC, enter, figure, NOON, SECRETS } from './bulls-page.js';
import { button, eventually, expectInView, secondTab, see } from './gestures.js';
import { describeSite, smallPhone } from './site.js';

const sample = (version) =>
  readFileSync(new URL(`fixtures/progress-v${version}.json`, import.meta.url));

function importFile(page, buffer) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

describeSite('exporting and importing progress', (open) => {
  test('a file of version 1 is imported once, and exported whole', async () => {
    const page = await open('#progress', smallPhone);
    await expectInView(button(page, 'Import'));
    await importFile(page, sample(1).subarray(0, 900));
    await see(page, 'Could not open mine.json. It is cut short');
    await importFile(page, sample(1));
    await expectInView(page.getByText(/^Imported 9 items/));
    await importFile(page, sample(1));
    await see(page, 'has all of mine.json already');
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export').click(),
    ]);
    const [exported, imported] = [await readFile(await download.path()), sample(1)].map(
      parseProgress,
    );
    expect(new Set(exported.records)).toEqual(new Set(imported.records));
    expect(exported.settings).toEqual(imported.settings);
  });

  test('a file of version 2 opens on every page', async () => {
    const page = await open('', NOON);
    await importFile(page, sample(2));
    await see(page, 'Imported');
    const home = page.url();
    for (const [name, sign] of [
      ['herbert', '.cm-content:has-text("sslr")'],
      ['bulls', 'li.turn:has-text("0123")'],
      ['island', '.transport dd:text-is("3")'],
    ]) {
      await page.goto(`${home}${name}/`);
      await page.locator(sign).first().waitFor();
      expect(await page.locator('.notice').allTextContents()).toEqual([]);
    }
  });

  test('a page in another tab, and one that Back restores, keep every day of both sides', async () => {
    const days = { '2027-03-07': { won: true, guesses: 4, hints: 0 } };
    const statistics = JSON.stringify({ format: 'kit/bulls-statistics', version: 1, days });
    const page = await open('bulls/', {
      ...NOON,
      storage: { [`${CLASSIC}/statistics`]: statistics },
    });
    await enter(page, SECRETS[0]);
    await see(page, 'Cracked in 1 guess');
    await page.evaluate('window.isSamePage = true');
    // A message from another tab would evict the page from the cache, so this tab adds the record.
    await page.getByRole('link', { name: 'Export or import' }).click();
    await page.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
    await importFile(page, sample(1));
    await see(page, 'Imported');
    await page.goBack({ waitUntil: 'commit' });
    expect(await page.evaluate('window.isSamePage')).toBe(true);
    await eventually(() => page.evaluate("document.querySelector('.figures dd').textContent")).toBe(
      '4',
    );

    const [live, home] = [await secondTab(page), await secondTab(page, '..')];
    expect(await figure(live, 'Streak')).toBe('4');
    await importFile(home, Buffer.from(String(sample(1)).replaceAll('2027-03-08', '2027-03-06')));
    await eventually(() => figure(live, 'Streak')).toBe('5');
    await live.reload();
    expect(await figure(live, 'Streak')).toBe('5');
  });

  test('the browser is asked to keep the storage once the player has made something', async () => {
    const page = await open('bulls/');
    await page.evaluate(
      'window.asked = 0; navigator.storage.persist = async () => ++window.asked > 0; 0',
    );
    await page.keyboard.type('012');
    await eventually(() => page.evaluate('asked')).toBe(1);
  });
});
