// Which commands are worth writing: of all that must behave alike, one shortest.

import { LEFT, PARAM, RIGHT, STEP } from './tree.js';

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

/** Every tidy word of that length, over the commands and that many parameters. */
export function tidyWords(length: number, params: number): Word[] {
  if (length === 0) return [[]];
  const symbols = Array.from({ length: PARAM + params }, (_, symbol) => symbol);
  return tidyWords(length - 1, params)
    .flatMap((word) => symbols.map((symbol) => [...word, symbol]))
    .filter(isTidy);
}
