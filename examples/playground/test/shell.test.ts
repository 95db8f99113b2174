import { expect, test } from 'vitest';
import { doubleTap, secondTab } from './gestures.js';
import { describeSite, expectAccessible, smallPhone } from './site.js';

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
    const other = await secondTab(page);
    await page.getByRole('button', { name: 'dark theme' }).click();
    await page.reload();
    expect([await theme(page), await savedTheme(page)]).toEqual(['dark', dark]);
    await other.waitForSelector('html[data-theme=dark]');
  });

  test('a double tap or click acts once, unless the control is made for repeating', async () => {
    const page = await open('', smallPhone);
    const toggle = page.getByRole('button', { name: 'theme' });
    await doubleTap(toggle);
    expect(await theme(page)).toBe('dark');
    await page.reload();
    await toggle.dblclick();
    expect(await theme(page)).toBe('light');
    await page.reload();
    await toggle.evaluate((button) => button.toggleAttribute('data-repeat'));
    await doubleTap(toggle);
    expect([await theme(page), await savedTheme(page)]).toEqual([
      'light',
      dark.replace('dark', 'system'),
    ]);
  });

  test('a double tap spares the control that comes under the finger', async () => {
    const page = await open('', { ...smallPhone, storage: { 'kit/theme': '{' } });
    // The notice goes, and the link to Herbert moves up into its place.
    await page.addStyleTag({ content: '.hero { display: none }' });
    const home = page.url();
    await page.evaluate(
      "document.addEventListener('click', () => (window.clicks = ~~window.clicks + 1))",
    );
    await doubleTap(page.getByRole('button', { name: 'Discard it' }));
    expect([page.url(), await page.evaluate('window.clicks')]).toEqual([home, 1]);
  });

  test('the focus stays near a control that goes', async () => {
    const page = await open('', { storage: { 'kit/theme': '{' } });
    await page.getByRole('button', { name: 'Discard it' }).press('Enter');
    await page.locator('.notices:focus').waitFor({ state: 'attached' });
    await page.keyboard.press('Tab');
    expect(await page.locator(':focus').getAttribute('href')).toBe('herbert/');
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
