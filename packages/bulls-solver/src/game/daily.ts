// A date's puzzle is promised never to change, so every detail here is frozen, and none is shared
// with the engine. The secrets are numbered in sorted order and shuffled once, and the days since
// 1970 walk through that order: none comes again until all have been used.
import tychei from 'seedrandom/lib/tychei.js';
import { checkKeys, checkSeed } from '../checks.js';
import { invalid, type BullsError } from '../error.js';
import { writeCode } from '../rules/code.js';
import { createRules, type RulesOptions } from '../rules/rules.js';
import { dayNumber } from './calendar.js';

/**
 * The secret of a date, given as `YYYY-MM-DD`. It is the same everywhere and in every version. A
 * `seed` gives a series of your own, which never changes either.
 */
export function dailySecret(
  date: string,
  rules?: RulesOptions,
  options: { readonly seed?: string | number } = {},
): string {
  checkKeys('options', options, ['seed']);
  if ('seed' in options && (options.seed === undefined || options.seed === ''))
    throw unsetError('seed');
  const series = options.seed === undefined ? 'daily' : `own/${checkSeed(options.seed)}/daily`;
  const checked = createRules(rules);
  const { length, symbols, repeats, secrets } = checked;
  if (secrets)
    return secrets[numberOfDate(date, secrets.length, `${series}/list/${secrets.length}`)];
  // Secrets that start with a banned zero sort first, and are skipped.
  const banned = checked.leadingZero === 'allowed' ? 0 : 1;
  const choices = Array.from({ length }, (_, place) => symbols.length - (repeats ? 0 : place));
  const endings = choices.slice(1).reduce((a, b) => a * b);
  const count = (choices[0] - banned) * endings;
  const seed = `${series}/${length}/${symbols.length}/${repeats ? 1 : 0}/${banned}`;

  // The secret's number is written in mixed radix: each digit picks among the symbols still free.
  let rest = numberOfDate(date, count, seed) + banned * endings;
  let weight = choices[0] * endings;
  const free = symbols.map((_, symbol) => symbol);
  const code = choices.map((choice) => {
    weight /= choice;
    const rank = Math.floor(rest / weight);
    rest %= weight;
    return repeats ? rank : free.splice(rank, 1)[0];
  });
  return writeCode(code, checked);
}

/** A variable that was never set would otherwise give a puzzle that anyone can work out. */
export function unsetError(option: string): BullsError {
  return invalid(
    `${option} is given but not set. Set it, or leave it out for the public daily puzzle.`,
  );
}

/** The number that a date comes to in the shuffle of `count` numbers that `seed` gives. */
function numberOfDate(date: string, count: number, seed: string): number {
  const index = ((dayNumber(date) % count) + count) % count;
  const random = tychei(seed);
  // A Fisher-Yates shuffle, as far as the date needs.
  const order = new Int32Array(count).map((_, i) => i);
  for (let i = 0; i <= index; i++) {
    const other = i + Math.floor(random() * (count - i));
    [order[i], order[other]] = [order[other], order[i]];
  }
  return order[index];
}
