import { readFileSync } from 'node:fs';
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
  saved,
  see,
  setDay,
  turns,
  typed,
  undo,
} from './bulls-page.js';
import { secondTab } from './gestures.js';
import { describeSite } from './site.js';

function readSample(version) {
  const file = new URL(`fixtures/bulls-v${version}.json`, import.meta.url);
  const { storage, links } = JSON.parse(readFileSync(file, 'utf8'));
  const texts = Object.entries(storage).map(([key, value]) => [key, JSON.stringify(value)]);
  return { storage: Object.fromEntries(texts), links };
}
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
    await pick(page, 'Dodging host');
    await see(page, '256 codes left');
    expect(await page.getByRole('alert').count()).toBe(0);
    expect(JSON.parse(await saved(page, `${CLASSIC}/guesser`))).toMatchObject({
      version: 2,
      data: { seed: 'sample', opponent: 'expert' },
    });
  });

  test('version 2 of everything opens whole', async () => {
    const { storage, links } = readSample(2);
    const page = await openBulls(open, { storage });
    await see(page, 'Casual');
    expect(await turns(page)).toEqual(['0123 2 cows']);
    await pick(page, 'Guess mine');
    await see(page, 'That level plays from my next guess');
    await follow(page, links.daily);
    await see(page, 'Tuesday 9 March');
    await see(page, 'Cracked in 1 guess');
    await follow(page, links.practice);
    await page.getByRole('heading', { name: 'Practice' }).waitFor();
    await button(page, 'Statistics').click();
    expect(await figure(page, 'Played')).toBe('4');
    expect(await page.getByRole('alert').count()).toBe(0);
  });

  test('a link deals the same game, and asks before it replaces one', async () => {
    const page = await openBulls(open, { hash: sample.links.practice });
    await enter(page, '0123');
    await page.reload();
    await eventually(() => turns(page)).toEqual(['0123 1 bull, 2 cows']);
    await follow(page, sample.links.practice.replace('sample', 'other'));
    await button(page, 'Keep mine').waitFor();
    await page.reload();
    await button(page, 'Keep mine').click();
    await enter(page, '0315');
    await see(page, 'Cracked in 2 guesses');
    expect(await saved(page, `${CLASSIC}/statistics`)).toBeNull();

    await follow(page, sample.links.practice.replace('sample', 'other'));
    await see(page, 'It replaces your finished practice game');
    await button(page, 'Play the linked game').click();
    await see(page, 'This link looks cut short');
    await page.keyboard.type('h12');
    await see(page, '5,040 possible secrets');
    await follow(page, sample.links.practice);
    await button(page, 'Play the linked game').click();
    await eventually(() => typed(page)).toBe('blank blank blank blank');
    await undo(page, 'Open the link');
    await see(page, '5,040 possible secrets');
    expect(await typed(page)).toBe('1 2 blank blank');
  });

  test('a link to an earlier daily puzzle says so, and offers it as practice', async () => {
    const page = await openBulls(open);
    await setDay(page, 11);
    await page.reload();
    await follow(page, '#mode=daily&rules=4-of-10-digits&date=2027-03-10&v=1');
    await see(page, 'This link is to the puzzle of Wednesday 10 March');
    await button(page, 'Play that one as practice').click();
    await page.getByRole('heading', { name: 'Practice' }).waitFor();
    await enter(page, '8240');
    await see(page, 'Cracked in 1 guess');
  });

  test('a damaged link gets a message, as text', async () => {
    const page = await openBulls(open);
    for (const [hash, cause] of [
      ['#v=2&mode=daily', 'It has version 2'],
      ['#v=1&mode=practice&rules=4-of-10-digits', 'cut short'],
      ['#mode=daily&rules=4-of-10-digits&date=2027-02-31&v=1', 'date is damaged'],
      ['#mode=practice&rules=4-of-10-digits&seed=k3x9a0qe&v', 'cut short'],
      ['#v=1&mode=daily&rules=6-of-10-digits-repeats', 'no rules "6-of-10-digits-repeats"'],
      ['#v=1&mode=daily&rules=<img src=x>', 'no rules "<img src=x>"'],
      ['#v=1&mode=dodging&rules=4-of-10-digits&seed=%', 'seed is damaged'],
    ]) {
      await follow(page, hash);
      await page.getByRole('alert').filter({ hasText: cause }).waitFor();
    }
    await see(page, 'Wednesday 10 March');
  });

  test('damaged data is reported, and kept until it is discarded', async () => {
    const damage = (key, from, to) => [key, storage[key].replace(from, to)];
    const damaged = Object.fromEntries([
      damage('kit/bulls/settings', '4-of-10', '9-of-10'),
      damage(`${CLASSIC}/daily`, '"cows":2', '"cows":3'),
      damage(`${CLASSIC}/daily/entry`, '"6"', '"x"'),
      damage(`${CLASSIC}/statistics`, '"version":1', '"version":2'),
      damage(`${CLASSIC}/guesser`, '4567', '4467'),
      [`${CLASSIC}/practice`, storage[`${CLASSIC}/daily`]],
    ]);
    const page = await openBulls(open, { storage: damaged });
    await enter(page, '8240');
    await see(page, 'Cracked in 1 guess');
    await pick(page, 'Practice');
    await pick(page, 'Guess mine');
    const notice = (text) => page.getByRole('alert').filter({ hasText: text });
    for (const cause of [
      '9-of-10',
      'does not fit the secret',
      'half-typed',
      'Version 2',
      'repeats 4',
      'another mode',
    ]) {
      await notice(cause).waitFor();
    }
    for (const [key, text] of Object.entries(damaged)) expect(await saved(page, key)).toBe(text);
    await button(notice('Version 2'), 'Discard it').click();
    expect(JSON.parse(await saved(page, `${CLASSIC}/statistics`)).days).toEqual({
      '2027-03-10': { won: true, guesses: 1, hints: 0 },
    });
  });

  test('a second tab follows a game and says so; neither it nor a link changes the choice', async () => {
    const page = await openBulls(open);
    const other = await secondTab(page);
    await see(other, 'Wednesday 10 March');
    await enter(page, '0123');
    await eventually(() => turns(other)).toEqual(['0123 2 cows']);
    await see(other, 'Another tab changed this game');

    await pick(other, 'Practice');
    await page.reload();
    await see(page, 'Wednesday 10 March');
    const chosen = await saved(page, 'kit/bulls/settings');
    await follow(page, sample.links.daily);
    await button(page, 'Rules: Mastermind').waitFor();
    await page.reload();
    await button(page, 'Rules: Mastermind').waitFor();
    expect(await saved(page, 'kit/bulls/settings')).toBe(chosen);
  });
});
