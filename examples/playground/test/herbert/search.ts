import { expect, test } from 'vitest';
import { breakWorkers, secondTab } from '../gestures.js';
import {
  atStep,
  button,
  editor,
  eventually,
  hides,
  LANE,
  on,
  onOwn,
  see,
  titled,
  write,
} from '../herbert-page.js';
import { describeSite } from '../site.js';

/** Too irregular for a search to finish on. */
function scattered(side, isPad) {
  const rows = Array.from({ length: side }, (_, y) =>
    Array.from({ length: side }, (_, x) => (x + y > 0 && isPad(x, y) ? 'o' : '.')).join(''),
  );
  return { ...LANE, rows, start: { x: 0, y: 0, heading: 'up' } };
}

describeSite("Herbert's search and workers", (open) => {
  test('the search starts from the player’s best, and its find does not replace that', async () => {
    const page = await open('herbert/', on('staircase'));
    await write(page, 'a:srsrrra\na', 'Solved in 9 bytes');
    await write(page, 'l', 'Presses');
    await button(page, 'Find a shorter program').click();
    await see(page, 'It started from your best, of 9 bytes. Changed rrr to l.');
    await page.getByText('Found 7 bytes, 2 fewer than yours').click();
    await button(page, 'Use it').click();
    await see(page, 'It began as the search’s program');
    await page.reload();
    for (const text of ['Solved in 7 bytes', 'Best 9 bytes', 'Found 7 bytes'])
      await see(page, text);
  });

  test('a template is filled in, in its own form and names', async () => {
    const page = await open('herbert/', on('staircase'));
    await write(page, 'q:sr?q\nq', 'A template');
    await button(page, 'Find a shorter program').click();
    await page.getByText('Found 7 bytes').click();
    expect(await page.locator('.find .listing').textContent()).toBe('q:srslq\nq');
    await write(page, 'q:q(?\nq', 'A template');
    // The search keeps time on its workers, which Playwright's clock does not reach.
    const skipAhead =
      '{ const now = performance.now.bind(performance); performance.now = () => now() + 1e4; } 0';
    for (const worker of page.workers())
      await worker.evaluate(skipAhead).catch(() => 'It has ended.');
    await page
      .getByRole('region', { name: 'Search' })
      .getByText(/^Done|Time is up/)
      .waitFor();
    await button(page, 'Find a shorter program').click();
    await see(page, 'The search failed.');
  });

  test('a search and a run go on through a new title, another tab and another level', async () => {
    const level = scattered(12, (x, y) => (x * x + 3 * y * y * y + x * y) % 7 < 2);
    const page = await open('herbert/', onOwn([level], { building: true }));
    await write(page, 'rsss', 'Presses');
    await button(page, 'To the end').click();
    await page.getByLabel('Search for').selectOption('10 min');
    await button(page, 'Find a shorter program').click();
    await see(page, /^Found \d+ bytes/);
    await page.getByLabel('Title').fill('Renamed');
    const other = await secondTab(page);
    for (const name of ['Levels', 'New level']) await button(other, name).click();
    await eventually(() => button(page, 'Following level').getAttribute('aria-disabled')).toBe(
      'false',
    );
    await atStep(page, 4);
    await button(page, 'Previous level').click();
    await titled(page, 'The Challenge');
    await see(page, 'For “Lane”: Searching');
    await button(page, 'Cancel the search').click();
    await hides(page, 'For “Lane”');
    await button(page, 'Following level').click();
    await see(page, 'Cancelled.');
    await eventually(() => page.workers().length).toBe(1);
  });

  test('a find that the editor cannot hold is explained, and can be downloaded', async () => {
    const level = scattered(200, (x, y) => (x * x * y + 7 * y * y + 3 * x) % 11 < 6);
    const page = await open('herbert/', onOwn([level]));
    await button(page, 'Find a shorter program').click();
    await see(page, /The shortest so far has [\d,]+ bytes: too long for the editor/);
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download it').click(),
    ]);
    expect(download.suggestedFilename()).toBe('program.h');
  });

  test.each([
    [/run\.worker/, 'Your program', 'A background worker failed.'],
    [/search\.worker/, 'Search', 'The search failed. A background worker failed.'],
  ])('the wait ends if %s does not load', async (name, panel, message) => {
    const page = await open('herbert/');
    await breakWorkers(page, name);
    await page.reload();
    await editor(page).fill('sss');
    await button(page, 'Find a shorter program').click();
    await page.getByRole('region', { name: panel }).getByText(message).waitFor();
  });
});
