import { expect, test } from 'vitest';
import {
  button,
  CLASSIC,
  dailyAfter,
  enter,
  gameAfter,
  openBulls,
  pick,
  see,
  turns,
} from '../bulls-page.js';
import { doubleTap, expectInView, expectStill } from '../gestures.js';
import { describeSite, sideways, smallPhone } from '../site.js';

describeSite('Bulls and Cows on a phone', (open) => {
  test('a double tap acts once', async () => {
    const guesses = ['0123', '4567', '8901', '2345', '6789'];
    const storage = { [`${CLASSIC}/practice`]: gameAfter({ secret: '4271' }, guesses) };
    const viewport = { width: 390, height: 664 };
    const page = await openBulls(open, { ...smallPhone, viewport, storage });
    await pick(page, 'Practice');
    await page.keyboard.type('4271');
    await doubleTap(button(page, 'Enter'));
    await see(page, 'Cracked in 6 guesses');
    expect(await button(page, 'Take back').count()).toBe(0);

    await pick(page, 'Guess mine');
    for (const turn of [1, 2]) {
      await page.locator('#question:has(.code) .number', { hasText: `${turn}` }).waitFor();
      await pick(page.getByRole('radiogroup', { name: 'bulls' }), '0');
      await doubleTap(button(page, 'Reply'));
      expect(await page.locator('.refusal').count()).toBe(0);
    }
    await doubleTap(page.locator('.mistake button').last());
    await page.locator('#question .code').waitFor();
    expect(await turns(page)).toHaveLength(2);
    expect(await page.locator('.refusal').count()).toBe(0);
  });

  test.each([
    ['upright', smallPhone],
    ['on its side', sideways],
  ])('%s, controls stay put, and hints and the result are in view', async (_, phone) => {
    const page = await openBulls(open, { ...phone, storage: dailyAfter(8) });
    await expectInView(page.locator('.pad'));
    await button(page, 'Notes').click();
    await button(page, '0 in the secret').click();
    await expectStill(page.getByRole('grid'), async () => {
      await button(page, 'Check').click();
      await see(page, '0 may still be');
    });
    await expectInView(page.locator('.pad'));

    await expectStill(page.locator('.ask-hint'), async () => {
      await button(page, 'Hint').click();
      await see(page, '360 secrets fit');
    });
    await page.locator('.hint').click();
    await doubleTap(button(page, 'Next hint'));
    await button(page, 'Add to notes').waitFor();
    expect(await page.locator('.hint').count()).toBe(2);
    // The hints take the keypad's room, and none of the guesses'.
    const board = await page.locator('.board').boundingBox();
    await button(page, 'Close the hints').click();
    await button(page, 'Enter').waitFor();
    expect(await page.locator('.board').boundingBox()).toEqual(board);

    await enter(page, '0246', '8240');
    await expectInView(page.locator('.result'));
    const sizes = await page
      .locator('.move[open] .chart')
      .evaluate((chart) =>
        [...chart.querySelectorAll('*')].map((part) =>
          parseFloat(globalThis.getComputedStyle(part).fontSize),
        ),
      );
    expect(Math.min(...sizes)).toBeGreaterThanOrEqual(12);
  });
});
