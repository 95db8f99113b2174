import { expect, test } from 'vitest';
import { formatLink } from '../../src/herbert/state/link.js';
import { bringBack, secondTab } from '../gestures.js';
import {
  button,
  editor,
  eventually,
  hides,
  LANE,
  on,
  onOwn,
  paint,
  program,
  see,
  titled,
  write,
} from '../herbert-page.js';
import { describeSite, expectAccessible } from '../site.js';

async function follow(page, level, source) {
  const link = await formatLink({ level, rules: 'strict', program: source });
  await page.goto(new URL(link, page.url()).href);
}

describeSite('Herbert keeps what the player made', (open) => {
  test('a best is judged again when its level changes, and outlasts a grid that it loses on', async () => {
    const page = await open('herbert/', onOwn([LANE], { building: true }));
    await write(page, 'ssss', 'Solved in 4 bytes');
    await see(page, 'Best 4 bytes');
    await write(page, 'lsrssssrs', 'Solved in 9 bytes');
    await paint(page, '3 ArrowRight');
    await page.reload();
    await see(page, 'Solved in 9 bytes');
    await see(page, 'Best 4 bytes');

    await paint(page, '3 ArrowUp');
    await see(page, 'Best 9 bytes');
    await button(page, 'Undo').click();
    await see(page, 'Best 4 bytes');
  });

  test('a win counts under all the rules that it wins under', async () => {
    const page = await open('herbert/');
    await write(page, 'sssss', 'Solved');
    await see(page, 'Best 5 bytes');
    await write(page, 'ssss # HOJ takes no comment', 'Solved');
    await see(page, 'Best 4 bytes');
    await page.getByRole('radio', { name: 'HOJ' }).check();
    await see(page, 'Best 5 bytes');
    await button(page, 'Levels').click();
    await see(page, '1 of 25 solved');
  });

  test('a link’s program and a shown solution never become the best', async () => {
    const page = await open('herbert/', on('staircase'));
    await write(page, 'a:srsrrrrrrra\na', 'Solved in 13 bytes');
    await follow(page, 'staircase', 'a:srsrrra\na');
    await see(page, 'It began as the link’s program');
    // Neither a change that saves nothing, nor an undone fresh start, makes it the player's.
    await editor(page).press('s');
    await see(page, 'Solved in 10 bytes');
    await write(page, 'l', 'Presses');
    await editor(page).press('Control+z');
    await see(page, 'It began as the link’s program');
    for (const name of ['Hint', 'Show a solution', 'Put it in the editor']) {
      await button(page, name).click();
    }
    await page.reload();
    await see(page, 'It began as our solution');
    await button(page, 'Load my best').click();
    await eventually(() => program(page)).toBe('a:srsrrrrrrra\na');
    expect(await page.locator(':focus').textContent()).toContain('Load my best');

    await write(page, 'a:srsla\na', 'Solved in 7 bytes');
    await see(page, 'Best 7 bytes');
  });

  test('a link’s program that was only made to fit HOJ’s rules does not become the best', async () => {
    const page = await open('herbert/', on('long-road', { rules: 'hoj' }));
    await write(page, 'a:sssa\na', 'Solved in 6 bytes');
    await follow(page, 'long-road', 'a:sa\na#hi');
    await see(page, 'Not ready');
    for (const key of ['Control+End', 'Backspace', 'Backspace', 'Backspace'])
      await editor(page).press(key);
    await see(page, 'It began as the link’s program');
    await see(page, 'Best 6 bytes');
  });

  test('a replaced draft, a cleared grid and a deleted level come back after a reload', async () => {
    const page = await open('herbert/', onOwn([LANE], { building: true }));
    await write(page, 'ssss', 'Solved');
    await see(page, 'Best 4 bytes');
    await write(page, 'rrs', 'Presses');
    await write(page, 'l', 'Presses');
    await button(page, 'Clear the grid').click();
    await hides(page, 'Best 4 bytes');
    await button(page, 'Delete').click();
    await see(page, 'Moved “Lane” to Recently deleted.');
    await page.reload();
    await bringBack(page, 'Recently deleted', 'The Herbert level “Lane”');
    await titled(page, 'Lane');
    await button(page, 'Earlier versions').first().click();
    await expectAccessible(page);
    await button(page, 'Bring back').last().click();
    await see(page, 'Best 4 bytes');
    await button(page, 'Play').click();
    await bringBack(page, 'Earlier versions', 'rrs');
    await eventually(() => program(page)).toBe('rrs');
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
