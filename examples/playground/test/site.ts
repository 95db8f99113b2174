// Drives the built site in real Chromium, served from a subfolder with no header that it needs.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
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

/** Serves an empty page from which to fill the storage, and spares the time that gzip takes. */
const forTests = {
  name: 'for-tests',
  configurePreviewServer({ httpServer, middlewares }) {
    httpServer.prependListener('request', ({ headers }) => delete headers['accept-encoding']);
    middlewares.use('/some/folder/blank', (_, response) => {
      response.setHeader('Content-Type', 'text/html').end('<link rel="icon" href="data:,">');
    });
  },
};

export async function startSite(outDir = process.env.KIT_SITE ?? 'dist', hasBackCache = false) {
  const server = await preview({
    configFile: false,
    root: join(import.meta.dirname, '..'),
    base: '/some/folder/',
    appType: 'mpa',
    build: { outDir },
    plugins: [forTests],
    preview: { host: '127.0.0.1', port: 0, headers: { 'Cache-Control': 'max-age=3600' } },
  });
  const browser = await chromium.launch({
    executablePath: chromiumPath,
    // Players have the back/forward cache. Playwright turns it off, which makes loads quicker.
    ignoreDefaultArgs: hasBackCache ? ['--disable-back-forward-cache'] : [],
    args: ['--enable-bfcache', '--disable-gpu', '--disable-software-rasterizer'],
  });
  const [url] = server.resolvedUrls.local;
  const problems = [];
  // A new tab takes several times as long as a load in a used one, so tabs are emptied and kept.
  const tabs = [];

  async function createTab(device) {
    // Painting is a sixth of the work, and no test looks at pixels.
    const context = await browser.newContext({ deviceScaleFactor: 0.25, ...device });
    context.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    context.on('weberror', (event) => problems.push(String(event.error())));
    context.on('request', (request) => {
      const address = request.url();
      if (address.startsWith('http') && !address.startsWith(url)) problems.push(address);
    });
    const page = await context.newPage();
    await page.goto(`${url}blank`);
    return { page, session: await context.newCDPSession(page) };
  }

  async function empty(tab) {
    const { page, session } = tab;
    const others = page
      .context()
      .pages()
      .filter((other) => other !== page);
    await Promise.all([page.goto(`${url}blank`), ...others.map((other) => other.close())]);
    const origin = new URL(url).origin;
    await session.send('Storage.clearDataForOrigin', { origin, storageTypes: 'indexeddb' });
    await page.evaluate('localStorage.clear(), sessionStorage.clear()');
    tab.isFree = true;
  }

  return {
    problems,
    /** Opens a page with empty storage. `storage` and `prepare` fill it before the first load. */
    async open(path, { storage = {}, prepare, time, ...options } = {}) {
      const {
        viewport = desktop,
        reducedMotion = 'reduce',
        colorScheme = 'light',
        ...device
      } = options;
      const key = JSON.stringify([device, Boolean(time)]);
      let tab = tabs.find((each) => each.isFree && each.key === key && !each.page.isClosed());
      if (!tab)
        tabs.push((tab = { key, ...(await createTab({ ...device, viewport, reducedMotion })) }));
      tab.isFree = false;
      const { page } = tab;
      await Promise.all([
        page.setViewportSize(viewport),
        page.emulateMedia({ reducedMotion, colorScheme }),
        page.evaluate((items) => void Object.assign(localStorage, items), storage),
        time && page.clock.setFixedTime(time),
        prepare?.(page),
      ]);
      await page.goto(new URL(path, url).href);
      // A page is drawn once it has read the store.
      await page.evaluate(`new Promise(function check(resolve) {
        document.querySelector('body > :not(noscript)') ? resolve() : setTimeout(check, 5, resolve);
      })`);
      return page;
    },
    /** A test that timed out may still be driving its tab, so that one is closed for good. */
    async closePages(hasFailed) {
      const used = tabs.filter(({ isFree, page }) => !isFree && !page.isClosed());
      await Promise.all(used.map((tab) => (hasFailed ? tab.page.context().close() : empty(tab))));
    },
    stop: () => Promise.all([browser.close(), server.close()]),
  };
}

const axeSource = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);

const sites = new Map();

/**
 * A suite whose tests fail on any console error or outside request. `define` gets `open`.
 * `outDir` is the build of another example, in place of the playground's.
 */
export function describeSite(name, define, outDir, hasBackCache = false) {
  // The suites of one test file share a browser, which starts with the first of them that runs.
  const key = [outDir, hasBackCache].join();
  if (!sites.has(key)) {
    sites.set(key, undefined);
    afterAll(() => sites.get(key)?.stop());
  }
  describe.skipIf(!chromiumPath)(name, () => {
    beforeAll(async () => {
      sites.set(key, sites.get(key) ?? (await startSite(outDir, hasBackCache)));
    });
    afterEach(async ({ task }) => {
      await sites.get(key).closePages(task.result.state === 'fail');
      expect(sites.get(key).problems.splice(0)).toEqual([]);
    });
    define((path, options) => sites.get(key).open(path, options));
  });
}

/** No serious axe-core finding in the view as it is, and no sideways scrolling on a phone. */
export async function expectAccessible(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axeSource);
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
