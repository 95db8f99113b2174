import { expect, test } from 'vitest';
import {
  button,
  isCalled,
  openIsland,
  playTo,
  radio,
  restsAt,
  runOf,
  says,
} from '../fixtures/island-page.js';
import { doubleTap, expectInView, expectStill } from '../gestures.js';
import { describeSite, sideways, smallPhone } from '../site.js';

describeSite('the Island page on a phone', (open) => {
  test.each([
    ['upright', smallPhone],
    ['sideways', sideways],
  ])('%s, results come into view, and a double tap acts once', async (_, device) => {
    const config = { width: 3, height: 3, seed: 'a-rather-long-seed-1234', stop: { ticks: 4 } };
    const page = await openIsland(open, { ...device, ...(await runOf(config)) });
    const map = page.getByRole('application');
    await page.locator('.stage').evaluate((stage) => stage.scrollIntoView());
    await says(page, 'A tick is one round');
    await expectInView(map);
    await page.getByText('From afar, animals show').waitFor();
    const seed = await page.locator('.about code').boundingBox();
    expect(seed.x + seed.width).toBeLessThanOrEqual(device.viewport.width);
    await expectStill(map, () => playTo(page, 4));
    await expectInView(page.getByText('Stop rule met at tick 4'));

    await map.tap();
    // The map scrolls into view once a second tap can no longer come.
    await page.evaluate('new Promise((resolve) => setTimeout(resolve, 400))');
    await expectInView(page.getByRole('heading', { name: 'Cell 1, 1' }));
    await expectInView(page.getByRole('row', { name: 'Wolf' }));
    await page.locator('.transport dd').first().click({ trial: true, timeout: 10_000 });
    await button(page, 'Let go of this cell').click();

    await radio(page, 'Release').check();
    await doubleTap(button(page, 'Release them'));
    await expectInView(page.locator('.status').getByText('Tick 4: released 50 wolves'));
    await doubleTap(button(page, 'Step'));
    await restsAt(page, 6);
    expect(await page.locator('.marks').textContent()).toBe(
      '1 Tick 4: 50 wolves released on the whole island',
    );

    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await doubleTap(button(page, 'A drought'));
    await isCalled(page, 'A drought');
    await expectInView(page.locator('.plot'));
    await button(page, 'Runs').click();
    expect(await page.locator('.runs li').count()).toBe(2);
  });

  test('someone who watches the chart is told of a stop, and its rule can be read', async () => {
    const run = await runOf({ width: 2, height: 2, stop: { ticks: 1 } });
    const page = await openIsland(open, { ...smallPhone, ...run });
    await page.locator('.why').scrollIntoViewIfNeeded();
    await page.keyboard.press('s');
    await expectInView(page.getByRole('alert').getByText('Stop rule met at tick 1'));
    await button(page, 'New island').click();
    expect((await page.getByLabel('Stop when').boundingBox()).width).toBeGreaterThan(220);
  });
});
