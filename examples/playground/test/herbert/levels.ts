import { formatPack } from '@kit/herbert-grid';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { stored, takeBack } from '../gestures.js';
import {
  atStep,
  button,
  eventually,
  fixture,
  hides,
  LANE,
  onOwn,
  lastLevel,
  program,
  see,
  write,
} from '../herbert-page.js';
import { describeSite, expectAccessible } from '../site.js';

const STORES = ['levels', 'progress', 'session'];

describeSite("Herbert's own levels, links and storage", (open) => {
  test('a pasted level asks for its format when that is ambiguous', async () => {
    const page = await open('herbert/');
    await button(page, 'Open').click();
    const box = page.getByLabel('Or paste a level');
    await box.fill('..o\n...');
    await see(page, 'no robot');
    await box.fill('.*.\n.u.');
    await see(page, 'could be a gray pad or a wall');
    await button(page, '* is a wall').click();
    await expectAccessible(page);
    await button(page, 'Play this level').click();
    await see(page, 'The level has no white pad');
    await write(page, 's', 'the program finished after 1 step.');
  });

  test('a file opens as Windows saves it, and its title stays text', async () => {
    const page = await open('herbert/');
    await button(page, 'Open').click();
    const buffer = Buffer.from('\ufeff.o.\r\n.u.\r\nmaxsize 2\r\n', 'utf16le');
    const file = { name: '<i>tiny<i>.txt', mimeType: 'text/plain', buffer };
    await page.locator('input[type=file]').setInputFiles(file);
    await button(page, 'Play this level').click();
    await write(page, 's', '2,000 points');
    expect(await page.locator('h1').textContent()).toBe('<i>tiny<i>');
  });

  test('an opened level has its own name, one card, and rules that suit it', async () => {
    const page = await open('herbert/');
    const choose = (name, text) =>
      page
        .locator('dialog input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });
    const name = page.getByLabel('Name');
    await button(page, 'Open').click();
    await choose('first.txt', '.o.\n.u.\nmaxsize 2');
    await eventually(() => name.inputValue()).toBe('first');
    expect(await button(page, 'Play under HOJ rules').count()).toBe(0);
    await page.getByLabel('Or paste a level').fill('xo.\n.u.\n3\n');
    await see(page, 'at most 3 bytes');
    expect(await name.inputValue()).toBe('');
    await name.fill('Second');
    await button(page, 'Play under HOJ rules').click();
    expect(await page.getByRole('radio', { name: 'HOJ' }).isChecked()).toBe(true);

    await button(page, 'Open').click();
    await choose('other-name.txt', 'xo.\r\n.u.\r\n3');
    await see(page, 'You have this level already.');
    await name.press('Enter');
    await page.getByRole('dialog').waitFor({ state: 'detached' });
    expect(await stored(page, 'herbert/level')).toMatchObject([{ level: { title: 'Second' } }]);
  });

  test('a pack opens as a list of levels, with their hints, and a picture is refused', async () => {
    const page = await open('herbert/');
    const choose = (name, buffer) =>
      page
        .locator('dialog input[type=file]')
        .setInputFiles({ name, mimeType: 'text/plain', buffer });
    const second = {
      ...LANE,
      id: 'two',
      title: null,
      byteLimit: 5,
      hint: 'Go on.',
      solution: 'ssss',
    };
    await button(page, 'Open').click();
    await choose('board.png', await page.screenshot());
    await page.getByRole('dialog').getByRole('alert').waitFor();
    expect(await page.locator('dialog textarea').inputValue()).toBe('');
    await choose('Week 1.json', Buffer.from(formatPack([{ ...LANE, id: 'one' }, second])));
    await button(page, 'two').click();
    await write(page, 'sssss', 'Solved in 5 bytes');
    await see(page, 'The third star is at 4 bytes');
    await button(page, 'Hint').click();
    await see(page, 'Go on.');
    await button(page, 'Levels').click();
    expect(await page.locator('section:has(> h3:text("Week 1")) strong').allTextContents()).toEqual(
      ['Lane', 'two'],
    );
  });

  test('the fields and the exported file agree, and HOJ’s needs are told', async () => {
    const page = await open('herbert/', onOwn([{ ...LANE, points: 500 }], { building: true }));
    await write(page, 'ssrss', 'Presses 0');
    await button(page, 'Draw from my program').click();
    await see(page, 'Drew over the grid of “Lane”.');
    expect(await lastLevel(page)).toMatchObject({ byteLimit: 9, points: 500, title: 'Lane' });

    for (const [label, refused, kept] of [
      ['Byte limit', '0', '9'],
      ['Width', '300', '3'],
    ]) {
      await page.getByLabel(label).fill(refused);
      await button(page, 'Export').click();
      const file = await page.getByLabel('Level file').inputValue();
      expect(file).toMatch(/^(.{3}\n){5}\s*points 500\nmaxsize 9\n$/);
      await page.keyboard.press('Escape');
      expect(await page.getByLabel(label).inputValue()).toBe(kept);
      await see(page, `${label} must be a whole number from 1`);
    }

    await page.getByLabel('Byte limit').fill('');
    await button(page, 'Export').click();
    await page.getByRole('radio', { name: 'HOJ' }).check();
    for (const text of [
      'this one is 3 by 5',
      'HOJ needs a byte limit',
      'no place for this level',
    ]) {
      await see(page, text);
    }
  });

  test('a level is drawn by keyboard and pointer, exported and deleted', async () => {
    const page = await open('herbert/');
    await button(page, 'Levels').click();
    await button(page, 'New level').click();
    for (const side of ['Width', 'Height']) {
      await page.getByLabel(side).fill('5');
      await page.keyboard.press('Enter');
    }
    await page.getByLabel('Title').fill('Yard');
    await page.getByLabel('Byte limit').fill('9');
    const grid = page.getByRole('application');
    await grid.focus();
    const keys = 'ArrowUp Shift+ArrowUp 2 ArrowLeft Space ArrowLeft Space Control+z 3';
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    await see(page, 'Floor, row 3, column 3');
    const { x, y, width } = await grid.boundingBox();
    await page.mouse.move(x + 0.15 * width, y + 0.15 * width);
    await page.mouse.down();
    await page.mouse.move(x + 0.85 * width, y + 0.15 * width);
    await page.mouse.up();
    await button(page, 'Undo').click();
    await button(page, 'Redo').click();
    await expectAccessible(page);

    await page.reload();
    await button(page, 'Export').click();
    await page.getByRole('radio', { name: 'HOJ' }).check();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Download').click(),
    ]);
    expect([download.suggestedFilename(), readFileSync(await download.path(), 'utf8')]).toEqual([
      'yard.txt',
      'xxxxx\n.....\n...*o\n....o\n....u\n9\n',
    ]);
    await page.keyboard.press('Escape');
    await button(page, 'Play').click();
    await write(page, 'ss', 'Solved');
    await see(page, 'Best 2 bytes');

    // A best solution belongs to the grid that it won on.
    await button(page, 'Edit').click();
    await button(page, 'Turn the robot').click();
    await page.getByText('Best 2 bytes').waitFor({ state: 'detached' });
    await button(page, 'Delete').click();
    await page.getByRole('heading', { name: 'First Steps' }).waitFor();
  });

  test('a link carries the level, and asks before it changes the rules', async () => {
    const link = fixture('link-v1.txt').trim();
    const page = await open(`herbert/${link}`);
    await see(page, 'Solved in 2 bytes');
    expect(await page.locator('h1').textContent()).toBe('<img src=x> & <b>co</b>');
    expect(await page.getByRole('radio', { name: 'Strict' }).isChecked()).toBe(true);
    await button(page, 'Switch to Classic').click();
    expect(await page.getByRole('radio', { name: 'Classic' }).isChecked()).toBe(true);
    await hides(page, 'This link was made under');
    await write(page, 'a:sa\na', 'Solved in 4 bytes');
    await page.reload();
    await button(page, 'Share').click();
    const address = () => page.getByRole('textbox', { name: 'Link' }).inputValue();
    await eventually(address).toContain('#share=');
    const shared = await address();
    await page.keyboard.press('Escape');

    await write(page, 'sss', 'Solved in 3 bytes');
    await page.goto(shared);
    await takeBack(page, 'with the link’s program');
    await eventually(() => program(page)).toBe('sss');
    await page.goto(shared);
    await eventually(() => program(page)).toBe('a:sa\na');
    expect(await stored(page, 'herbert/level')).toHaveLength(1);

    await page.goto(shared.slice(0, -9));
    await see(page, 'Could not open this link. It is cut short');
    expect(await program(page)).toBe('a:sa\na');
  });

  test('version 1 of each stored format opens', async () => {
    const entries = STORES.map((name) => [`kit/herbert-${name}`, fixture(`${name}-v1.json`)]);
    const page = await open('herbert/', { storage: Object.fromEntries(entries) });
    await atStep(page, 2);
    for (const text of ['Porch', 'Best 4 bytes', 'Found 3 bytes, 1 fewer', '30/s', '1 / 2 pads']) {
      await see(page, text);
    }
    expect(await program(page)).toBe('sslr');
    expect(await page.locator('.h-breakpoint').textContent()).toBe('l');

    await write(page, 'sss', 'Solved');
    await see(page, 'Best 3 bytes');
  });

  test('version 2 of the programs opens', async () => {
    const names = { levels: 'levels-v1', progress: 'progress-v2', session: 'session-v1' };
    const entries = STORES.map((name) => [`kit/herbert-${name}`, fixture(`${names[name]}.json`)]);
    const page = await open('herbert/', { storage: Object.fromEntries(entries) });
    for (const text of ['It began as the search’s program', 'Best 4 bytes', 'Found 3 bytes']) {
      await see(page, text);
    }
    expect(await program(page)).toBe('sss');
  });

  test('damaged storage is reported, and not written over', async () => {
    const damaged = [
      fixture('levels-v1.json').replace('..oo', '..o'),
      fixture('progress-v1.json').slice(0, 90),
      fixture('session-v1.json').replace('"version": 1', '"version": 2'),
    ];
    const entries = STORES.map((name, index) => [`kit/herbert-${name}`, damaged[index]]);
    const page = await open('herbert/', { storage: Object.fromEntries(entries) });
    for (const cause of ['Row 2 has 3 cells', 'cut short', 'version 2']) await see(page, cause);
    await write(page, 'ssss', 'Solved');
    await button(page, 'Edit').press('Enter');
    await page.reload();
    for (const cause of ['Row 2 has 3 cells', 'cut short']) await see(page, cause);
  });
});
