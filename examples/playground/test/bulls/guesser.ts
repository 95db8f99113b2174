import { score } from '@kit/bulls-solver';
import { expect, test } from 'vitest';
import { button, CLASSIC, enter, eventually, openBulls, pick, see, turns } from '../bulls-page.js';
import { bringBack, takeBack } from '../gestures.js';
import { describeSite, expectAccessible } from '../site.js';

const question = (page) => page.locator('#question .code').textContent();

async function openGuesser(open, replies) {
  const history = replies.map(([guess, bulls, cows]) => ({ guess, reply: { bulls, cows } }));
  const data = { seed: 'test', history, editing: null, bulls: null, cows: null };
  const round = JSON.stringify({ format: 'kit/bulls-replies', version: 1, data });
  const page = await openBulls(open, {
    storage: replies.length > 0 ? { [`${CLASSIC}/guesser`]: round } : {},
  });
  await pick(page, 'Guess mine');
  return page;
}

describeSite('Bulls and Cows guessing the player’s number', (open) => {
  test('it finds the number, through a reload', async () => {
    const page = await openGuesser(open, []);
    const first = await question(page);
    await page.getByLabel('My level').selectOption('beginner');
    await page.reload();
    expect(await question(page)).toBe(first);
    await page.getByLabel('My level').selectOption('perfect');
    await page.locator('#reply').focus();
    await enter(page, '31');
    await see(page, '3 bulls, 1 cow is impossible');
    await pick(page.getByRole('radiogroup', { name: 'bulls' }), '0');
    await button(page, 'Reply').click();
    await see(page, '1,440 codes left');
    await expectAccessible(page);
    const second = await question(page);
    await page.reload();
    expect(await question(page)).toBe(second);
    await page.getByRole('button', { name: 'Change reply 1' }).click();
    await see(page, 'Changing reply 1');
    const { bulls, cows } = score('0592', first);
    await enter(page, `${bulls}${cows}`);

    let turn = 1;
    for (let bulls = 0; bulls < 4;) {
      await page.locator('#question .number', { hasText: `${++turn}` }).waitFor();
      const reply = score('0592', await question(page));
      await enter(page, `${reply.bulls}${reply.cows}`);
      bulls = reply.bulls;
    }
    expect(turn).toBeLessThanOrEqual(7);
    await see(page, `Got it in ${turn} guesses`);
    await button(page, 'New game').click();
    await see(page, '5,040 codes left');
    await page.locator('#reply:focus').waitFor();
    await takeBack(page, 'New game');
    await see(page, `Got it in ${turn} guesses`);
  });

  // The secret is 0592, so the second reply should be one bull.
  const mistake = [
    ['0123', 1, 1],
    ['4567', 0, 0],
    ['0892', 3, 0],
    ['5092', 2, 2],
    ['0982', 2, 1],
  ];

  test('it points at a mistaken reply, and fixes it', async () => {
    const page = await openGuesser(open, mistake);
    await see(page, 'No code fits those replies');
    await expectAccessible(page);
    await button(page, 'Reply 2: no match → 1 bull').click();
    expect(await question(page)).toBe('0592');
    await page.locator('#reply:focus').waitFor();
  });

  test('a changed reply can be taken back, with the turns that it dropped', async () => {
    const page = await openGuesser(open, mistake);
    await button(page, 'Reply 2: no match → 1 bull').waitFor();
    const before = await turns(page);
    await button(page, 'Reply 2: no match → 1 bull').click();
    await takeBack(page, 'Changed reply 2');
    await eventually(() => turns(page)).toEqual(before);
    await page.getByRole('button', { name: 'Change reply 1' }).click();
    await see(page, 'Changing reply 1');
    await enter(page, '40');
    await see(page, 'Got it in 1 guess');
    await bringBack(page, 'Earlier games', '1 bull, 1 cow; no match');
    await eventually(() => turns(page)).toEqual(before);
  });

  test('it asks for the secret first, and then fixes all that is wrong at once', async () => {
    const page = await openGuesser(open, [
      ['7305', 0, 0],
      ['4819', 0, 0],
    ]);
    await see(page, 'The secret may repeat a symbol: 2222 would fit');
    expect(
      await page
        .locator('.mistake :is(input, button)')
        .evaluateAll((all) => all.map(({ type }) => type)),
    ).toEqual(['text', 'button', 'button', 'button']);
    expect(await page.locator('.suspect').count()).toBe(0);
    await page.getByLabel('tell me your secret').fill('4271');
    await page.getByRole('button', { name: 'Change reply 2, which may be wrong' }).waitFor();
    await page.locator('.mistake button').click();
    await eventually(() => turns(page)).toEqual(['7305 1 cow', '4819 1 bull, 1 cow']);
  });

  test('told the secret, it names every wrong reply, and any reply can be edited', async () => {
    const page = await openGuesser(open, [
      ['0123', 0, 0],
      ['0124', 3, 0],
      ['5678', 0, 0],
      ['5679', 3, 0],
    ]);
    await see(page, 'At least two replies are wrong');
    await page.getByLabel('tell me your secret').fill('<b>1');
    await see(page, 'The secret "<b>1" has an unknown symbol');
    await page.getByLabel('tell me your secret').fill('0129');
    await eventually(() => page.locator('.mistake button span').allTextContents()).toEqual([
      'Reply 1: no match → 3 bulls',
      'Reply 4: 3 bulls → 1 bull',
    ]);
    await page.getByRole('button', { name: 'Change reply 4' }).click();
    await see(page, 'Changing reply 4');
    await enter(page, '10');
    await page.getByRole('button', { name: 'Change reply 1' }).click();
    await see(page, 'Changing reply 1');
    await enter(page, '30');
    expect(await question(page)).toBe('0129');
    expect(await turns(page)).toEqual([
      '0123 3 bulls',
      '0124 3 bulls',
      '5678 no match',
      '5679 1 bull',
    ]);
  });
});
