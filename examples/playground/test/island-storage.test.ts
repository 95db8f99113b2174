import { restoreIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { parseCheckpoint } from '../src/island/run/checkpoint.js';
import {
  button,
  checkpoint,
  digestOf,
  downloadOf,
  fixture,
  openIsland,
  passes,
  radio,
  restsAt,
  startIsland,
  stored,
  tickOf,
} from './fixtures/island-page.js';
import { describeSite } from './site.js';

const storage = JSON.parse(fixture('island-storage-1.json'));
const csvTicks = async (page) =>
  String((await downloadOf(page, 'CSV')).bytes)
    .match(/^\d+/gm)
    .map(Number);
const upTo = (last) => Array.from({ length: last + 1 }, (_, tick) => tick);

describeSite('what the Island page stores', (open) => {
  test('version 1 of the island, its history, the view and the draft opens whole', async () => {
    const page = await openIsland(open, { storage });
    expect(await page.locator('.transport dd').allTextContents()).toEqual([
      '3',
      '1,632',
      '15 of 15',
    ]);
    expect(await csvTicks(page)).toEqual(upTo(3));
    for (const name of ['Fox', 'Linear', 'Max'])
      expect(await radio(page, name).isChecked()).toBe(true);
    await page.getByRole('heading', { name: 'Cell 3, 2' }).waitFor();
    expect(await button(page, 'Zoom out').isEnabled()).toBe(true);
    await button(page, 'New island').click();
    expect(await page.getByLabel('Width').inputValue()).toBe('7');
  });

  test('a reload in mid-run loses no tick, and plays on', async () => {
    const page = await openIsland(open);
    await radio(page, '10×').check();
    await radio(page, 'Herb').check();
    await button(page, 'Play').click();
    await passes(page, 12);
    await page.reload();
    expect(await tickOf(page)).toBeGreaterThan(12);
    await button(page, 'Pause').click();
    const digest = await digestOf(page);
    const tick = await tickOf(page);
    const unbroken = await restoreIsland(parseCheckpoint(checkpoint).snapshot);
    await unbroken.run({ ticks: tick });
    expect(digest).toBe(await unbroken.digest());

    await page.reload();
    await restsAt(page, tick);
    expect(await csvTicks(page)).toEqual(upTo(tick));
    expect(await radio(page, 'Herb').isChecked()).toBe(true);
  });

  test('a damaged island is reported, and kept until it is discarded', async () => {
    const bytes = checkpoint.with(-50, checkpoint.at(-50) ^ 1);
    const page = await openIsland(open, { bytes });
    expect(await page.getByRole('alert').textContent()).toMatch(/saved island.*checksum/);
    await startIsland(page, '{ width: 2, height: 2, seed: fresh }');
    expect(await stored(page)).toEqual(bytes);
    expect(new Uint8Array((await downloadOf(page, 'Download a copy')).bytes)).toEqual(bytes);
    await button(page, 'Discard it').click();
    expect(await stored(page)).not.toEqual(bytes);
    await page.reload();
    await page.getByText('seed fresh').waitFor();
  });

  test('a damaged view, bookmark and draft are each reported, and the island opens', async () => {
    const damaged = {
      'kit/island-view': storage['kit/island-view'].replace('"version":1', '"version":2'),
      'kit/island-bookmark': storage['kit/island-bookmark'].slice(0, -5),
      'kit/island-draft': storage['kit/island-draft'].replace('"height":4', '"height":-4'),
    };
    const page = await openIsland(open, { storage: damaged });
    await radio(page, 'Max').check();
    await button(page, 'Step').click();
    await restsAt(page, 4);
    const alerts = (await page.getByRole('alert').allTextContents()).join();
    for (const cause of ['version 2', 'cut short', 'height must']) expect(alerts).toContain(cause);
    expect(await page.evaluate('({ ...localStorage })')).toEqual(damaged);
  });

  test("one tab does not write over another's island unasked", async () => {
    const page = await openIsland(open);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await startIsland(other, '{ width: 2, height: 2, seed: other }');
    const theirs = await stored(other);
    await other.close();
    await button(page, 'Step').click();
    await page.getByText('Another tab has saved its island').waitFor();
    expect(await stored(page)).toEqual(theirs);
    await button(page, 'Keep this one').click();
    expect(await stored(page)).not.toEqual(theirs);
    await page.reload();
    await restsAt(page, 4);
  });
});
