import { expect, test } from 'vitest';
import {
  button,
  csvTicks,
  downloadOf,
  field,
  isCalled,
  load,
  openIsland,
  playTo,
  radio,
  restsAt,
  runOf,
  says,
  stepTo,
  upTo,
} from '../fixtures/island-page.js';
import { describeSite } from '../site.js';

const small = (more) => runOf({ width: 2, height: 2, ...more });

describeSite("the Island page's stop rules", (open) => {
  test('a saved run keeps its rule, name and history, and the rule carries over', async () => {
    const page = await openIsland(open, await small({ stop: { ticks: 12 } }));
    await stepTo(page, 2);
    await load(page, 'mine.island', (await downloadOf(page, 'Save')).bytes);
    await isCalled(page, 'My island 2');
    await says(page, 'Stops at tick 12.');
    await playTo(page, 12);
    await says(page, 'Stop rule met at tick 12');
    expect(await csvTicks(page)).toEqual(upTo(12));
    await button(page, 'New island').click();
    expect(await field(page, 'Stop at tick').inputValue()).toBe('12');
  });

  test('each of two rules stops the run once, and is named; Why? then advises', async () => {
    const species = { wolf: { burnPercent: 100, attempts: 0 } };
    const page = await openIsland(open, await small({ stop: { ticks: 9, when: 'wolf' }, species }));
    await says(page, 'Stops at tick 9, or when no wolves are left.');
    await page.getByLabel('Species to explain').selectOption('wolf');
    await page.getByText('The accounts start here').waitFor();
    await stepTo(page, 3);
    await says(page, /met at tick 1: no wolves are left\. Stops at tick 9\.$/);
    await playTo(page, 9);
    await says(page, 'Stop rule met at tick 9: the last tick is reached.');
    await stepTo(page, 10);
    await says(page, 'Stop rule met at tick 9');

    await page.locator('.accounts').getByText('Starved').waitFor();
    await page.locator('.advice', { hasText: '“Burn %” of the wolf' }).getByRole('button').click();
    expect(Number(await field(page, 'Burn %').inputValue())).toBeLessThan(100);
  });

  test('a cull meets a rule too, and the end of all life is told', async () => {
    const plants = { herb: { enabled: false } };
    const page = await openIsland(open, await small({ stop: { when: 'fox' }, plants }));
    await radio(page, 'Cull').check();
    await page.getByRole('combobox', { name: /^Species(?! to)/ }).selectOption('fox');
    await field(page, 'Percent').fill('100');
    await button(page, 'Cull them').click();
    await says(page, 'Stop rule met at tick 0: no foxes are left.');
    await restsAt(page, 0);
    await radio(page, 'Max').check();
    await button(page, 'Play').click();
    await says(page, /met at tick \d+: no animal is left/);
    await page
      .getByText(/No animal is left.*Died out: fox at tick 0, .*wolf at tick \d+/)
      .waitFor();
    await button(page, 'Play').waitFor();
  });
});
