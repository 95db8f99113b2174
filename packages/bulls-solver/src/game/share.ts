import { checkKeys, wrongType } from '../checks.js';
import { message, type BullsMessage } from '../messages/english.js';
import { countHints, type Game } from './game.js';
import { checkGameOrView, type GameView } from './view.js';

/** The lines around the rows of a share text. */
export interface ShareOptions {
  /** The first line. Default: `Bulls and Cows`, and a daily's date. */
  readonly title?: string;
  /** The second line. Default: the English of `describeOutcome`. */
  readonly outcome?: string;
  /** The last line. Default: none. */
  readonly link?: string;
}

/** How a game ended, in a few words. */
export function describeOutcome(game: Game | GameView): BullsMessage {
  const checked = checkGameOrView(game);
  const { mode, status, maxGuesses } = checked;
  const guesses = checked.history.length;
  if (status === 'playing') return message('outcome-playing', { guesses });
  if (status === 'won') {
    const key = mode === 'dodging' ? 'outcome-cornered' : 'outcome-won';
    return message(key, { guesses, hints: countHints(checked) });
  }
  if (guesses === maxGuesses) return message('outcome-out-of-guesses', {});
  return message('outcome-gave-up', { guesses });
}

/** A result to post: a row of emoji for each reply. It has no guesses, so it spoils nothing. */
export function formatShareText(game: Game | GameView, options: ShareOptions = {}): string {
  checkKeys('options', options, ['title', 'outcome', 'link']);
  const { date, history, rules } = checkGameOrView(game);
  const usualTitle = date === null ? 'Bulls and Cows' : `Bulls and Cows · ${date}`;
  const { title = usualTitle, outcome = describeOutcome(game).text, link = '' } = options;
  for (const [name, line] of Object.entries<unknown>({ title, outcome, link })) {
    if (typeof line !== 'string') throw wrongType(name, 'a string', line);
  }
  const rows = history.map(({ reply: { bulls, cows, places } }) =>
    places === undefined
      ? '🟠'.repeat(bulls) + '⭕'.repeat(cows) + '➖'.repeat(rules.length - bulls - cows)
      : places.replaceAll('g', '🟩').replaceAll('y', '🟨').replaceAll('-', '⬛'),
  );
  return [title, outcome, ...rows, link].filter(Boolean).join('\n');
}
