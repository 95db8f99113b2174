// Which commands are worth writing: of all that must behave alike, one shortest.

import { type Board, move } from '../board/board.js';
import { LEFT, RIGHT, STEP } from '../program/tree.js';
import type { Word } from './effects.js';

export const MAX_OPENING = 8;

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

/** By length, the commands before a first call: one for each state and set of pressed pads. */
export function openings({ ahead, tiles, start, strict }: Board): Word[][] {
  let layer = [{ word: [] as Word, state: start, pressed: [] as number[] }];
  const seen = new Set([`${start}:`]);
  const words: Word[][] = [[[]]];
  while (words.length <= MAX_OPENING) {
    layer = layer.flatMap((from) =>
      [STEP, LEFT, RIGHT].flatMap((command) => {
        const state = move(ahead, from.state, command);
        const tile = tiles[state >> 2];
        let pressed = tile === 'gray' ? [] : from.pressed;
        if (tile === 'white') pressed = [...new Set([...pressed, state >> 2])].sort();
        const key = `${state}:${pressed.join()}`;
        if (seen.has(key) || (strict && tile === 'gray')) return [];
        seen.add(key);
        return [{ word: [...from.word, command], state, pressed }];
      }),
    );
    words.push(layer.map(({ word }) => word));
  }
  return words;
}
