// Drives the built site in real Chromium, served from a subfolder with no special headers.
import axe from 'axe-core';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { preview } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect } from 'vitest';
import { chromiumPath } from './chromium.js';

export const desktop = { width: 1280, height: 860 };
export const phone = { width: 375, height: 740 };
/** Options for `open`: a small touch screen, upright and on its side. */
export const smallPhone = { viewport: { width: 360, height: 600 }, hasTouch: true, isMobile: true };
export const sideways = { ...smallPhone, viewport: { width: 844, height: 340 } };

export async function startSite(outDir = process.env.KIT_SITE ?? 'dist') {
  const server = await preview({
    configFile: false,
    root: join(import.meta.dirname, '..'),
    base: '/some/folder/',
    appType: 'mpa',
    build: { outDir },
    preview: { host: '127.0.0.1', port: 0 },
  });
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const [url] = server.resolvedUrls.local;
  const problems = [];
  return {
    problems,
    /** Opens a page in a fresh profile. `storage` is in localStorage before the first load. */
    async open(path, { storage = {}, ...options } = {}) {
      const localStorage = Object.entries(storage).map(([name, value]) => ({ name, value }));
      const context = await browser.newContext({
        viewport: desktop,
        reducedMotion: 'reduce',
        storageState: { cookies: [], origins: [{ origin: new URL(url).origin, localStorage }] },
        ...options,
      });
      context.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
      context.on('weberror', (event) => problems.push(String(event.error())));
      context.on('request', (request) => {
        const address = request.url();
        if (address.startsWith('http') && !address.startsWith(url)) problems.push(address);
      });
      const page = await context.newPage();
      await page.goto(new URL(path, url).href);
      return page;
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

/**
 * A suite whose tests fail on any console error or outside request. `define` gets `open`.
 * `outDir` is the build of another example, in place of the playground's.
 */
export function describeSite(name, define, outDir) {
  describe.skipIf(!chromiumPath)(name, () => {
    let site;
    beforeAll(async () => {
      site = await startSite(outDir);
    });
    afterEach(async () => {
      await site.closePages();
      expect(site.problems.splice(0)).toEqual([]);
    });
    afterAll(() => site?.stop());
    define((path, options) => site.open(path, options));
  });
}

/** In both themes and at both widths: no sideways scrolling, no serious axe-core finding. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  for (const [viewport, colorScheme] of [
    [phone, 'dark'],
    [desktop, 'light'],
  ]) {
    await page.setViewportSize(viewport);
    await page.emulateMedia({ colorScheme });
    await page.waitForSelector(`html[data-theme=${colorScheme}]`);
    await expect
      .poll(() => page.evaluate('document.documentElement.scrollWidth'), { timeout: 10_000 })
      .toBeLessThanOrEqual(viewport.width);
    const { violations } = await page.evaluate('axe.run()');
    const serious = violations
      .filter(({ impact }) => impact === 'serious' || impact === 'critical')
      .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(serious).toEqual([]);
  }
}
