import { expect, test } from 'vitest';
import { expectInView, secondTab } from '../gestures.js';
import {
  atStep,
  button,
  editor,
  eventually,
  on,
  position,
  program,
  see,
  write,
} from '../herbert-page.js';
import { describeSite, expectAccessible } from '../site.js';

const rows = (page) => page.getByRole('list', { name: 'Calls' }).getByRole('listitem');
const stack = async (page) =>
  (await rows(page).allTextContents()).map((row) => row.replace(/\s+/g, ' '));

describeSite("Herbert's debugger", (open) => {
  test('a run stops at breakpoints, steps both ways, and outlasts a reload', async () => {
    const page = await open('herbert/', on('spiral', { rules: 'classic' }));
    await write(page, 'a(X):Xra(Xs)\na()', 'Solved');
    for (const key of ['Control+Home', ...Array(6).fill('ArrowRight'), 'F9']) {
      await page.keyboard.press(key);
    }
    for (const step of [1, 3, 6]) {
      await button(page, 'Run').click();
      await atStep(page, step);
    }
    const calls = page.getByRole('list', { name: 'Calls' });
    await eventually(() => calls.textContent()).toContain('X=ss ');
    expect(await page.locator('.h-running').textContent()).toBe('r');
    await button(page, 'Step back').click();
    await see(page, 's · step');
    await page.keyboard.press('Control+,');
    await button(page, 'Step forward').click();
    await atStep(page, 5);

    await page.reload();
    await atStep(page, 5);
    await page.getByRole('img', { name: 'facing down' }).waitFor();
    // The breakpoint moves with its command.
    await editor(page).press('Control+Home');
    await page.keyboard.type('\n');
    expect(await page.locator('.h-breakpoint').textContent()).toBe('r');
    await page.locator('.h-has-breakpoint').click();
    await button(page, 'Run').click();
    await see(page, 'Level cleared');
  });

  test('a run stops before each call that has a breakpoint, also after the last command', async () => {
    const page = await open('herbert/', on('spiral', { rules: 'classic', speed: 60 }));
    await write(page, 'q(T):q(T-1)\nsq(2)ssq(1)', 'Presses');
    await page.locator('.cm-lineNumbers').getByText('1', { exact: true }).click();
    for (const [step, value] of [
      [1, 1],
      [1, 0],
      [3, 0],
    ]) {
      await page.keyboard.press('Control+Enter');
      await eventually(async () => (await stack(page))[0]).toContain(`Next: q T=${value}`);
      await atStep(page, step);
      await button(page, 'Run').waitFor();
    }
  });

  test('it steps into, over and out of calls, and shows the rewriting', async () => {
    const page = await open('herbert/', on('spiral', { rules: 'classic' }));
    await write(page, 'a(T):sa(T-1)r # there\na(2)a(1)l', 'Presses');
    await see(page, '12 / 8 bytes');
    expect(await page.locator('.h-comment').textContent()).toBe('# there');

    await button(page, 'Step into').click();
    await eventually(() => stack(page)).toEqual(['Next: a T=2 ', 'Main line at a(2)']);
    await button(page, 'Step over').click();
    await eventually(() => stack(page)).toEqual(['Next: a T=1 ', 'Main line at a(1)']);
    await atStep(page, 4);
    for (const key of ['F8', 'F8']) await page.keyboard.press(key);
    await see(page, 'It is skipped');
    await see(page, 'Left to run: a(0)rl');
    expect(await page.locator('.h-running').textContent()).toBe('a(T-1)');
    await expectAccessible(page);
    await button(page, 'Step back').click();
    await eventually(() => stack(page)).toEqual(['a T=1 at s', 'Main line at a(1)']);
    await atStep(page, 5);
    await button(page, 'Step out').click();
    await eventually(() => stack(page)).toEqual(['Main line at l']);
    await atStep(page, 7);

    await page.getByRole('radio', { name: 'Rewriting' }).check();
    const lines = page.getByRole('group', { name: 'Rewriting' }).getByRole('listitem');
    await eventually(() => lines.allTextContents()).toEqual([
      'a(2)a(1)l',
      'sa(1)ra(1)l',
      'ssa(0)rra(1)l',
      'ssrra(1)l',
      'ssrrsa(0)rl',
      'ssrrsrl',
    ]);
    await write(page, 'a:sa\na', 'Presses');
    await button(page, 'More lines').click();
    await eventually(() => lines.count()).toBe(200);
  });

  test('a deep stack can be read, and long arguments differ', async () => {
    const page = await open('herbert/', on('spiral', { rules: 'classic' }));
    await write(page, 'a(X):Xa(XXl)r\na(l)', 'Presses');
    await position(page).fill('248');
    await eventually(async () => (await stack(page)).join()).toMatch(
      /^Code passed by the main line.*X=l{20}… 255 characters.*X=l{20}… 127 characters/,
    );
    await see(page, 'runs when its parameter is reached');
    await see(page, 'a tail call, takes its caller’s place');
    const [sheet, eighth] = await Promise.all(
      [page.getByRole('group', { name: 'Call stack' }), rows(page).nth(7)].map((part) =>
        part.boundingBox(),
      ),
    );
    expect(eighth.y + eighth.height).toBeLessThan(sheet.y + sheet.height);
    await expectInView(rows(page).nth(7));
  });

  test('marks and stops agree, after an edit and in another tab', async () => {
    const page = await open('herbert/', on('spiral', { rules: 'classic' }));
    await write(page, 'a:lss\nrra', 'Presses');
    const other = await secondTab(page);
    await other.locator('.cm-lineNumbers').getByText('1', { exact: true }).click();
    await eventually(() => page.locator('.h-breakpoint').allTextContents()).toEqual(['l']);

    for (const key of ['Control+Home', 'ArrowRight', 'ArrowRight', 'Shift+ArrowRight', 'r']) {
      await editor(page).press(key);
    }
    await eventually(() => program(other)).toBe('a:rss\nrra');
    for (const tab of [page, other]) {
      expect(await tab.locator('.h-breakpoint').allTextContents()).toEqual(['r']);
      await button(tab, 'Run').click();
      await atStep(tab, 3);
      await tab.locator('.badge', { hasText: 'Breakpoint' }).waitFor();
    }
  });
});
