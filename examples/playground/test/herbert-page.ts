// The Herbert page's controls, as the tests use them.
import { expect } from 'vitest';

export const button = (page, name) => page.getByRole('button', { name, exact: true });
export const editor = (page) => page.getByRole('textbox', { name: 'Program' });
export const program = async (page) =>
  (await page.locator('.cm-line').allTextContents()).join('\n');
export const position = (page) => page.getByLabel('Position in the run');

export const eventually = (read) => expect.poll(read, { timeout: 30_000 });
export const shows = (page, text) =>
  page.getByText(text).filter({ visible: true }).first().waitFor();
export const atStep = (page, step) => eventually(() => position(page).inputValue()).toBe(`${step}`);

/** Types a program, and waits for the verdict on it. */
export async function write(page, source, verdict) {
  await editor(page).press('ControlOrMeta+a');
  await page.keyboard.insertText(source);
  await page.getByRole('status').filter({ hasText: verdict }).waitFor();
}

/** The options of `open` that start on a level. */
export function on(level, more = {}) {
  const data = { level, rules: 'strict', speed: 50_000, step: 0, building: false, ...more };
  const format = 'kit/herbert-session';
  return { storage: { [format]: JSON.stringify({ format, version: 1, data }) } };
}
