// What a player does with fingers and tabs, and what they must then see.
import { setTimeout as delay } from 'node:timers/promises';
import { expect } from 'vitest';

const redrawn = (page) => page.evaluate('new Promise(requestAnimationFrame)');

export const button = (page, name) => page.getByRole('button', { name, exact: true });

/** Waits until an element shows. Playwright's own wait soon looks only twice a second. */
export async function appears(locator) {
  const deadline = Date.now() + 2000;
  while (Date.now() < deadline) {
    if (await locator.isVisible()) return;
    await delay(25);
  }
  await locator.waitFor();
}

export const see = (page, text) => appears(page.getByText(text).filter({ visible: true }).first());
export const eventually = (read) => expect.poll(read, { timeout: 30_000, interval: 20 });

/** Takes back the action that the notice names. */
export function takeBack(page, text) {
  return button(page.locator('.take-back', { hasText: text }), 'Take back').click();
}

/** Brings back the entry with that text from the list that a button opens. */
export async function bringBack(page, list, text) {
  await button(page, list).first().click();
  await button(page.locator('.versions li', { hasText: text }).first(), 'Bring back').click();
}

/** Two clicks on one spot with a redraw between, which the browser counts as a double one. */
export async function doubleTap(locator) {
  const page = locator.page();
  await locator.hover();
  for (const clickCount of [1, 2]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
    await redrawn(page);
  }
}

/** The values of the stored records of one kind, newest first. */
export function stored(page, kind) {
  return page.evaluate(`new Promise((resolve) => {
    indexedDB.open('kit').onsuccess = ({ target: { result: database } }) => {
      database.transaction('records').objectStore('records').getAll().onsuccess = ({ target }) => {
        const records = target.result.filter(({ kind }) => kind === ${JSON.stringify(kind)});
        resolve(records.sort((a, b) => b.time - a.time).map(({ value }) => value));
        database.close();
      };
    };
  })`);
}

/** Another tab of the same browser, at the same address or one relative to it. */
export async function secondTab(page, path = '') {
  const other = await page.context().newPage();
  await other.goto(new URL(path, page.url()).href);
  return other;
}

/** Waits until all of the element is on the screen, without scrolling to it. */
export async function expectInView(locator) {
  const { height } = locator.page().viewportSize();
  const overhang = async () => {
    const box = await locator.boundingBox();
    return box ? Math.max(-box.y, box.y + box.height - height) : Infinity;
  };
  await expect.poll(overhang, { timeout: 10_000 }).toBeLessThanOrEqual(1);
}

/** The element is at the same place on the screen after `action` as before it. */
export async function expectStill(locator, action) {
  const before = await locator.boundingBox();
  await action();
  await redrawn(locator.page());
  const { x, y } = await locator.boundingBox();
  expect(Math.hypot(x - before.x, y - before.y)).toBeLessThanOrEqual(1);
}

/** From the next load on, workers whose file matches `name` get a script that cannot start. */
export async function breakWorkers(page, name = /worker/) {
  // The script stays with the tab, but the storage is emptied for the next test.
  await page.evaluate((pattern) => sessionStorage.setItem('broken', pattern), name.source);
  await page.addInitScript(() => {
    globalThis.Worker = class extends globalThis.Worker {
      constructor(url, options) {
        const isBroken =
          sessionStorage.broken && new RegExp(sessionStorage.broken).test(String(url));
        super(isBroken ? 'data:text/plain,' : url, options);
      }
    };
  });
}
