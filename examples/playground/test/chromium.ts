import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

// The headless shell takes about half the time of a whole browser.
const names = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'chrome.exe',
];
const folders = (process.env.PATH ?? '').split(delimiter);
const onPath = names
  .flatMap((name) => folders.map((folder) => join(folder, name)))
  .find((path) => existsSync(path));

/** The browser to test in, if there is one. */
export const chromiumPath = process.env.KIT_CHROMIUM || onPath;

/** Vitest's global set-up: says once why the browser tests will not run. */
export function setup() {
  if (chromiumPath) return;
  const advice =
    'Install Chromium (on Debian: apt-get install chromium-headless-shell), or set KIT_CHROMIUM to a Chromium or Chrome program.';
  if (process.env.KIT_REQUIRE_CHROMIUM) throw new Error(`No Chromium was found. ${advice}`);
  return () => console.warn(`The playground's browser tests were skipped. ${advice}`);
}
