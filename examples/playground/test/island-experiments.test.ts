import { createIsland } from '@kit/island-sim';
import { fileURLToPath } from 'node:url';
import { expect, test } from 'vitest';
import lessons from '../../island/lessons/index.json';
import { workspace } from '../../island/test/command.js';
import {
  button,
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
  startIsland,
  stepTo,
  undo,
  upTo,
} from './fixtures/island-page.js';
import { takeBack } from './gestures.js';
import { describeSite, expectAccessible } from './site.js';

const EXAMPLES = fileURLToPath(new URL('../..', import.meta.url));
const SMALL = { width: 6, height: 4, seed: 1, stop: { ticks: 20 } };

/** Runs the command of the Export dialog on its two files, and gives its digest. */
async function commandDigest(page) {
  const { run, write } = workspace();
  await button(page, 'Export').click();
  for (const file of ['Settings', 'Scenario']) {
    const { name, bytes } = await downloadOf(page, file);
    write(name, bytes);
  }
  const command = await page.locator('.export pre').textContent();
  await page.keyboard.press('Escape');
  const { stdout, stderr } = run(command.replace('island ', '').replace('examples/', EXAMPLES));
  expect(stdout, stderr).not.toBe('');
  return JSON.parse(stdout).digest;
}

describeSite('experiments on the Island page', (open) => {
  test('runs are kept by name, compared on one chart, and deleted with an undo', async () => {
    const page = await openIsland(open);
    await startIsland(page, JSON.stringify(SMALL));
    await playTo(page, 20);
    const first = await exported(page, 'CSV');
    await button(page, 'New island').click();
    await field(page, 'Name').fill('<b>No wolves');
    await field(page, 'Start, per cell').fill('0');
    await pressStart(page);
    await playTo(page, 20);
    expect([first.name, (await exported(page, 'CSV')).name]).toEqual([
      'custom-2-1-tick-20.csv',
      'b-no-wolves-1-tick-20.csv',
    ]);

    await button(page, 'Runs').click();
    await field(page, 'Name of Custom').fill('Wolves');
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

  test('interventions are marked, can be undone, and the command repeats them', async () => {
    const page = await openIsland(open);
    await startIsland(page, JSON.stringify(SMALL));
    await stepTo(page, 1);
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
    await page.getByLabel('Where').selectOption('Everywhere');
    await button(page, 'Cull them').click();

    await radio(page, 'Drought').check();
    await field(page, 'Ticks').fill('5');
    await button(page, 'Bring it').click();
    await says(page, 'rain in 5 ticks');
    await expectAccessible(page);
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

  test('each lesson opens in one tap, and is the run of its files', async () => {
    const page = await openIsland(open);
    for (const { title, folder, question, plot, species } of lessons) {
      await button(page, title).click();
      await page.getByText(question).waitFor();
      await stepTo(page, 1);
      expect(await page.getByRole('checkbox', { checked: true }).count()).toBe(plot.length);
      const files = `${EXAMPLES}island/lessons/${folder}`;
      const { stdout } = workspace().run(
        `run --config ${files}/island.yaml --scenario ${files}/scenario.yaml --ticks 1 --digest --json --workers 0` +
          (species ? ` --species ${files}/${species}` : ''),
      );
      expect(await digestOf(page)).toBe(JSON.parse(stdout).digest);
    }
    // The last has species of its own, which a reload, an export and a new island must keep.
    const digest = await digestOf(page);
    await page.reload();
    expect(await commandDigest(page)).toBe(digest);
    await button(page, 'New island').click();
    await pressStart(page);
    await stepTo(page, 1);
    expect(await digestOf(page)).toBe(digest);
  });
});
