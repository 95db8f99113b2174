import { expect, test } from 'vitest';
import { secondTab } from './gestures.js';
import { describeSite, expectAccessible } from './site.js';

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
