// What the tests of the Bulls and Cows page share.
import { createGame, formatGame, playGuess } from '@kit/bulls-solver/game';
import { readFileSync } from 'node:fs';

export { button, eventually, see } from './gestures.js';

export const CLASSIC = 'kit/bulls/4-of-10-digits';

/** The classic secrets of 10 and 11 March 2027. */
export const SECRETS = ['8240', '3824'];

/** Options for `open`: noon on 10 March 2027, in New York. */
export const NOON = { timezoneId: 'America/New_York', time: '2027-03-10T12:00:00-05:00' };

export const openBulls = (open, { hash = '', ...options } = {}) =>
  open(`bulls/${hash}`, { ...NOON, ...options });

/** What a release stored, and its links. */
export function readSample(version) {
  const file = new URL(`fixtures/bulls-v${version}.json`, import.meta.url);
  const { storage, links } = JSON.parse(readFileSync(file, 'utf8'));
  const texts = Object.entries(storage).map(([key, value]) => [key, JSON.stringify(value)]);
  return { storage: Object.fromEntries(texts), links };
}

/** Sets the clock to a moment after the midnight that begins a day of March 2027. */
export const setDay = (page, day) => page.clock.setFixedTime(`2027-03-${day}T00:00:01-05:00`);
export const follow = (page, hash) => page.evaluate(`location.hash = ${JSON.stringify(hash)}`);

/** A game as it is stored, after `guesses`. */
export function gameAfter(options, guesses) {
  return formatGame(guesses.reduce((game, guess) => playGuess(game, guess), createGame(options)));
}

/** Storage with the daily puzzle of 10 March, after so many guesses that match nothing. */
export function dailyAfter(misses) {
  const guesses = '1357 1375 1537 1573 1735 1753 3157 3175 3517'.split(' ').slice(0, misses);
  return { [`${CLASSIC}/daily`]: gameAfter({ date: '2027-03-10', maxGuesses: 10 }, guesses) };
}

export const pick = (scope, name) => scope.getByRole('radio', { name }).check();

/** Types each line, and Enter after it. */
export async function enter(page, ...lines) {
  await page.locator('.table').waitFor();
  for (const line of lines) await page.keyboard.type(`${line}\n`);
}

/** The board, as `0123 2 cows` for each turn. */
export function turns(page) {
  return page
    .locator('li.turn')
    .evaluateAll((rows) =>
      rows.map((row) =>
        ['.code', '.score'].map((part) => row.querySelector(part).textContent).join(' '),
      ),
    );
}

/** The row being typed, as `4 blank 6 blank`. */
export const typed = (page) => page.locator('#entry [aria-live]').textContent();

export const figure = (scope, name) => scope.locator(`dt:text-is("${name}") + dd`).textContent();
