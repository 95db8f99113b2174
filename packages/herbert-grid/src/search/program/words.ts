// Which commands are worth writing: of all that must behave alike, one shortest.

import { LEFT, RIGHT, STEP } from './tree.js';

/** Commands and parameters, with no calls. */
export type Word = readonly number[];

/** The shortest way to turn, by quarter turns to the right. */
export const TURNS: readonly Word[] = [[], [RIGHT], [LEFT, LEFT], [LEFT]];

/** Whether `next` may follow those two, when turns are only ever written `l`, `r` or `ll`. */
export function mayFollow(beforeLast: number, last: number, next: number): boolean {
  if (next === RIGHT) return last !== LEFT && last !== RIGHT;
  return next !== LEFT || (last !== RIGHT && (last !== LEFT || beforeLast !== LEFT));
}

export function isTidy(word: Word): boolean {
  for (let i = 1; i < word.length; i++) {
    if (!mayFollow(i > 1 ? word[i - 2] : STEP, word[i - 1], word[i])) return false;
  }
  return true;
}
