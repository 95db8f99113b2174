// A link's fragment is `mode=daily&rules=4-of-10-digits&date=2027-03-10&v=1`, or has a `seed` in
// place of the date. It never holds a secret or a guess.
import type { GameMode } from '@kit/bulls-solver/game';
import { formatSetup, parseSetup, type Setup } from './setup.js';

export interface Link {
  readonly mode: GameMode;
  readonly setup: Setup;
  /** The seed of a practice or dodging game. */
  readonly seed: string | null;
  /** The date of a daily puzzle, which a link may lack. */
  readonly date: string | null;
}

export function formatLink({ mode, setup, seed, date }: Link): string {
  const fields = new URLSearchParams({ mode, rules: formatSetup(setup) });
  if (seed !== null) fields.set('seed', seed);
  if (date !== null) fields.set('date', date);
  // The version comes last, so that a link which is cut short has none.
  fields.set('v', '1');
  return new URL(`#${fields.toString()}`, location.href).href;
}

export function parseLink(fragment: string): Link {
  const fields = new URLSearchParams(fragment.replace(/^#/, ''));
  const names = ['v', 'mode', 'rules', 'seed', 'date'];
  const [version, mode, rules, seed, date] = names.map((name) => fields.get(name));
  if (version && version !== '1') {
    throw new Error(`It has version ${version.slice(0, 20)}; this page reads version 1.`);
  }
  const isMode = mode === 'daily' || mode === 'practice' || mode === 'dodging';
  if (!version || rules === null || !isMode || (mode !== 'daily' && !seed)) {
    throw new Error('It is cut short, or is not a link to a game.');
  }
  if (seed !== null && !/^\w{1,40}$/.test(seed)) throw new Error('Its seed is damaged.');
  if (date !== null && !isDate(date)) throw new Error('Its date is damaged.');
  return { mode, setup: parseSetup(rules), seed: mode === 'daily' ? null : seed, date };
}

function isDate(text: string): boolean {
  const time = Date.parse(text);
  return !Number.isNaN(time) && new Date(time).toISOString().slice(0, 10) === text;
}
