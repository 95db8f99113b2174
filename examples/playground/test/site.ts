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
export const smallPhone = {
  viewport: { width: 360, height: 600 },
  hasTouch: true,
  isMobile: true,
  colorScheme: 'dark',
};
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
  const browser = await chromium.launch({
    executablePath: chromiumPath,
    // Players have the cache, which Playwright turns off.
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
    args: ['--enable-bfcache'],
  });
  const [url] = server.resolvedUrls.local;
  const problems = [];
  return {
    problems,
    /** Opens a page in a fresh profile. `storage` is in localStorage before the first load. */
    async open(path, { storage = {}, time, ...options } = {}) {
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
      if (time) await context.clock.setFixedTime(time);
      const page = await context.newPage();
      await page.goto(new URL(path, url).href);
      // A page is drawn once it has read the store.
      await page.waitForFunction("document.querySelector('body > :not(noscript)')");
      return page;
    },
    closePages: () => Promise.all(browser.contexts().map((context) => context.close())),
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

const sites = new Map();

/**
 * A suite whose tests fail on any console error or outside request. `define` gets `open`.
 * `outDir` is the build of another example, in place of the playground's.
 */
export function describeSite(name, define, outDir) {
  // The suites of one test file share a browser, which starts with the first of them that runs.
  if (!sites.has(outDir)) {
    sites.set(outDir, undefined);
    afterAll(() => sites.get(outDir)?.stop());
  }
  describe.skipIf(!chromiumPath)(name, () => {
    beforeAll(async () => {
      sites.set(outDir, sites.get(outDir) ?? (await startSite(outDir)));
    });
    afterEach(async () => {
      await sites.get(outDir).closePages();
      expect(sites.get(outDir).problems.splice(0)).toEqual([]);
    });
    define((path, options) => sites.get(outDir).open(path, options));
  });
}

/** No serious axe-core finding in the view as it is, and no sideways scrolling on a phone. */
export async function expectAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  expect(serious).toEqual([]);
  const viewport = page.viewportSize();
  await page.setViewportSize(phone);
  await expect
    .poll(() => page.evaluate('document.documentElement.scrollWidth'), { timeout: 10_000 })
    .toBeLessThanOrEqual(phone.width);
  await page.setViewportSize(viewport);
}
