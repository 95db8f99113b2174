import { score } from '@kit/bulls-solver';
import { dailySecret } from '@kit/bulls-solver/game';
import { expect, test } from 'vitest';
import {
  button,
  CLASSIC,
  dailyAfter,
  enter,
  eventually,
  figure,
  gameAfter,
  openBulls,
  pick,
  SECRETS,
  see,
  turns,
  typed,
} from '../bulls-page.js';
import { breakWorkers, takeBack } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

describeSite('playing Bulls and Cows', (open) => {
  test('the daily puzzle is won, reviewed, shared and counted', async () => {
    const page = await openBulls(open, { permissions: ['clipboard-read', 'clipboard-write'] });
    await see(page, 'Wednesday 10 March');
    await enter(page, '0123', '1032', SECRETS[0]);
    await page.locator('h3:focus', { hasText: 'Cracked in 3 guesses' }).waitFor();
    expect(await turns(page)).toEqual(['0123 2 cows', '1032 2 cows', '8240 4 bulls']);

    const [opening, reshuffle] = [0, 1].map((move) => page.locator('.move').nth(move));
    expect(await opening.locator('summary').textContent()).toMatch(
      /1,260 left.*skill 100.*luck 41/,
    );
    expect(await reshuffle.innerText()).toMatch(/was better by[^]*Best move/);
    await opening.locator('summary').click();
    await opening
      .getByRole('img', { name: 'no match: 360; 1 cow: 1,440; 2 cows: 1,260' })
      .waitFor();
    await expectAccessible(page);

    await button(page, 'Share').click();
    await see(page, 'Copied');
    expect((await page.evaluate('navigator.clipboard.readText()')).split('\n')).toEqual([
      'Bulls and Cows · 2027-03-10 · Classic',
      'Cracked in 3 guesses',
      '⭕⭕➖➖',
      '⭕⭕➖➖',
      '🟠🟠🟠🟠',
      `${page.url()}#mode=daily&rules=4-of-10-digits&date=2027-03-10&v=1`,
    ]);

    await page.reload();
    expect([await figure(page, 'Streak'), await figure(page, 'Next puzzle')]).toEqual([
      '1',
      '12:00:00',
    ]);
    await button(page, 'Statistics').click();
    await see(page, '1 win, with today');
    await expectAccessible(page);
  });

  test('hints and the review know how many guesses are left', async () => {
    const page = await openBulls(open, { storage: dailyAfter(8) });
    await page.keyboard.press('h');
    // Of 360 candidates, two guesses can find one for each of the 11 replies to the first.
    await see(
      page,
      'You have 2 guesses left: with the best play, the chance to finish in time is 3%',
    );
    await enter(page, '0135', '5173');
    await see(page, 'Out of guesses');
    expect(await page.locator('.move').nth(8).textContent()).toContain(
      'a better chance to finish in time: 11 of the 360',
    );
  });

  test('hints and remarks give true reasons, and name their guesses', async () => {
    const storage = { [`${CLASSIC}/practice`]: gameAfter({ secret: '1489' }, ['0123', '4567']) };
    const page = await openBulls(open, { storage });
    await pick(page, 'Practice');
    await page.keyboard.press('h');
    await see(page, '216 secrets fit');
    await page.keyboard.type('hhhh');
    await see(page, 'It cannot win, but leads to the fewest guesses in all: 3.69 on average.');
    await enter(page, '1498', '0149', '1948', '1489');
    expect(await page.locator('.move').nth(1).textContent()).toContain(
      '1456 was better by 0.09 guesses on average. 4567 could not be the secret: 0123 in turn 1 would then have scored “no match”, not “1 cow”.',
    );
    expect(await page.locator('.move').first().textContent()).toContain('Unlucky: 1,440 left');
    expect(await page.locator('.move').nth(4).textContent()).toContain(
      'one chance in 2, and missed',
    );
  });

  test('erased notes and a finished game can be taken back, and a game counts once', async () => {
    const storage = { [`${CLASSIC}/practice`]: gameAfter({ secret: '4271' }, []) };
    const page = await openBulls(open, { storage });
    await pick(page, 'Practice');
    await button(page, '5 in the secret').click();
    await button(page, 'Erase all').click();
    await page.locator('#entry').focus();
    await enter(page, '0123');
    await takeBack(page, 'Erased your notes');
    await button(page, '5 in the secret: crossed out').waitFor();
    await page.locator('#entry').focus();
    await enter(page, '4271');
    await button(page, 'New game').click();
    await page.locator('#entry:focus').waitFor();
    await takeBack(page, 'New game');
    await see(page, 'Cracked in 2 guesses');
    await button(page, 'Statistics').click();
    expect([await figure(page, 'Played'), await figure(page, 'Average')]).toEqual(['1', '2.0']);
  });

  test('when the worker does not load, every wait ends and no hint is counted', async () => {
    const page = await openBulls(open);
    await breakWorkers(page);
    await page.reload();
    await button(page, 'Hint').click();
    await see(page, 'A background worker failed');
    await see(page.getByRole('log'), 'No answer came');
    await page.locator('#entry').focus();
    await enter(page, SECRETS[0]);
    await page.getByRole('heading', { name: 'Cracked in 1 guess', exact: true }).waitFor();
    await see(page.getByRole('region', { name: 'Review' }), 'No answer came');
    await pick(page, 'Guess mine');
    await see(page.locator('#question'), 'No answer came');
  });

  test('a bad guess is refused with its reason, and costs no turn', async () => {
    const page = await openBulls(open);
    for (const [keys, reason] of [
      ['55', '5 is in this guess already'],
      ['12\n', 'needs 2 more digits'],
      ['x', 'There is no “x” here'],
      ['12345', 'The row is full'],
      ['0123\n0123\n', 'You tried that in guess 1'],
    ]) {
      await page.keyboard.press('Escape');
      await page.keyboard.type(keys);
      await see(page, reason);
    }
    for (const key of ['ArrowLeft', 'ArrowLeft', '9', 'Backspace']) await page.keyboard.press(key);
    await eventually(() => typed(page)).toBe('0 1 9 blank');
    expect(await turns(page)).toEqual(['0123 2 cows']);
  });

  test('notes and hints work from the keyboard, and outlast a reload', async () => {
    const page = await openBulls(open);
    await enter(page, '1357');
    await page.keyboard.press('Shift+Digit1');
    await button(page, '0 in the secret').focus();
    for (const key of [
      'Enter',
      'Tab',
      'ArrowRight',
      'Shift+Tab',
      'ArrowRight',
      'ArrowDown',
      'Space',
    ]) {
      await page.keyboard.press(key);
    }
    await button(page, '1 in place 1: pinned').waitFor();
    await button(page, 'Check').press('Enter');
    await see(page, 'The replies prove 0 of your 2 notes');
    expect(await page.locator('[data-verdict=wrong]').getAttribute('aria-label')).toBe(
      '1 in place 1: pinned',
    );
    expect(await page.locator('[data-verdict=unproven]').getAttribute('aria-label')).toBe(
      '0 in the secret: crossed out',
    );

    await see(page, '0 may still be in the secret: the chance is 67%');

    await page.keyboard.press('h');
    await see(page, '360 secrets fit the replies. You have 9 guesses left, which is enough');
    expect(await page.locator('.hint').count()).toBe(1);
    await page.keyboard.type('hhhhhh42');
    await button(page, 'Add to notes').waitFor();
    await expectAccessible(page);
    await button(page, 'Add to notes').press('Enter');

    await page.reload();
    await button(page, '7 in the secret: crossed out').waitFor();
    expect(await typed(page)).toBe('4 2 blank blank');
    await button(page, 'Fill it in').press('Enter');
    await enter(page, '', SECRETS[0]);
    await see(page, 'Cracked in 3 guesses, with 5 hints');
  });

  test('on a phone, Mastermind is played by touch with the last guesses in view', async () => {
    const viewport = { width: 375, height: 667 };
    const page = await openBulls(open, { viewport, hasTouch: true, colorScheme: 'dark' });
    await button(page, 'Rules: Classic').click();
    await pick(page, 'Mastermind');
    await button(page, 'Play').click();
    await pick(page, 'Dodging');
    await see(page, '1,296 codes left');
    for (const key of ['red', 'red', 'red', 'blue', 'Erase', 'red', 'Enter']) {
      await button(page, key).tap();
    }
    await see(page, '625 codes left');
    await enter(page, 'yyyy', 'gggg', '4444', 'rygb', 'ygbr', 'gbry', 'bryg');
    await see(page, 'Guess 9');
    expect((await turns(page)).map((turn) => turn.slice(0, 4)).join(' ')).toBe(
      'RRRR YYYY GGGG BBBB RYGB YGBR GBRY BRYG',
    );

    const box = (selector) => page.locator(selector).boundingBox();
    const bottom = ({ y, height }) => y + height;
    await eventually(async () => bottom(await box('#entry'))).toBeLessThan(
      (await box('.keypad')).y,
    );
    expect((await box('li.turn >> nth=-3')).y).toBeGreaterThan((await box('.board')).y);
    expect(bottom(await box('.tools'))).toBeLessThan(viewport.height);

    await button(page, 'Notes').click();
    await button(page, 'red in the secret').click();
    await button(page, 'red in the secret: crossed out').waitFor();
    await expectAccessible(page);
  });

  test('the largest rules can be played and reviewed, and larger ones are refused', async () => {
    const page = await openBulls(open);
    await pick(page, 'Practice');
    await button(page, 'Rules: Classic').click();
    await page.getByText('Make your own').click();
    await pick(page.getByRole('radiogroup', { name: 'Length' }), '6');
    await page.getByLabel('Repeats allowed', { exact: true }).check();
    await see(page, '1,000,000 codes. This page goes up to 300,000.');
    expect(await button(page, 'Play').isDisabled()).toBe(true);
    await expectAccessible(page);
    await pick(page.getByRole('radiogroup', { name: 'How many' }), '8');
    await see(page, '262,144 codes');
    await button(page, 'Play').click();
    await pick(page, 'Dodging');
    await enter(page, '001122');
    await see(page, '42,630 codes left');
    await button(page, 'Give up').click();
    await button(page.getByRole('dialog'), 'Give up').click();
    await see(page, 'One code that fits is');
    await see(page, 'How 262,144 candidates would reply');
    await button(page, 'New game').click();
    await see(page, '262,144 codes left');
  });

  test('marks for each place are shown by shape and in words, and the page guesses by them', async () => {
    const page = await openBulls(open);
    await button(page, 'Rules: Classic').click();
    await pick(page, 'Marked');
    await button(page, 'Play').click();
    const secret = dailySecret('2027-03-10', { length: 5 });
    const rules = { length: 5, feedback: 'places' };
    const names = { g: 'bull', y: 'cow', '-': 'miss' };
    const guess = secret.slice(0, 2) + secret[4] + secret[2] + secret[3];
    const marks = [...score(secret, guess, rules).places].map(
      (mark, i) => `${guess[i]} ${names[mark]}`,
    );
    await enter(page, guess, secret);
    await page.getByRole('img', { name: marks.join(', ') }).waitFor();
    await see(page, 'Solver takes');

    await pick(page, 'Guess mine');
    await page.locator('#question .code').waitFor();
    for (const name of ['miss', 'cow']) await button(page, `Place 2: ${name}`).click();
    await button(page, 'Place 2: bull').waitFor();
    await page.locator('#reply').focus();
    await enter(page, '22222');
    await see(page, 'Got it in 1 guess');
  });

  test('the help is accessible, and keeps keys from the game', async () => {
    const page = await openBulls(open);
    await button(page, 'How to play').press('Enter');
    await see(page, '1 bull, 2 cows');
    await page.keyboard.type('12');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    await page.keyboard.type('3');
    await eventually(() => typed(page)).toBe('3 blank blank blank');
  });
});
