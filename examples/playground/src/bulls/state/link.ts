// A link's fragment is `mode=daily&rules=4-of-10-digits&date=2027-03-10&v=1`, or has a `seed` in
// place of the date. It never holds a secret or a guess.
import { dailySecret, type GameMode } from '@kit/bulls-solver/game';
import { notify, type Notice } from '../../shell/notices.js';
import { formatSetup, parseSetup, type Setup } from '../setup.js';
import { describeDate } from '../words.js';
import { today } from './clock.js';
import { sessions } from './current.js';
import { choose, settings } from './settings.js';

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

/** Of every seed that the page draws. Only this shows a cut in a link that has its seed last. */
const SEED_LENGTH = 8;
const OPENED = 'The linked game took the place of yours, which is under Earlier games.';

export function openLink(fragment: string): void {
  const { mode, setup, seed, date } = parseLink(fragment);
  choose({ mode, rules: formatSetup(setup) });
  const session = sessions.value[mode];
  if (seed === null) {
    if (date !== session.game.date) explainDate(date);
  } else if (seed !== session.game.seed) {
    const known = session.games.all.find(({ data }) => data.game.seed === seed);
    if (known) session.games.replace(OPENED, known.data, known.key);
    else session.restart(OPENED, { seed });
    if (seed.length < SEED_LENGTH) {
      tell('This link looks cut short, so its secret may not be the one that was shared.');
    }
  }
}

function explainDate(date: string | null): void {
  if (date === null) {
    tell('This link has no date. If it was shared on another day, that puzzle had another secret.');
    return;
  }
  const { practice } = sessions.value;
  const practise = (): void => {
    practice.restart(OPENED, { secret: dailySecret(date, practice.rules) });
    choose({ mode: 'practice' });
  };
  tell(
    `This link is to the puzzle of ${describeDate(date)}. The one below has another secret.`,
    date < today.peek() ? { 'Play that one as practice': practise } : {},
  );
}

function tell(text: string, actions?: Notice['actions']): void {
  notify({ topic: 'link', text, actions, until: settings });
}
