import { createIsland, restoreIsland } from '@kit/island-sim';
import { expect, test } from 'vitest';
import {
  button,
  downloadOf,
  field,
  load,
  openIsland,
  passes,
  pressStart,
  radio,
  restsAt,
  startIsland,
} from './fixtures/island-page.js';
import { takeBack } from './gestures.js';
import { describeSite, expectAccessible } from './site.js';

const tells = (page, text) =>
  page.getByRole('dialog').getByRole('status').getByText(text).waitFor();
const configOf = async (page) =>
  (await restoreIsland((await downloadOf(page, 'Save')).bytes)).config;
const focused = (page) => page.locator(':focus');

describeSite("the Island page's settings", (open) => {
  test('the form has stop rules, diets and the total, and Space then plays', async () => {
    const page = await openIsland(open);
    await startIsland(page, '{ width: 2, height: 2, species: { wolf: { startTotal: 40 } } }');
    await button(page, 'New island').click();
    expect(await field(page, 'Start, in all').inputValue()).toBe('40');
    await field(page, 'Start, per cell').fill('0');
    await field(page, 'Stop at tick').fill('70');
    await page.getByLabel('Stop when').selectOption('No mice are left');
    await page.getByText('Who eats whom').click();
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
    for (const [width, message] of [
      ['9000', "36,000 cells. This page's limit is 20,000"],
      ['90000', "too large. This page's limit is 20,000"],
      ['wide', "“Width” must be a whole number from 1 up. This page's limit is 20,000"],
    ]) {
      await field(page, 'Width').fill(width);
      await tells(page, message);
    }
    await radio(page, 'YAML').click();
    expect(await radio(page, 'Form').isChecked()).toBe(true);
    await expectAccessible(page);
    await button(page, 'Reset').click();

    await field(page, 'Litter size').fill('-1');
    await page.getByRole('combobox', { name: 'Species' }).selectOption('fox');
    await tells(page, '“Litter size” for wolves must be');
    await button(page, 'Show me').click();
    expect(await page.locator('input:focus').inputValue()).toBe('-1');
    await focused(page).fill('2');

    await field(page, 'Forest %').fill('200');
    await field(page, 'Generate terrain').uncheck();
    await field(page, 'Forest %').fill('20');
    await tells(page, '“Forest %” does nothing while “Generate terrain” is off.');

    await radio(page, 'YAML').check();
    await page.locator('textarea').fill('species:\n  wolf:\n    sped: 4');
    await tells(page, /Line 3: species\.wolf\.sped .*"speed"/);
    expect(await page.locator('.yaml mark').textContent()).toBe('3\n');
    await page.keyboard.press('Escape');
    await restsAt(page, 3);
  });

  test('what was typed outlasts the form, a preset and another island', async () => {
    const page = await openIsland(open);
    await button(page, 'New island').click();
    for (const [typed, edited] of [
      ['# Why\nwidth: 5 # narrow\n', /^# Why\nwidth: 9 # narrow\n$/],
      ['{ "Width": 5 } // narrow', /^# narrow\n[^]*\nwidth: 9\n/],
    ]) {
      await radio(page, 'YAML').check();
      await page.locator('textarea').fill(typed);
      await radio(page, 'Form').check();
      await field(page, 'Width').fill('9');
      await page.getByRole('radio', { name: /^Pocket/ }).check();
      expect(await field(page, 'Width').inputValue()).toBe('20');
      await takeBack(page, 'Pocket');
      await radio(page, 'YAML').check();
      expect(await page.locator('textarea').inputValue()).toMatch(edited);
    }
    await radio(page, 'Form').check();
    await page.keyboard.press('Escape');

    const other = await createIsland({ seed: 'loaded', config: { width: 3, height: 2 } });
    await load(page, 'other.island', await other.snapshot());
    await page.getByText('seed loaded').waitFor();
    await button(page, 'New island').click();
    expect(await field(page, 'Width').inputValue()).toBe('3');
    await page.getByText('Bring back the settings').click();
    expect(await field(page, 'Width').inputValue()).toBe('9');
  });
});
