import { LEFT, RIGHT, STEP } from '../program/tree.js';
import type { Word } from '../program/words.js';
import { type Board, move } from './board.js';

export const MAX_OPENING = 8;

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
