import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { parseProgress } from '../src/store/file.js';
import { CLASSIC, enter, figure, NOON, pick, SECRETS } from './bulls-page.js';
import { button, eventually, expectInView, secondTab, see, stored } from './gestures.js';
import { describeSite, expectAccessible, smallPhone } from './site.js';

const sample = (version) =>
  readFileSync(new URL(`fixtures/progress-v${version}.json`, import.meta.url));

function importFile(page, buffer) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  return page.locator('input[type=file]').setInputFiles(file);
}

const dark = '{"format":"kit/theme","version":1,"data":"dark"}';

describeSite('the frame of the site', (open) => {
  test('the index is accessible and links to each page', async () => {
    const page = await open('');
    await expectAccessible(page);
    for (const name of ['herbert', 'bulls', 'island']) {
      await page.locator(`main a[href="${name}/"]`).click();
      await page.locator(`body[data-page=${name}] h1`).waitFor();
      await page.getByRole('link', { name: 'Kit', exact: true }).click();
    }
  });

  test('a damaged setting is reported, and a chosen theme outlasts a reload and starts new tabs', async () => {
    const page = await open('', { storage: { 'kit/theme': dark.replace('dark', 'pink') } });
    expect(await page.getByRole('alert').textContent()).toMatch(/saved theme.*pink/);
    await page.getByRole('button', { name: 'dark theme' }).click();
    await page.reload();
    for (const tab of [page, await secondTab(page)])
      await tab.waitForSelector('html[data-theme=dark]');
    expect(await page.evaluate("localStorage.getItem('kit/theme')")).toBe(dark);
  });
});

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
    await page.goto(`${home}herbert/`);
    await button(page, 'Levels').click();
    await see(page, 'Week 1');
    await page.goto(`${home}bulls/#mode=daily&rules=5-of-10-digits-places&date=2027-03-10&v=1`);
    await page.locator('li.turn [data-mark]').first().waitFor();
    await pick(page, 'Guess mine');
    await button(page, 'Place 2: cow').waitFor();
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

function withBackCache(open) {
  // Chromium now and then evicts the page, and then there is no restored page to test. Only that
  // starts the test again.
  const retry = { count: 5, condition: /was not cached/ };
  test(
    'a page in another tab, and one that Back restores, keep every day of both sides',
    { retry },
    async () => {
      const days = { '2027-03-07': { won: true, guesses: 4, hints: 0 } };
      const statistics = JSON.stringify({ format: 'kit/bulls-statistics', version: 1, days });
      const page = await open('bulls/', {
        ...NOON,
        storage: { [`${CLASSIC}/statistics`]: statistics },
      });
      await enter(page, SECRETS[0]);
      await see(page, 'Cracked in 1 guess');
      // A page that is still fetching its worker or saving would not be cached.
      await page.locator('.move').waitFor();
      await stored(page, 'bulls/4-of-10-digits/daily');
      await page.evaluate('window.isSamePage = true');
      // A message from another tab would evict the page from the cache, so this tab adds the record.
      await page.getByRole('link', { name: 'Export or import' }).click();
      await page.evaluate('BroadcastChannel.prototype.postMessage = () => {}');
      await importFile(page, sample(1));
      await see(page, 'Imported');
      await page.goBack({ waitUntil: 'commit' });
      expect(await page.evaluate('window.isSamePage'), 'The page was not cached').toBe(true);
      await eventually(() =>
        page.evaluate("document.querySelector('.figures dd').textContent"),
      ).toBe('4');

      const [live, home] = [await secondTab(page), await secondTab(page, '..')];
      expect(await figure(live, 'Streak')).toBe('4');
      await importFile(home, Buffer.from(String(sample(1)).replaceAll('2027-03-08', '2027-03-06')));
      await eventually(() => figure(live, 'Streak')).toBe('5');
      await live.reload();
      expect(await figure(live, 'Streak')).toBe('5');
    },
  );
}
describeSite('importing with the back/forward cache on', withBackCache, undefined, true);
