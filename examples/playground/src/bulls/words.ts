import type { Reply } from '@kit/bulls-solver';
import { describeOutcome } from '@kit/bulls-solver/game';
import { capitalize, count } from '../shell/words.js';
import type { Play } from './state/play.js';

export function countGuesses(guesses: number): string {
  return count(guesses, 'guess', 'guesses');
}

/** What each of the library's marks for a place is called, and how it is written. */
const MARKS = {
  g: { name: 'bull', sign: '●' },
  y: { name: 'cow', sign: '○' },
  '-': { name: 'miss', sign: '–' },
} as const;

export function marksOf(places: string): (typeof MARKS)[keyof typeof MARKS][] {
  return Array.from(places, (mark) => MARKS[mark as keyof typeof MARKS]);
}

export function describeReply({ bulls, cows, places }: Reply): string {
  if (places)
    return marksOf(places)
      .map(({ sign }) => sign)
      .join(' ');
  const parts = [bulls && count(bulls, 'bull'), cows && count(cows, 'cow')];
  return parts.filter(Boolean).join(', ') || 'no match';
}

/** How a game ended, or how far it has come. */
export function describePlay({ game, duel }: Play): string {
  const guesses = countGuesses(game.history.length);
  if ((duel ?? game).status === 'playing') return `Unfinished after ${guesses}`;
  if (!duel) return describeOutcome(game).text;
  const [, rival] = duel.sides;
  const name = capitalize(rival.opponent ?? '');
  if (duel.winner === 0) return `You beat ${name} in ${guesses}`;
  if (duel.status === 'draw') {
    return `A draw: ${game.status === 'won' ? 'both' : 'neither'} cracked it in ${guesses}`;
  }
  return rival.game.status === 'won'
    ? `${name} wins in ${guesses}`
    : `You gave up, so ${name} wins`;
}

/** As in "Friday 25 December", from `YYYY-MM-DD`. */
export function describeDate(date: string): string {
  const style = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString('en-GB', style);
}
