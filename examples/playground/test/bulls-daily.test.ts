import { expect, test } from 'vitest';
import {
  button,
  CLASSIC,
  dailyAfter,
  enter,
  figure,
  openBulls,
  saved,
  SECRETS,
  see,
  setDay,
} from './bulls-page.js';
import { secondTab } from './gestures.js';
import { describeSite } from './site.js';

const days = async (page) => JSON.parse(await saved(page, `${CLASSIC}/statistics`)).days;

describeSite('the daily puzzle, as the date changes', (open) => {
  test('midnight takes neither the puzzle nor the streak, nor a late result', async () => {
    const page = await openBulls(open);
    await enter(page, SECRETS[0]);
    await setDay(page, 11);
    await see(page, 'A new puzzle is out');
    await see(page, 'Cracked in 1 guess');
    await button(page, 'Play today’s').click();
    await page.locator('#entry:focus').waitFor();
    await enter(page, '0123');

    await setDay(page, 12);
    await button(page, 'Play today’s').click();
    await button(page, 'Finish it first').click();
    await page.getByRole('img', { name: 'Streak: 1 day' }).waitFor();
    await page.locator('#entry').focus();
    await enter(page, SECRETS[1]);
    await page.reload();
    await see(page, 'Cracked in 2 guesses');
    await button(page, 'Share').waitFor();
    await button(page, 'Play today’s').click();
    await see(page, 'Friday 12 March');
    await page.getByRole('img', { name: 'Streak: 2 days' }).waitFor();
  });

  test('a visit on the next day opens its puzzle, and a clock set back shows a win as won', async () => {
    const page = await openBulls(open);
    const visitOn = async (day) => {
      const tab = page.url();
      await page.goto('about:blank');
      await setDay(page, day);
      await page.goto(tab);
    };
    await enter(page, SECRETS[0]);
    await visitOn(11);
    await see(page, 'Thursday 11 March');
    await enter(page, '0123', SECRETS[1]);
    await visitOn(10);
    await see(page, 'You won this one in 1 guess');
    expect(await figure(page, 'Streak')).toBe('2');
    await visitOn(11);
    await see(page, 'Cracked in 2 guesses');
  });

  test('a puzzle that is left for a later one is played and lost', async () => {
    const page = await openBulls(open, { storage: dailyAfter(9) });
    await setDay(page, 12);
    await button(page, 'Play today’s').click();
    await button(page, 'Leave it').click();
    await see(page, 'Friday 12 March');
    expect(await days(page)).toEqual({ '2027-03-10': { won: false, guesses: 9, hints: 0 } });
  });

  test('Give up ends the puzzle that it asked about, and no other', async () => {
    const page = await openBulls(open);
    const confirm = () => button(page.getByRole('dialog'), 'Give up').click();
    await button(page, 'Give up').click();
    await setDay(page, 11);
    await see(page, 'A new puzzle is out');
    await confirm();
    await page.getByRole('img', { name: '8 2 4 0' }).waitFor();

    await button(page, 'Play today’s').click();
    await button(page, 'Give up').click();
    await setDay(page, 12);
    await secondTab(page);
    await see(page, 'Friday 12 March');
    await confirm();
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(Object.keys(await days(page))).toEqual(['2027-03-10']);
  });
});
