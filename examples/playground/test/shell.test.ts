import { expect, test } from 'vitest';
import { describeSite, expectAccessible } from './site.js';

const theme = (page) => page.locator('html').getAttribute('data-theme');
const savedTheme = (page) => page.evaluate("localStorage.getItem('kit/theme')");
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

  test('a chosen theme outlasts a reload and reaches other tabs', async () => {
    const page = await open('');
    const other = await page.context().newPage();
    await other.goto(page.url());
    await page.getByRole('button', { name: 'dark theme' }).click();
    await page.reload();
    expect([await theme(page), await savedTheme(page)]).toEqual(['dark', dark]);
    await other.waitForSelector('html[data-theme=dark]');
  });

  test.each([
    ['{"format":"kit/the', 'cut short'],
    [dark.replace('1', '2'), 'version 2'],
    [dark.replace('dark', 'pink'), 'pink'],
  ])('damaged data %s is reported, and kept until discarded', async (text, cause) => {
    const page = await open('', { storage: { 'kit/theme': text } });
    expect(await page.getByRole('alert').textContent()).toContain(cause);
    await page.getByRole('button', { name: 'dark theme' }).click();
    expect(await savedTheme(page)).toBe(text);
    await page.getByRole('button', { name: 'Discard it' }).click();
    expect(await savedTheme(page)).toBe(dark);
  });
});
