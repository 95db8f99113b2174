import { expect, test } from 'vitest';
import { button, editor, eventually, on, position, program, see, write } from '../herbert-page.js';
import { describeSite, expectAccessible, phone } from '../site.js';

const ELEVEN = 'a(X):XsXa(ssrX)\na()';

describeSite('playing Herbert', (open) => {
  test('the challenge level is solved, watched and remembered', async () => {
    const page = await open('herbert/');
    await button(page, 'Levels').click();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'The Challenge' }).click();
    await write(page, ELEVEN, 'Solved in 11 bytes 5,596 steps');
    await see(page, '11 / 13 bytes');
    expect(await page.locator('.cm-line .h-parameter').count()).toBe(4);
    await page.getByLabel('Speed', { exact: true }).press('End');
    await button(page, 'Run').click();
    await see(page, 'Level cleared');
    await page.getByRole('img', { name: 'with 0 white pads left' }).waitFor();
    await button(page, 'Hint').click();
    await expectAccessible(page);

    await write(page, 'ss', 'Presses 2 of 138 pads');
    await page.reload();
    await see(page, 'Best 11 bytes');
    expect(await program(page)).toBe('ss');
    await button(page, 'Load my best').click();
    expect(await program(page)).toBe(ELEVEN);
    await editor(page).press('Control+z');
    await eventually(() => program(page)).toBe('ss');
  });

  test('a newcomer reads the guide and wins by keyboard alone', async () => {
    const page = await open('herbert/');
    await button(page, 'Guide').press('Enter');
    await see(page, 'Code as an argument');
    await expectAccessible(page);
    await page.keyboard.press('Escape');
    for (let tabs = 0; tabs < 15 && !(await page.locator('.cm-content:focus').count()); tabs++) {
      await page.keyboard.press('Tab');
    }
    await page.keyboard.type('ssss');
    await page.keyboard.press('Control+Enter');
    await see(page, 'Level cleared');
    expect(await program(page)).toBe('ssss');
    for (const key of [...Array(3).fill('Tab'), 'Enter']) await page.keyboard.press(key);
    await page.getByRole('heading', { name: 'The Corner' }).waitFor();
  });

  test('a phone has a keypad, and a hint leads to a solution', async () => {
    const page = await open('herbert/', { viewport: phone, hasTouch: true, ...on('long-road') });
    for (const key of ['a', ':', 's', 'r', 'Backspace', 'a', 'New line', 'a']) {
      await button(page, key).tap();
    }
    await see(page, 'Solved in 4 bytes');
    await button(page, 'Next level').click();
    for (const name of ['Hint', 'Show a solution', 'Put it in the editor']) {
      await button(page, name).click();
    }
    await see(page, 'Solved in 7 bytes');
  });

  test('problems come with their place and mend, and follow the rules', async () => {
    const page = await open('herbert/');
    await write(page, 'a:s\nab', 'Not ready');
    const problem = page.getByRole('list', { name: 'Problems' }).getByRole('button');
    expect(await problem.textContent()).toMatch(/^error: Line 2: .+ .+/);
    expect(await problem.locator('.muted').textContent()).toContain('b');
    expect(await page.locator('.cm-lintRange-error').textContent()).toBe('b');
    await problem.click();
    await page.keyboard.type('s sss');
    await see(page, 'Solved in 7 bytes, over the limit');
    await see(page, '7 / 4 bytes, 3 over');
    await page.getByRole('radio', { name: 'HOJ' }).check();
    await see(page, 'Not ready');
    await editor(page).focus();
    await page.keyboard.insertText('s'.repeat(20_000));
    await see(page, 'at most 20,000 characters');
    await eventually(() => program(page)).toBe('a:s\nas sss');
  });

  test('a huge, broken text gets only so many marks', async () => {
    const page = await open('herbert/');
    await write(page, `a:s\n${'q%'.repeat(3000)}`, 'Not ready');
    expect(await page.locator('.cm-line span').count()).toBeLessThan(1200);
    await write(page, 'ssss', 'Solved');
  });

  test('a gray pad fails a strict run, and classic rules are offered', async () => {
    const page = await open('herbert/', on('detour'));
    await write(page, 'ssss', 'Hits a gray pad');
    await see(page, 'step 2 lands on the gray pad at row 13, column 13.');
    await write(page, 'ssssrrsrslssls', 'Under classic rules, this program solves the level');
    await button(page, 'Use classic').click();
    await see(page, 'Best 14 bytes');
    await page.getByRole('radio', { name: 'Strict' }).check();
    await page.getByText('Best 14 bytes').waitFor({ state: 'detached' });
  });

  test('endless programs end in a verdict, and can be paused and scrubbed', async () => {
    const page = await open('herbert/', on('spiral', { speed: 60 }));
    await write(page, 'a:a\na', 'Keeps calling without moving');
    await write(page, 'a(T):ra(T+1)\na(1)', 'overflow after 255 steps: an argument of a(T+1)');
    await write(page, 'a:ra\na', 'the step limit was reached after 1,000,000 steps');
    await button(page, 'Run').click();
    await eventually(async () => Number(await position(page).inputValue())).toBeGreaterThan(3);
    await button(page, 'Pause').click();
    await position(page).fill('999999');
    await page.getByRole('img', { name: 'facing left' }).waitFor();
    await button(page, 'To the start').click();
    await page.getByRole('img', { name: 'facing up' }).waitFor();
  });
});
