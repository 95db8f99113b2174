// Usage: firefox.ts [FOLDER]. Takes each page's main path once in Firefox, on the built site, and
// saves screenshots in FOLDER if one is given. KIT_FIREFOX names the program.
import { calendarDate, dailySecret } from '@kit/bulls-solver/game';
import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { launch, type Page } from 'puppeteer-core';
import { preview } from 'vite';

const screenshots = process.argv.at(2);
const downloads = await mkdtemp(join(tmpdir(), 'kit-firefox-'));

async function press(page: Page, name: string): Promise<void> {
  await page.locator(`::-p-xpath(//button[normalize-space()="${name}"])`).click();
}

async function see(page: Page, text: string): Promise<void> {
  await page.waitForFunction((wanted) => document.body.innerText.includes(wanted), {}, text);
}

async function textOf(page: Page, selector: string): Promise<string> {
  return page
    .locator(selector)
    .map((element) => element.textContent)
    .wait();
}

async function herbert(page: Page): Promise<void> {
  await page.locator('.cm-content').click();
  await page.keyboard.type('a:sa\na');
  await see(page, 'Solved in 4 bytes');
  await press(page, 'Run');
  await see(page, 'Level cleared');
  await page.reload();
  await see(page, 'Best 4 bytes');
}

async function bulls(page: Page): Promise<void> {
  await see(page, 'Daily');
  await page.keyboard.type('0123\n');
  const secret = dailySecret(calendarDate(Date.now()));
  await page.reload();
  await page.waitForSelector('li.turn');
  await page.keyboard.type(`${secret}\n`);
  await see(page, 'Cracked in');
  // The review comes from a worker.
  await page.waitForSelector('.move');
}

async function island(page: Page): Promise<void> {
  await page.waitForFunction(
    () => Number(document.querySelector('.transport dd')?.textContent) > 5,
  );
  await press(page, 'Pause');
  const digest = await textOf(page, '.digest');
  await page.reload();
  await see(page, digest);
}

/** Exports what the other paths made, and imports it into a fresh profile. */
async function home(page: Page): Promise<void> {
  await press(page, 'Export');
  await see(page, 'Exported as');
  const other = await (await page.browser().createBrowserContext()).newPage();
  await other.goto(page.url());
  const input = await other.waitForSelector('input[type=file]');
  await input?.uploadFile(...(await readdir(downloads)).map((name) => join(downloads, name)));
  await see(other, 'Imported');
  await other.locator('a.card[href="herbert/"]').click();
  await see(other, 'Best 4 bytes');
}

const server = await preview({
  configFile: false,
  root: join(import.meta.dirname, '..'),
  appType: 'mpa',
  preview: { host: '127.0.0.1', port: 0 },
});
try {
  const browser = await launch({
    browser: 'firefox',
    executablePath: process.env.KIT_FIREFOX ?? '/usr/bin/firefox-esr',
    defaultViewport: { width: 1280, height: 860 },
    extraPrefsFirefox: { 'browser.download.folderList': 2, 'browser.download.dir': downloads },
  });
  console.log(await browser.version());
  for (const [name, path] of Object.entries({ herbert, bulls, island, home })) {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const problems: string[] = [];
    page.on('pageerror', (error) => problems.push(String(error)));
    page.on('console', (line) => line.type() === 'error' && problems.push(line.text()));
    await page.goto(`${server.resolvedUrls?.local[0] ?? ''}${name === 'home' ? '' : `${name}/`}`);
    await path(page).catch((error: unknown) => problems.push((error as Error).stack ?? ''));
    if (screenshots) await page.screenshot({ path: `${join(screenshots, name)}.png` });
    await page.close();
    console.log(`${name}: ${problems.join('\n') || 'passed'}`);
    if (problems.length > 0) process.exitCode = 1;
  }
  await browser.close();
} finally {
  await Promise.all([server.close(), rm(downloads, { recursive: true })]);
}
