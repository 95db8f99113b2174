import { createIsland, restoreIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import {
  box,
  button,
  downloadOf,
  field,
  load,
  openIsland,
  passes,
  pressStart,
  radio,
  restsAt,
  runOf,
  typeOver,
} from '../fixtures/island-page.js';
import { bringBack, takeBack } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

const tells = (page, text) =>
  page.getByRole('dialog').getByRole('status').getByText(text).waitFor();
const configOf = async (page) =>
  (await restoreIsland((await downloadOf(page, 'Save')).bytes)).config;
const focused = (page) => page.locator(':focus');

describeSite("the Island page's settings", (open) => {
  test('the form has stop rules, diets and the total, and Space then plays', async () => {
    const species = { wolf: { startTotal: 40 } };
    const page = await openIsland(open, await runOf({ width: 2, height: 2, species }));
    await button(page, 'New island').click();
    expect(await field(page, 'Start total').inputValue()).toBe('40');
    await field(page, 'Start per cell').fill('0');
    await field(page, 'Stop at tick').fill('70');
    await page.getByLabel('Stop when').selectOption('No mice are left');
    await page.getByRole('combobox', { name: 'Species', exact: true }).selectOption('species.fox');
    await page.getByText('as a chance in percent').click();
    await field(page, 'Fox eats goat').fill('5');
    await field(page, 'Fox eats mouse').fill('');
    await pressStart(page);
    await page.locator('.play:focus').waitFor();
    await page.keyboard.press('Space');
    await passes(page, 0);
    await page.getByText('14 of 14').waitFor();
    expect(await configOf(page)).toMatchObject({
      stop: { ticks: 70, when: 'mouse' },
      species: { wolf: { startTotal: null }, fox: { eatsPercent: { goat: 5, mouse: 0 } } },
    });
  });

  test("a fault is named as in the form, with the page's limits, and can be reached", async () => {
    const page = await openIsland(open);
    await button(page, 'New island').click();
    await field(page, 'Width').fill('wide');
    await tells(page, '“Width” must be a whole number');
    await radio(page, 'YAML').click();
    expect(await radio(page, 'Form').isChecked()).toBe(true);
    await expectAccessible(page);
    await button(page, 'Reset').click();

    await field(page, 'Litter size').fill('-1');
    await page.getByRole('combobox', { name: 'Species', exact: true }).selectOption('species.fox');
    await tells(page, '“Litter size” of the wolf must be');
    await button(page, 'Show me').click();
    expect(await page.locator('input:focus').inputValue()).toBe('-1');
    await focused(page).fill('2');

    await radio(page, 'YAML').check();
    await typeOver(page, 'species:\n  wolf:\n    sped: 4');
    await tells(page, /Line 3: species\.wolf\.sped .*"speed"/);
    expect(await page.locator('.cm-lintRange').allTextContents()).toEqual(['    sped: 4']);
    await page.keyboard.press('Escape');
    await restsAt(page, 3);
  });

  test('what was typed outlasts the form, a preset and another island', async () => {
    const page = await openIsland(open);
    await button(page, 'New island').click();
    await radio(page, 'YAML').check();
    await typeOver(page, 'width: 5 # narrow');
    await radio(page, 'Form').check();
    await field(page, 'Width').fill('9');
    await page.getByRole('radio', { name: /^Pocket/ }).check();
    expect(await field(page, 'Width').inputValue()).toBe('20');
    await takeBack(page, 'Pocket');
    await radio(page, 'YAML').check();
    expect(await box(page).textContent()).toBe('width: 9 # narrow');
    await radio(page, 'Form').check();
    await page.keyboard.press('Escape');

    const other = await createIsland({ seed: 'loaded', config: { width: 3, height: 2 } });
    await load(page, 'other.island', await other.snapshot());
    await page.getByText('seed loaded').waitFor();
    await button(page, 'New island').click();
    expect(await field(page, 'Width').inputValue()).toBe('3');
    await bringBack(page, 'Earlier versions', 'width: 9');
    expect(await field(page, 'Width').inputValue()).toBe('9');
  });
});
