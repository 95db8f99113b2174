import { createIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { workspace } from '../../../island/test/command.js';
import {
  button,
  commandDigest,
  csvTicks,
  digestOf,
  downloadOf,
  exported,
  field,
  isCalled,
  openIsland,
  playTo,
  pressStart,
  radio,
  readChart,
  restsAt,
  says,
  runOf,
  stepTo,
  upTo,
} from '../fixtures/island-page.js';
import { bringBack, takeBack } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

const SMALL = { width: 6, height: 4, seed: 1, stop: { ticks: 20 } };

describeSite('experiments on the Island page', (open) => {
  test('runs are kept by name, compared on one chart, and deleted and brought back', async () => {
    const page = await openIsland(open, await runOf(SMALL, { ticks: 20 }));
    const first = await exported(page, 'CSV');
    await button(page, 'New island').click();
    await field(page, 'Name').fill('<b>No wolves');
    await field(page, 'Start per cell').fill('0');
    await pressStart(page);
    await playTo(page, 20);
    expect([first.name, (await exported(page, 'CSV')).name]).toEqual([
      'my-island-1-tick-20.csv',
      'b-no-wolves-1-tick-20.csv',
    ]);

    await button(page, 'Runs').click();
    await field(page, 'Name of My island').fill('Wolves');
    await page.keyboard.press('Enter');
    await button(page, 'Delete Wolves').click();
    await button(page, 'Delete Wolves').waitFor({ state: 'detached' });
    await takeBack(page, 'Wolves');
    await button(page, 'Compare Wolves').waitFor();
    await expectAccessible(page);
    await button(page, 'Compare Wolves').click();
    await page.getByRole('dialog').waitFor({ state: 'detached' });

    await page.reload();
    await page.getByRole('checkbox', { name: 'Wolf' }).waitFor();
    const { stats } = await (await createIsland({ config: SMALL })).run();
    expect(await readChart(page, 'End')).toContain(`Wolf 0 vs ${stats.population.wolf}`);
    await button(page, 'Runs').click();
    await button(page, 'Open Wolves').click();
    await isCalled(page, 'Wolves');
    expect(await csvTicks(page)).toEqual(upTo(20));
  });

  test('interventions are marked, can be gone back on, and the command repeats them', async () => {
    const page = await openIsland(open, await runOf(SMALL, { ticks: 1 }));
    await radio(page, 'Release').check();
    await page.getByLabel('Where').selectOption('3');
    await page.getByRole('application').press('Shift+ArrowLeft');
    await button(page, 'Release them').click();
    await says(page, 'Tick 1: released 50 wolves.');
    await stepTo(page, 2);

    const before = await digestOf(page);
    await radio(page, 'Cull').check();
    await button(page, 'Cull them').click();
    await says(page, /Tick 2: culled \d+ wolves/);
    expect(await digestOf(page)).not.toBe(before);
    await stepTo(page, 3);
    await takeBack(page, 'culled');
    await restsAt(page, 2);
    expect(await digestOf(page)).toBe(before);
    await isCalled(page, 'My island 2');
    await page.getByLabel('Where').selectOption('Everywhere');
    await button(page, 'Cull them').click();

    await radio(page, 'Drought').check();
    await field(page, 'Ticks').fill('5');
    await button(page, 'Bring it').click();
    await says(page, 'rain in 5 ticks');
    await page.reload();
    await playTo(page, 20);
    await stepTo(page, 21);
    expect(await page.locator('.marks li').allTextContents()).toEqual([
      '1 Tick 1: 50 wolves released in 2 × 3 cells from 0, 1',
      '2 Tick 2: 50% of the wolves culled on the whole island; a drought on the whole island',
      '3 Tick 7: the rain is back on the whole island',
    ]);
    const digest = await digestOf(page);
    expect(await commandDigest(page)).toBe(digest);

    const { run, write } = workspace();
    write('saved.island', (await downloadOf(page, 'Save')).bytes);
    expect(JSON.parse(run('run --resume saved.island --digest --json').stdout).digest).toBe(digest);
  });

  test('a release is listed as it went, is repeated after a preset, and leaves a way back', async () => {
    const page = await openIsland(open, await runOf(SMALL));
    const [digest, { animals }] = [
      await digestOf(page),
      await (await createIsland({ config: SMALL })).census(),
    ];
    const room = 30 - animals.wolf[2 * 6 + 3];
    await radio(page, 'Release').check();
    await page.getByLabel('Where').selectOption('One cell');
    await field(page, 'How many').fill('500');
    for (const released of [room, 0]) {
      await button(page, 'Release them').click();
      await says(page, `released ${released} wolves; there was no room for ${500 - released}.`);
    }
    const list = `1 Tick 0: ${room} wolves released in cell 3, 2; 0 wolves released in cell 3, 2`;
    await page.locator('.marks').getByText(list).waitFor();

    await button(page, 'New island').click();
    await page.getByLabel('Repeat the interventions').check();
    await page.getByRole('radio', { name: /^Pocket/ }).check();
    await pressStart(page);
    await isCalled(page, 'Pocket');
    await page.locator('.marks').getByText(list).waitFor();

    await page.reload();
    await button(page, 'Runs').click();
    await bringBack(page, 'Earlier versions My island', '0 interventions');
    await isCalled(page, 'My island 2');
    await restsAt(page, 0);
    expect(await digestOf(page)).toBe(digest);
  });
});
