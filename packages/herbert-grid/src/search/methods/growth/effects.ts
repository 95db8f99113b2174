// Runs a growth program that keeps off gray, without expanding it. What each generation of its
// argument does from a robot state is worked out once from the generation before, and remembered.
// Only 32 landmark pads are tracked, one bit each, so whatever presses them all still needs a full run.

import { type Board, FORBIDDEN, flood, move, safeSteps } from '../../board/board.js';
import { PARAM } from '../../program/tree.js';
import type { Packed } from './lexicon.js';

export const MAX_GENERATIONS = 72;

const LANDMARKS = 32;
/** Places in order of distance from the start. These show whether the first rounds get anywhere. */
const NEAR_LANDMARKS = [0, 3, 7, 12, 20, 32, 50];

/** Some white pads near the start, then each time the one that is furthest from those chosen. */
function landmarksOf(board: Board): number[] {
  const { width, tiles, pads, start } = board;
  const nearest = [...flood(board, start >> 2).keys()].filter((cell) => tiles[cell] === 'white');
  const chosen = nearest.filter((_, place) => NEAR_LANDMARKS.includes(place));
  const gap = (a: number, b: number): number =>
    (Math.floor(a / width) - Math.floor(b / width)) ** 2 + ((a % width) - (b % width)) ** 2;
  while (chosen.length < Math.min(LANDMARKS, pads.length)) {
    const gaps = pads.map((pad) => Math.min(...chosen.map((other) => gap(pad, other))));
    chosen.push(pads[gaps.indexOf(Math.max(...gaps))]);
  }
  return chosen;
}

export class Effects {
  readonly goal: number;
  /** The landmarks pressed. The caller sets it before a run, and reads it after. */
  pressed = 0;
  /** Symbols walked since `use`. */
  work = 0;
  /** How the argument begins, and how it grows. */
  first: Packed = 0;
  grow: Packed = 0;

  private readonly states: number;
  /** For each state and command: the next state or `FORBIDDEN`, and the landmark there. */
  private readonly moves: Int32Array;
  /** For each generation and state: a stamp, the end state and the landmarks. */
  private readonly table: Int32Array;
  private stamp = 0;

  constructor(board: Board) {
    const ahead = safeSteps(board);
    const bits = new Int32Array(board.tiles.length);
    landmarksOf(board).forEach((cell, bit) => (bits[cell] = 1 << bit));
    this.goal = bits.reduce((all, bit) => all | bit);
    this.states = ahead.length;
    this.moves = new Int32Array(8 * ahead.length);
    for (let state = 0; state < ahead.length; state++) {
      for (let command = 0; command < PARAM; command++) {
        const next = move(ahead, state, command);
        this.moves[8 * state + 2 * command] = next;
        this.moves[8 * state + 2 * command + 1] = next === FORBIDDEN ? 0 : bits[next >> 2];
      }
    }
    this.table = new Int32Array(3 * MAX_GENERATIONS * ahead.length);
  }

  use(first: Packed, grow: Packed): void {
    this.first = first;
    this.grow = grow;
    this.work = 0;
    if (++this.stamp < 2 ** 30) return;
    this.stamp = 1;
    this.table.fill(0);
  }

  /** Obeys a word whose parameter is of that generation. Gives the end state, or `FORBIDDEN`. */
  obey(word: Packed, generation: number, state: number): number {
    const { moves, table } = this;
    let { pressed } = this;
    let symbols = 1;
    for (; word !== 0 && state !== FORBIDDEN; word >>= 3, symbols++) {
      const symbol = (word & 7) - 1;
      if (symbol < PARAM) {
        const at = 8 * state + 2 * symbol;
        state = moves[at];
        pressed |= moves[at + 1];
        continue;
      }
      const at = 3 * (generation * this.states + state);
      if (table[at] !== this.stamp) {
        this.pressed = 0;
        table[at + 1] = this.obey(generation === 0 ? this.first : this.grow, generation - 1, state);
        table[at + 2] = this.pressed;
        table[at] = this.stamp;
      }
      state = table[at + 1];
      pressed |= table[at + 2];
    }
    this.work += symbols;
    this.pressed = pressed;
    return state;
  }
}
