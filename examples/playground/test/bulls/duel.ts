import { score } from '@kit/bulls-solver';
import { createDuel, formatDuel } from '@kit/bulls-solver/game';
import { expect, test } from 'vitest';
import { button, CLASSIC, enter, openBulls, pick, see } from '../bulls-page.js';
import { stored } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

async function openDuel(open) {
  const sides = [{ secret: '0123' }, { opponent: 'beginner', secret: '9035' }];
  const duel = formatDuel(createDuel({ seed: 'test', maxGuesses: 10, sides }));
  const page = await openBulls(open, { storage: { [`${CLASSIC}/duel`]: duel } });
  await pick(page, 'Duel');
  return page;
}

/** Plays a guess, and gives the opponent's. */
async function round(page, guess) {
  const rounds = await page.locator('.rival').count();
  await page.locator('#entry').focus();
  await enter(page, guess);
  return page.locator('.rival .code').nth(rounds).textContent();
}

describeSite('a duel of Bulls and Cows', (open) => {
  test('the player sets the terms, and wins through a reload', async () => {
    const page = await openDuel(open);
    const secret = page.getByLabel('Your secret');
    await secret.fill('4471');
    await page.locator('#entry').focus();
    await enter(page, '1234');
    await see(page, /^\s*The secret "4471" repeats 4/);
    expect([await secret.inputValue(), await page.locator('.rival').count()]).toEqual(['4471', 0]);
    await secret.fill('4271');
    await page.getByLabel('Opponent').selectOption('expert');

    const guess = await round(page, '');
    const { sides } = JSON.parse((await stored(page, 'bulls/4-of-10-digits/duel'))[0].saved);
    expect(sides[1].opponent).toBe('expert');
    expect(sides[1].game.history).toEqual([{ guess, reply: score('4271', guess) }]);
    await expectAccessible(page);
    await page.reload();
    await page.locator('.rival .code').waitFor();
    await round(page, '9035');
    await see(page, 'You beat Expert in 2 guesses');
    await button(page, 'New game').click();
    expect(await page.getByLabel('Opponent').inputValue()).toBe('expert');
  });

  // The expert opens with 0123, which is the player's secret.
  test.each([
    ['9035', 'A draw: both cracked it in 1 guess'],
    ['1234', 'Expert wins in 1 guess'],
  ])('against a first guess that hits, %s gives “%s”', async (guess, outcome) => {
    const page = await openDuel(open);
    await page.getByLabel('Opponent').selectOption('expert');
    expect(await round(page, guess)).toBe('0123');
    await see(page, outcome);
    await page.getByRole('region', { name: 'Review' }).getByText('Solver takes').waitFor();
  });
});
