// What a player does with fingers and tabs, and what they must then see.
import { expect } from 'vitest';

const redrawn = (page) => page.evaluate('new Promise(requestAnimationFrame)');

/** Long enough for the page not to take the next tap for the second half of a double one. */
const pause = (page) => page.waitForTimeout(450);

/** A deliberate tap, however quickly the test gets to it. */
export async function tap(locator) {
  await pause(locator.page());
  await locator.tap();
}

/** Two touches on one spot, with a redraw between. However slow the machine, they seem quick. */
export async function doubleTap(locator) {
  const page = locator.page();
  await pause(page);
  await locator.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await locator.boundingBox();
  // This hides the stamp that events inherit, which under `page.clock` is the time of delivery.
  await page.evaluate(`Object.defineProperty(MouseEvent.prototype, 'timeStamp', {
    value: performance.now(),
    configurable: true,
  }) && 0`);
  for (let taps = 0; taps < 2; taps++) {
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await redrawn(page);
  }
  await page.evaluate('delete MouseEvent.prototype.timeStamp');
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
export function breakWorkers(page, name = /worker/) {
  return page.addInitScript((pattern) => {
    globalThis.Worker = class extends globalThis.Worker {
      constructor(url, options) {
        const isBroken = new RegExp(pattern).test(String(url));
        super(isBroken ? 'data:text/plain,' : url, options);
      }
    };
  }, name.source);
}
