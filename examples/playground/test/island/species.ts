import { createIsland, readSnapshotNote } from '@kit/island-sim';
import { parseConfig, parseScenario } from '@kit/island-sim/config';
import { expect, test } from 'vitest';
import { LESSONS } from '../../src/island/lessons.js';
import template from '../../src/island/species/template.js?raw';
import { evaluate } from '../fixtures/island-code.js';
import {
  box,
  button,
  commandDigest,
  digestOf,
  downloadOf,
  field,
  fixture,
  isCalled,
  load,
  openIsland,
  pressStart,
  readChart,
  restsAt,
  stepTo,
  typeOver,
} from '../fixtures/island-page.js';
import { bringBack, see } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

const lineOf = (text) => template.split('\n').findIndex((line) => line.includes(text)) + 1;
const inMethod = (code) => template.replace('if (turn.hunters > 0)', `${code}; $&`);

async function run(page, source) {
  await typeOver(page, source);
  await button(page, 'Run').click();
}

describeSite('writing a species on the Island page', (open) => {
  test('Run puts it on the map, in the chart and in the form, and the command repeats it', async () => {
    const page = await openIsland(open);
    await button(page, 'Write a species').click();
    await see(page, 'extends Plant');
    await expectAccessible(page);
    await button(page, 'Run').click();
    await isCalled(page, 'Bamboo, Panda, Tiger');
    await stepTo(page, 2);
    await page.getByRole('radio', { name: 'Panda' }).waitFor();
    await see(page, 'Panda, mean age');
    await page.getByLabel('Species to explain').selectOption('panda');
    await see(page, 'Ticks 1 to 2');
    await page.locator('.accounts').getByText('Too young').waitFor();

    const digest = await digestOf(page);
    await page.reload();
    await restsAt(page, 2);
    expect(await readChart(page, 'End')).toMatch(/Tick 2: .*Panda \d/);
    expect(await commandDigest(page)).toBe(digest);
    await button(page, 'New island').click();
    expect(await field(page, 'Full meal, kg').inputValue()).toBe('15');
  });

  test('errors show at their line, endless loops stop, and what was typed is kept', async () => {
    const page = await openIsland(open, { time: Date.now() });
    async function stop(name) {
      const isOffered = () =>
        page.clock.fastForward(2000).then(() => button(page, name).isVisible());
      await expect.poll(isOffered, { timeout: 30_000, interval: 200 }).toBe(true);
      await button(page, name).click();
    }
    await button(page, 'Write a species').click();
    await run(page, `${template}nothing();`);
    await see(page, `Line ${template.split('\n').length}: nothing is not defined`);
    await run(page, `${template}for (;;);`);
    await stop('Stop');
    await see(page, 'You stopped the code.');

    await run(page, inMethod('turn.fly()'));
    await restsAt(page, 0);
    await button(page, 'Step').click();
    await see(page, new RegExp(`Line ${lineOf('turn.hunters')}: .*turn.fly is not a function`));
    await run(page, inMethod('for (;;)'));
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await button(page, 'Step').click();
    await stop('Stop the code');
    await page.getByRole('dialog').getByText('You stopped the code.').waitFor();

    await page.reload();
    await button(page, 'Write a species').click();
    await bringBack(page, 'Earlier versions', 'nothing()');
    const { name, bytes } = await downloadOf(page, 'Download');
    expect([name, String(bytes)]).toEqual(['bamboo.mjs', `${template}nothing();`]);
  });

  test('code from a file or an import runs only once Run is pressed on it', async () => {
    const saved = fixture('island-checkpoint-3.island');
    const { source } = JSON.parse(readSnapshotNote(saved)).data;
    expect(source).toContain("console.log('The code runs.')");
    const page = await openIsland(open);
    const printed = [];
    page.on('console', (line) => printed.push(line.text()));
    await load(page, 'theirs.island', saved);
    await see(page, 'Run only code that you trust.');
    await page.keyboard.press('Escape');

    const record = { id: 'a', kind: 'island/run', key: 'theirs', time: Date.now() + 1e6 };
    const value = { name: 'Theirs', about: '', tick: 2 };
    const records = [{ ...record, value, bytes: saved.toString('base64') }];
    const file = { format: 'kit/progress', version: 2, data: { records, settings: {} } };
    await page.getByRole('link', { name: 'Export or import' }).click();
    await page.locator('input[type=file]').setInputFiles({
      name: 'progress.json',
      mimeType: 'application/json',
      buffer: Buffer.from(JSON.stringify(file)),
    });
    await see(page, 'Imported');
    await page.evaluate(
      "sessionStorage.clear(), localStorage.clear(), (location.href = 'island/')",
    );
    await button(page, 'Read the code').click();
    await box(page).waitFor();
    expect(printed).toEqual([]);
    await button(page, 'Run').click();
    await isCalled(page, 'Theirs');
    await restsAt(page, 2);
    expect(printed).toContain('The code runs.');
    await button(page, 'Runs').click();
    expect(await page.locator('.runs li').count()).toBe(3);
  });

  test("the command's snapshot asks for its code, and a lesson's run from 1.1 needs none", async () => {
    const page = await openIsland(open);
    const species = Object.values(evaluate(template));
    const island = await createIsland({ config: { width: 2, height: 2 }, species });
    await load(page, 'command.island', await island.snapshot());
    await see(page, 'Put that code here.');
    await run(page, template);
    await restsAt(page, 0);
    expect(await digestOf(page)).toBe(await island.digest());

    await load(page, 'old.island', fixture('island-wolf-sheep-2.island'));
    await isCalled(page, 'Wolf Sheep Predation');
    await stepTo(page, 1);
  });

  test('each lesson is the run of its files, has its answer, and reopens with its lines', async () => {
    const page = await openIsland(open);
    const checked = () => page.getByRole('checkbox', { checked: true }).count();
    for (const { title, question, answer, plot, source, ...files } of LESSONS) {
      await button(page, title).click();
      await see(page, question);
      await stepTo(page, 1);
      expect(await page.locator('.answer').textContent()).toContain(answer);
      expect((await checked()) + (await page.locator('.measure').count())).toBe(plot.length);
      const species = source && Object.values(evaluate(source));
      const config = parseConfig(files.island, { species });
      const scenario = parseScenario(files.scenario, { config, species });
      const island = await createIsland({ config, scenario, species });
      await island.step();
      expect(await digestOf(page)).toBe(await island.digest());
    }
    await button(page, 'Runs').click();
    await button(page, 'Open Wolf Sheep Predation').click();
    await isCalled(page, 'Wolf Sheep Predation');
    expect(await checked()).toBe(3);

    await button(page, 'New island').click();
    await see(page, 'Starts with about 150 animals.');
    await page.getByLabel('Species', { exact: true }).selectOption('species.wolf');
    expect(await field(page, 'Litter size').count()).toBe(0);
    await field(page, 'Start total').fill('10');
    await pressStart(page);
    await page.locator('.transport dd').getByText('110', { exact: true }).waitFor();
  });
});
