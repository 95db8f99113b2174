import { createLevel } from '@kit/herbert-grid';
import { describe, expect, test } from 'vitest';
import { LANE } from './herbert-page.js';
import { startBrowser } from './page-state.js';

const MODULES = ['formats', 'library', 'program', 'session', 'workshop', 'grids'];
const openPage = (browser) => browser.openTab(...MODULES.map((name) => `herbert/state/${name}`));

/** Each text is the editor's after one edit. */
function type(page, id, ...texts) {
  for (const draft of texts) {
    const before = page.draftOn(id).draft;
    const edit = { adds: !before.startsWith(draft), removes: !draft.startsWith(before) };
    page.saveTyping(id, { draft, breakpoints: [], borrowed: null }, edit);
  }
}

const versions = (page, id) => page.drafts.versions(id).map(({ data }) => data.draft);

describe('Herbert’s programs and levels', () => {
  test('typing makes a version of all that is about to be removed, and of no other keystroke', async () => {
    const page = await openPage(await startBrowser());
    type(page, 'corner', 's', 'ss', 'ssr', 'ss', 's', '', 'l', 'ls', 'r', 'a');
    expect(versions(page, 'corner')).toEqual(['a', 'r', 'ls', 'ssr']);
  });

  test('taking back a loaded program touches no other level, and keeps what was typed since', async () => {
    const page = await openPage(await startBrowser());
    const [first, second] = page.pack.map(({ id }) => id);
    type(page, first, 'mine');
    page.loadProgram(first, 'ssss', 'solution');
    type(page, first, 'better');
    page.openPuzzle(second);
    type(page, second, 'other');
    page.offers.at(-1).takeBack();
    expect(versions(page, first)).toEqual(['mine', 'better', 'ssss', 'mine']);
    expect([page.puzzleId.value, page.draft.value]).toEqual([second, 'other']);
  });

  test('two tabs that type on one level at once both keep their text', async () => {
    const browser = await startBrowser();
    const [left, right] = [await openPage(browser), await openPage(browser)];
    type(left, 'corner', 'l', 'll');
    type(right, 'corner', 'r', 'rr');
    await right.store.load();
    expect(versions(right, 'corner').sort()).toEqual(['ll', 'rr']);
  });

  test('a stroke is one version, and a deleted level comes back with its program', async () => {
    const page = await openPage(await startBrowser());
    const id = page.addLevel(createLevel(LANE));
    page.openPuzzle(id, 'build');
    type(page, id, 'ssss');
    page.beginStroke();
    for (const y of [1, 2]) page.paint([{ x: 0, y }], 'wall');
    page.edit(page.cleared, 'Cleared');
    page.undo();
    const grids = page.ownLevels
      .versions(id)
      .map(({ data }) => data.level.rows.join('').replaceAll('.', ''));
    expect(grids).toEqual(['oxx', '', 'oxx', 'o']);

    page.deleteLevel();
    expect([page.offers.at(-1).text, page.puzzleId.value]).toEqual([
      'Moved “Lane” to Recently deleted.',
      'first-steps',
    ]);
    await page.store.restore(page.store.deleted.value[0].last);
    expect([page.puzzleId.value, page.draft.value]).toEqual([id, 'ssss']);
  });
});
