import { plural } from './plural.js';

type Stored = 'game' | 'view' | 'statistics' | 'practice' | 'duel' | 'duel-view' | 'book';
type Win = { guesses: number; hints: number };

const STORED: Record<Stored, string> = {
  game: 'Saved game',
  view: 'View of a game',
  statistics: 'Saved statistics',
  practice: 'Saved practice statistics',
  duel: 'Saved duel',
  'duel-view': 'View of a duel',
  book: 'Book',
};

function inGuesses({ guesses, hints }: Win): string {
  const help = hints > 0 ? `, with ${plural(hints, 'hint')}` : '';
  return `in ${plural(guesses, 'guess', 'guesses')}${help}`;
}

/** Games, duels, dates and stored data. */
export const GAME_MESSAGES = {
  'outcome-playing': ({ guesses }: { guesses: number }) =>
    `Still playing after ${plural(guesses, 'guess', 'guesses')}`,
  'outcome-won': (win: Win) => `Cracked ${inGuesses(win)}`,
  'outcome-cornered': (win: Win) => `Cornered ${inGuesses(win)}`,
  'outcome-out-of-guesses': () => 'Out of guesses',
  'outcome-gave-up': ({ guesses }: { guesses: number }) =>
    `Gave up after ${plural(guesses, 'guess', 'guesses')}`,

  'entry-too-long': ({ length }: { length: number }) => `A guess has only ${length} symbols.`,
  'entry-repeats': ({ symbol }: { symbol: string }) =>
    `${symbol} is in this guess already: no repeats.`,
  'entry-leading-zero': () => 'Under these rules no code starts with 0.',
  'entry-not-listed': () => 'No code in the list goes like that.',

  'game-ended': ({ status }: { status: 'won' | 'lost' }) => `The game is already ${status}.`,

  'duel-ended': () => 'The duel is over.',
  'duel-out-of-turn': () => 'It is not your turn.',
  'duel-sides-differ': () => 'The two sides do not have the same rules and equal turns.',

  'not-a-time-zone': ({ given }: { given: string }) =>
    `There is no such time in the zone ${given}. Name one like "Europe/Kyiv".`,
  'not-a-date': ({ given }: { given: string }) =>
    `${given} is not a date. Write YYYY-MM-DD, as in 2027-01-31.`,

  'in-stored': ({ what, cause }: { what: Stored; cause: string }) => `${STORED[what]}: ${cause}`,
  'stored-too-large': ({ megabytes }: { megabytes: number }) =>
    `It is over the limit of ${megabytes} MB.`,
  'stored-empty': () => 'It is empty.',
  /** `detail` is what the JavaScript engine said. */
  'stored-not-json': ({ detail }: { detail: string }) => `It is not valid JSON (${detail}).`,
  'stored-other-format': ({ format, given }: { format: string; given: string }) =>
    `format must be "${format}", not ${given}.`,
  'stored-newer-version': ({ version }: { version: number }) =>
    `Version ${version} needs a newer @kit/bulls-solver.`,
  'stored-other-rules': () => 'It has other rules or lists than the ones given.',
  'stored-without-lists': () =>
    'It was written without its lists, so it opens only with its rules.',
  'stored-hints-miscounted': ({ count }: { count: number }) =>
    `hints must be a list of ${count} counts.`,
  'stored-no-secret-fits': () => 'No secret fits the replies.',
  'stored-false-reply': ({ turn }: { turn: number }) =>
    `Turn ${turn}: The reply does not fit the secret.`,
  'stored-false-status': ({ status }: { status: string }) =>
    `The status "${status}" does not fit the turns.`,
};
