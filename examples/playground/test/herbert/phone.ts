import { expect, test } from 'vitest';
import { doubleTap, expectInView, expectStill, takeBack } from '../gestures.js';
import {
  atStep,
  button,
  eventually,
  LANE,
  on,
  onOwn,
  lastLevel,
  program,
  see,
  write,
} from '../herbert-page.js';
import { describeSite, sideways, smallPhone } from '../site.js';

async function swipeUp(locator) {
  const page = locator.page();
  const { x, y, width, height } = await locator.boundingBox();
  const session = await page.context().newCDPSession(page);
  const touch = (type, touchPoints) =>
    session.send('Input.dispatchTouchEvent', { type, touchPoints });
  const at = (share) => [{ x: x + width / 2, y: y + height * share }];
  await touch('touchStart', at(0.7));
  for (const share of [0.6, 0.5, 0.4, 0.3]) await touch('touchMove', at(share));
  await touch('touchEnd', []);
}

describeSite('Herbert on a phone', (open) => {
  test.each([
    ['upright', smallPhone],
    ['sideways', sideways],
  ])('controls keep still and results come into view, %s', async (_, device) => {
    const page = await open('herbert/', { ...device, ...on('long-road') });
    const keypad = page.getByRole('group', { name: 'Keypad' });
    await keypad.evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await expectStill(keypad, async () => {
      for (const key of ['a', ':', 's', 'a', ...Array(5).fill('New line'), 'a']) {
        await button(page, key).click();
      }
      await see(page, 'Solved in 4 bytes');
    });
    await expectInView(page.locator('.stage'));

    const step = button(page, 'Step forward');
    await page
      .locator('.transport')
      .evaluate((element) => element.scrollIntoView({ block: 'end' }));
    await expectStill(step, async () => {
      await doubleTap(step);
      await atStep(page, 2);
      await expectInView(page.getByRole('group', { name: 'Call stack' }));
    });

    await page.locator('.scrubber').evaluate((element) => element.scrollIntoView());
    await button(page, 'Step into').click();
    await expectInView(page.getByRole('group', { name: 'Call stack' }));

    await write(page, 'rr', 'Presses');
    await button(page, 'Load my best').click();
    await expectInView(page.locator('.cm-editor'));
    await takeBack(page, 'with your best');
    await eventually(() => program(page)).toBe('rr');
  });

  test('a double tap acts once', async () => {
    const page = await open('herbert/', { ...smallPhone, ...on('challenge') });
    await doubleTap(button(page, 'Hint'));
    await expectInView(button(page, 'Show a solution'));
    await doubleTap(button(page, 'Find a shorter program'));
    await expectInView(page.getByRole('progressbar'));
    await button(page, 'Cancel the search').click();
    await doubleTap(button(page, 'Edit'));
    await see(page, 'Level editor');
    await button(page, 'Levels').click();
    await doubleTap(button(page, 'New level'));
    expect((await lastLevel(page)).rows.join('')).toBe('.'.repeat(625));
  });

  test('in the level editor a tap paints and a swipe scrolls, unless it is asked to paint', async () => {
    const page = await open('herbert/', { ...smallPhone, ...onOwn([LANE], { building: true }) });
    const grid = page.getByRole('application');
    const rows = async () => (await lastLevel(page)).rows.join(' ');
    await grid.tap();
    await eventually(rows).toBe('.o. ... .o. ... ...');
    await swipeUp(grid);
    await eventually(() => page.evaluate('scrollY')).toBeGreaterThan(0);
    expect(await rows()).toBe('.o. ... .o. ... ...');

    await page.getByLabel('A swipe paints').check();
    await page.getByRole('radio', { name: 'Wall' }).check();
    await grid.scrollIntoViewIfNeeded();
    await swipeUp(grid);
    await eventually(rows).toBe('.o. .x. .x. .x. ...');
  });
});
