import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath } from '../../playground/test/chromium.js';
import { startSite } from '../../playground/test/site.js';

describe.skipIf(!chromiumPath)('the apple picker', () => {
  let site;
  beforeAll(async () => {
    site = await startSite(join(import.meta.dirname, '../dist'));
  });
  afterEach(() => expect(site.problems).toEqual([]));
  afterAll(() => site?.stop());

  async function open(program) {
    const page = await site.open('');
    await page.getByLabel('Program').fill(program);
    return {
      page,
      press: (name) => page.getByRole('button', { name }).click(),
      textOf: (selector) =>
        expect.poll(() => page.locator(selector).allTextContents(), { timeout: 30_000 }),
    };
  }

  test('is stepped through a call, stops at a breakpoint set in mid-run, and is won', async () => {
    const { page, press, textOf } = await open('a(T):psa(T-1) # a side\nb:a(4)rb\nb');
    await textOf('.h-comment').toEqual(['# a side']);
    for (let step = 0; step < 3; step++) await press('Step');
    await textOf('.h-running').toEqual(['p']);
    await textOf('#pending').toEqual(['To do: sa(3)rb']);
    await textOf('#status').toEqual(['Apples left: 13. Bytes: 13. ']);

    const lineNumber = page.locator('.cm-lineNumbers').getByText('2', { exact: true });
    await lineNumber.click();
    await press('Run');
    await textOf('#status').toEqual(['Apples left: 10. Bytes: 13. At a breakpoint.']);
    await lineNumber.click();
    await press('Run');
    await textOf('#status').toEqual(['All picked, in 13 bytes!']);
  });

  test('keeps its program over a reload, and a double click on Run runs it', async () => {
    const { page, textOf } = await open('a:pspspspsra\na');
    await page.reload();
    await textOf('.cm-line').toEqual(['a:pspspspsra', 'a']);
    await page.getByRole('button', { name: 'Run' }).dblclick();
    await textOf('#status').toEqual(['All picked, in 12 bytes!']);
  });

  test('underlines a mistake with its advice, and completes a call', async () => {
    const { page, textOf } = await open('a(T):pa(T-1)\nspq');
    await textOf('.cm-lintRange-error').toEqual(['q']);
    await page.locator('.cm-lintRange-error').hover();
    await textOf('.cm-diagnostic').toEqual(['There is no procedure q. Define it, as in q:sp']);

    await page.keyboard.press('Backspace');
    await page.keyboard.press('Control+Space');
    await page.getByRole('option', { name: 'a(T)' }).click();
    await page.keyboard.type('3');
    await textOf('.cm-line').toEqual(['a(T):pa(T-1)', 'spa(3)']);
    await textOf('.cm-lintRange-error').toEqual([]);
  });
});
