import { expect, test } from 'vitest';
import { formatLink } from '../src/herbert/state/link.js';
import { secondTab } from './gestures.js';
import {
  button,
  editor,
  eventually,
  hides,
  LANE,
  on,
  onOwn,
  ownLevels,
  paint,
  program,
  shows,
  titled,
  undo,
  write,
} from './herbert-page.js';
import { describeSite } from './site.js';

async function follow(page, level, source) {
  const link = await formatLink({ level, rules: 'strict', program: source });
  await page.goto(new URL(link, page.url()).href);
}

describeSite('Herbert keeps what the player made', (open) => {
  test('a best is judged again when its level changes, and outlasts a grid that it loses on', async () => {
    const page = await open('herbert/', onOwn([LANE], { building: true }));
    await write(page, 'ssss', 'Solved in 4 bytes');
    await shows(page, 'Best 4 bytes');
    await write(page, 'lsrssssrs', 'Solved in 9 bytes');
    await paint(page, '3 ArrowRight');
    await page.reload();
    await shows(page, 'Solved in 9 bytes');
    await shows(page, 'Best 4 bytes');

    await paint(page, '3 ArrowUp');
    await shows(page, 'Best 9 bytes');
    await undo(page, 'Paint').click();
    await shows(page, 'Best 4 bytes');
  });

  test('a win counts under all the rules that it wins under', async () => {
    const page = await open('herbert/');
    await write(page, 'sssss', 'Solved');
    await shows(page, 'Best 5 bytes');
    await write(page, 'ssss # HOJ takes no comment', 'Solved');
    await shows(page, 'Best 4 bytes');
    await page.getByRole('radio', { name: 'HOJ' }).check();
    await shows(page, 'Best 5 bytes');
    await button(page, 'Levels').click();
    await shows(page, '1 of 25 solved');
  });

  test('a link’s program and a shown solution never become the best', async () => {
    const page = await open('herbert/', on('staircase'));
    await write(page, 'a:srsrrrrrrra\na', 'Solved in 13 bytes');
    await follow(page, 'staircase', 'a:srsrrra\na');
    await button(page, 'Use the link’s').click();
    await shows(page, 'It began as the link’s program');
    // Neither a change that saves nothing, nor an undone fresh start, makes it the player's.
    await editor(page).press('s');
    await shows(page, 'Solved in 10 bytes');
    await write(page, 'l', 'Presses');
    await editor(page).press('Control+z');
    await shows(page, 'It began as the link’s program');
    for (const name of ['Hint', 'Show a solution', 'Put it in the editor']) {
      await button(page, name).click();
    }
    await page.reload();
    await shows(page, 'It began as our solution');
    await button(page, 'Load my best').click();
    await eventually(() => program(page)).toBe('a:srsrrrrrrra\na');
    expect(await page.locator(':focus').textContent()).toContain('Load my best');

    await write(page, 'a:srsla\na', 'Solved in 7 bytes');
    await shows(page, 'Best 7 bytes');
  });

  test('a replaced draft comes back after other levels and a reload', async () => {
    const page = await open('herbert/');
    await write(page, 'ssss', 'Solved');
    await write(page, 'rrs', 'Presses');
    for (const name of ['Load my best', 'Next level', 'Previous level']) {
      await button(page, name).click();
    }
    await page.keyboard.press('Control+z');
    await eventually(() => program(page)).toBe('rrs');

    for (const name of ['Load my best', 'Next level']) await button(page, name).click();
    await page.reload();
    await undo(page, 'Load my best').click();
    await titled(page, 'First Steps');
    expect(await program(page)).toBe('rrs');
  });

  test('a cleared grid and a deleted level come back after a reload', async () => {
    const page = await open('herbert/', onOwn([LANE], { building: true }));
    await write(page, 'ssss', 'Solved');
    await shows(page, 'Best 4 bytes');
    await page.getByText('Clear the grid').click();
    await hides(page, 'Best 4 bytes');
    await page.reload();
    await page.getByLabel('Width').press('Control+z');
    await shows(page, 'Best 4 bytes');

    for (const name of ['Delete', 'Delete it']) await button(page, name).click();
    await titled(page, 'First Steps');
    await page.reload();
    await undo(page, 'Delete “Lane”').click();
    await shows(page, 'Best 4 bytes');
    expect(await ownLevels(page)).toMatchObject([LANE]);
  });

  test('the question about deleting acts on the level that it named', async () => {
    const levels = [LANE, { ...LANE, title: 'Other', byteLimit: 5 }];
    const page = await open('herbert/', onOwn(levels, { building: true }));
    await button(page, 'Delete').click();
    const other = await secondTab(page);
    for (const name of ['Delete', 'Delete it']) await button(other, name).click();
    await write(other, 'ssss', 'Solved');
    await shows(page, 'Best 4 bytes');
    await button(page, 'Delete it').click();
    await shows(page, 'Another tab');
    await page.reload();
    await shows(page, 'Best 4 bytes');

    await other.close();
    await button(page, 'Levels').click();
    await page.getByRole('button', { name: 'Other' }).click();
    for (const name of ['Edit', 'Delete']) await button(page, name).click();
    await follow(page, 'first-steps', null);
    await page.locator('h1', { hasText: 'First Steps' }).waitFor();
    await button(page, 'Delete it').click();
    await eventually(() => ownLevels(page)).toEqual([]);
    await shows(page, 'Best 4 bytes');
  });

  test('a second tab follows the draft without undoing any typing, and keeps its own place', async () => {
    const page = await open('herbert/');
    const other = await secondTab(page);
    await editor(other).waitFor();
    await editor(page).pressSequentially('ssssrsrsssr');
    await eventually(() => program(other)).toBe('ssssrsrsssr');
    expect(await program(page)).toBe('ssssrsrsssr');
    await button(other, 'Following level').click();
    await page.reload();
    await titled(page, 'First Steps');
  });
});
