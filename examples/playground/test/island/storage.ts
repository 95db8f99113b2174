import { restoreIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { parseCheckpointV1 } from '../../src/island/run/checkpoint-v1.js';
import {
  box,
  button,
  checkpoint,
  csvTicks,
  digestOf,
  downloadOf,
  field,
  fixture,
  isCalled,
  openIsland,
  passes,
  radio,
  restsAt,
  startIsland,
  stepTo,
  stored,
  tickOf,
  upTo,
  VERSION_1_KEY,
} from '../fixtures/island-page.js';
import { secondTab } from '../gestures.js';
import { describeSite } from '../site.js';

const storage = JSON.parse(fixture('island-storage-1.json'));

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
    expect(await page.getByLabel('Width', { exact: true }).inputValue()).toBe('7');

    const digest = await digestOf(page);
    expect(await stored(page)).not.toHaveProperty([VERSION_1_KEY]);
    await page.reload();
    expect(await digestOf(page)).toBe(digest);
    expect(await csvTicks(page)).toEqual(upTo(3));
  });

  test('version 2 of a run, with its card, the view and the draft, opens whole', async () => {
    const { card, ...storage } = JSON.parse(fixture('island-storage-2.json'));
    const { run } = JSON.parse(card).data;
    const large = {
      [`kit/island-card/${run}`]: card,
      [`kit/island-checkpoint/${run}`]: fixture('island-checkpoint-2.island'),
    };
    const page = await openIsland(open, { large, storage });
    await isCalled(page, 'Sample');
    expect(await csvTicks(page)).toEqual(upTo(3));
    await page.getByText('Tick 2: 50 wolves released').waitFor();
    expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(14);
    await button(page, 'New island').click();
    expect(await field(page, 'Name').inputValue()).toBe('Next');
    await radio(page, 'YAML').check();
    expect(await box(page).textContent()).toBe('width: 7 # mine');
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
    const unbroken = await restoreIsland(parseCheckpointV1(checkpoint).snapshot);
    await unbroken.run({ ticks: tick });
    expect(digest).toBe(await unbroken.digest());

    await page.reload();
    await restsAt(page, tick);
    expect(await csvTicks(page)).toEqual(upTo(tick));
    expect(await radio(page, 'Herb').isChecked()).toBe(true);
  });

  test('a damaged island is reported, and kept', async () => {
    const bytes = checkpoint.with(-50, checkpoint.at(-50) ^ 1);
    const page = await openIsland(open, { large: { [VERSION_1_KEY]: bytes } });
    expect(await page.getByRole('alert').textContent()).toMatch(/saved island run.*checksum/);
    await startIsland(page, '{ width: 2, height: 2, seed: fresh }');
    expect(new Uint8Array((await downloadOf(page, 'Download a copy')).bytes)).toEqual(bytes);
    await page.reload();
    await page.getByText('seed fresh').waitFor();
    await button(page, 'Runs').click();
    await button(page, 'Delete My island').waitFor();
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
  });

  test('each tab keeps its own island and its own view over a reload', async () => {
    const page = await openIsland(open);
    const other = await secondTab(page);
    await startIsland(other, '{ width: 2, height: 2, seed: other }');
    await radio(other, 'Linear').check();
    await stepTo(page, 4);
    await stepTo(other, 1);
    for (const [tab, tick, scale] of [
      [page, 4, 'Log'],
      [other, 1, 'Linear'],
    ]) {
      await tab.reload();
      await restsAt(tab, tick);
      expect(await radio(tab, scale).isChecked()).toBe(true);
    }
  });

  test('when two tabs go on with one run, both are kept, and the later tab is told', async () => {
    const page = await openIsland(open);
    const other = await secondTab(page);
    await stepTo(other, 5);
    await stepTo(page, 4);
    expect(await page.getByRole('alert').textContent()).toMatch(
      /Another tab.*kept as “My island 2”/,
    );
    for (const [tab, tick] of [
      [page, 4],
      [other, 5],
    ]) {
      await tab.reload();
      await restsAt(tab, tick);
    }
  });
});
