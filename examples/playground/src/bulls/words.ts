import type { Reply } from '@kit/bulls-solver';
import { count } from '../shell/numbers.js';

export function countGuesses(guesses: number): string {
  return count(guesses, 'guess', 'guesses');
}

export function describeReply({ bulls, cows }: Reply): string {
  const parts = [bulls && count(bulls, 'bull'), cows && count(cows, 'cow')];
  return parts.filter(Boolean).join(', ') || 'no match';
}

/** As in "Friday 25 December", from `YYYY-MM-DD`. */
export function describeDate(date: string): string {
  const style = { weekday: 'long', day: 'numeric', month: 'long', timeZone: 'UTC' } as const;
  return new Date(date).toLocaleDateString('en-GB', style);
}

export function capitalize(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
