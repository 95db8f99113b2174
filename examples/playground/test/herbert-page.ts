// The Herbert page's controls, as the tests use them.
import { readFileSync } from 'node:fs';
import { eventually, stored } from './gestures.js';

export { button, eventually, see } from './gestures.js';

export const editor = (page) => page.getByRole('textbox', { name: 'Program' });
export const program = async (page) =>
  (await page.locator('.cm-line').allTextContents()).join('\n');
export const position = (page) => page.getByLabel('Position in the run');

export const atStep = (page, step) => eventually(() => position(page).inputValue()).toBe(`${step}`);

/** Types a program, and waits for the verdict on it. */
export async function write(page, source, verdict) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  const status = page.getByRole('region', { name: 'Your program' }).getByRole('status');
  await eventually(() => status.textContent()).toContain(verdict);
}

/** The options of `open` that start on a level. */
export function on(level, more = {}) {
  const data = { level, rules: 'strict', speed: 50_000, step: 0, building: false, ...more };
  const format = 'kit/herbert-session';
  return { storage: { [format]: JSON.stringify({ format, version: 1, data }) } };
}

export const fixture = (name) =>
  readFileSync(new URL(`fixtures/herbert-${name}`, import.meta.url), 'utf8');
export const hides = (page, text) => page.getByText(text).waitFor({ state: 'detached' });
export const titled = (page, name) => page.getByRole('heading', { name, level: 1 }).waitFor();

/** The level that was saved last. */
export const lastLevel = async (page) => (await stored(page, 'herbert/level'))[0].level;

/** A level of the player's own, which `ssss` wins. */
export const LANE = {
  rows: ['.o.', '...', '...', '...', '...'],
  start: { x: 1, y: 4, heading: 'up' },
  byteLimit: 9,
  points: null,
  title: 'Lane',
};

/** The options of `open` that start on the first of some levels of the player's own. */
export function onOwn(levels, more = {}) {
  const data = levels.map((level, index) => ({ id: `own-${index}`, level }));
  const format = 'kit/herbert-levels';
  const { storage } = on('own-0', more);
  return { storage: { ...storage, [format]: JSON.stringify({ format, version: 1, data }) } };
}

/** Uses the tool with that key on the square that is some arrow keys from the cursor. */
export async function paint(page, keys) {
  await page.getByRole('application').focus();
  for (const key of [...keys.split(' '), 'Space']) await page.keyboard.press(key);
}
