import { expect, test } from 'vitest';
import {
  button,
  CLASSIC,
  enter,
  eventually,
  figure,
  follow,
  openBulls,
  pick,
  readSample,
  see,
  setDay,
  turns,
  typed,
} from '../bulls-page.js';
import { bringBack, secondTab, stored, takeBack } from '../gestures.js';
import { describeSite } from '../site.js';

const sample = readSample(1);
const { storage } = sample;

describeSite('what Bulls and Cows stores and links to', (open) => {
  test('version 1 of everything opens whole', async () => {
    const page = await openBulls(open, { storage });
    expect([await turns(page), await typed(page)]).toEqual([['0123 2 cows'], '4 blank 6 blank']);
    await button(page, '7 in place 2: pinned').waitFor();
    await see(page, '1,260 secrets fit');
    await button(page, 'Statistics').click();
    const figures = ['Played', 'Won', 'Average', 'Streak'].map((name) => figure(page, name));
    expect(await Promise.all(figures)).toEqual(['3', '67%', '6.0', '2']);
    await button(page, 'Close').click();

    await pick(page, 'Guess mine');
    await see(page, 'Changing reply 2');
    expect(await turns(page)).toEqual(['0123 no match', '4567 1 bull, 1 cow']);
    expect(await page.getByLabel('My level').inputValue()).toBe('expert');

    await follow(page, sample.links.daily);
    await button(page, 'Rules: Mastermind').waitFor();
    await see(page, 'This link has no date');
    await pick(page, 'Dodging');
    await see(page, '256 codes left');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(Object.keys(await page.evaluate('({ ...localStorage })'))).toEqual([
      'kit/bulls/settings',
    ]);
  });

  test('version 2 of everything opens whole', async () => {
    const { storage, links } = readSample(2);
    const page = await openBulls(open, { storage });
    await see(page, 'Casual');
    expect(await turns(page)).toEqual(['0123 2 cows']);
    await pick(page, 'Guess mine');
    await see(page, 'That level plays from my next guess');
    await follow(page, links.daily);
    await bringBack(page, 'Earlier games', 'Tuesday 9 March');
    await see(page, 'Cracked in 1 guess');
    await follow(page, links.practice);
    await page.getByRole('heading', { name: 'Practice' }).waitFor();
    await button(page, 'Statistics').click();
    expect(await figure(page, 'Played')).toBe('4');
    expect(await page.getByText('Could not').count()).toBe(0);
  });

  test('a link deals the same game, and its notice takes that back', async () => {
    const page = await openBulls(open, { hash: sample.links.practice });
    await enter(page, '0123');
    await page.reload();
    await eventually(() => turns(page)).toEqual(['0123 1 bull, 2 cows']);
    await follow(page, sample.links.practice.replace('sample', 'other'));
    await see(page, 'This link looks cut short');
    await takeBack(page, 'The linked game');
    await eventually(() => turns(page)).toEqual(['0123 1 bull, 2 cows']);
    await follow(page, '#v=1&mode=daily&rules=<img src=x>');
    await see(page, 'no rules "<img src=x>"');
  });

  test('a link to an earlier daily puzzle says so, and offers it as practice', async () => {
    const page = await openBulls(open);
    await enter(page, '0123');
    await setDay(page, 11);
    await button(page, 'Play today’s').click();
    await see(page, 'You left the puzzle of Wednesday 10 March');
    await follow(page, '#mode=daily&rules=4-of-10-digits&date=2027-03-10&v=1');
    await see(page, 'This link is to the puzzle of Wednesday 10 March');
    await button(page, 'Play that one as practice').click();
    await page.getByRole('heading', { name: 'Practice' }).waitFor();
    await enter(page, '8240');
    await see(page, 'Cracked in 1 guess');
  });

  test('damaged data is reported, and kept until it is discarded', async () => {
    const page = await openBulls(open, { storage: { [`${CLASSIC}/daily`]: '{"form' } });
    await enter(page, '8240');
    await page.reload();
    await see(page, 'Could not read your saved bulls 4 of 10 digits daily');
    await button(page, 'Discard it').press('Enter');
    // The focus stays near a control that goes.
    await page.locator('.notices:focus').waitFor({ state: 'attached' });
    expect(await stored(page, 'unreadable')).toEqual([]);
    await see(page, 'Cracked in 1 guess');
  });

  test('a second tab follows a game, keeps its own mode, and Give up spares its new puzzle', async () => {
    const page = await openBulls(open);
    const other = await secondTab(page);
    await see(other, 'Wednesday 10 March');
    await enter(page, '0123');
    await eventually(() => turns(other)).toEqual(['0123 2 cows']);
    await button(page, 'Give up').click();
    await setDay(page, 11);
    await button(other, 'Play today’s').click();
    await pick(other, 'Practice');
    await see(page, 'Thursday 11 March');
    await button(page.getByRole('dialog'), 'Give up').click();
    await page.reload();
    await see(page, 'Thursday 11 March');
    await see(page, 'Guess 1/10');
  });
});
