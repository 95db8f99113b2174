// Runs words that are defined in terms of earlier words, without expanding them. What a value does
// from a robot state (where it ends, what it presses) is worked out once from its parts and
// remembered, so a million steps cost a few thousand lookups.
//
// Only 31 landmark cells are tracked, one bit each. Every win covers the white ones among them, so
// no win is missed; the judge weeds out the rest.

import { type Board, move } from '../board/board.js';
import { GRAY, PAD_WORTH, landmarks } from '../board/worth.js';
import { MAX_PARAMS, PARAM } from '../program/tree.js';
import type { Word } from '../program/words.js';
import { FULL_SCORE } from './score.js';

const MAX_VALUES = 8000;

const SLOTS = 8;
const MAX_WORD = 64;
/** Marks a gray cell, and an effect that meets one. */
const GRAY_BIT = 1 << 31;
const STATE_BITS = 24;
const STATE_MASK = (1 << STATE_BITS) - 1;

export class Effects {
  /** In a word, `PARAM + i` stands for the value `offsets[i]` from a base. */
  readonly offsets = new Int32Array(MAX_PARAMS);
  /** The commands in each value. */
  readonly lengths = new Float64Array(MAX_VALUES);
  /** How many values are defined. */
  values = 0;
  /** Symbols walked since `begin`. */
  work = 0;
  /** Where the robot is, the landmarks held since the last gray pad, and the best score so far. */
  state = 0;
  held = 0;
  best = 0;
  /** Whether a gray pad has ended the run. */
  failed = false;

  /**
   * For each state and command, the next state and the mark of its cell. A turn marks again the
   * cell that the robot stands on, which changes nothing and saves a branch.
   */
  private readonly moves: Int32Array;
  private readonly goal: number;
  /**
   * Four numbers an effect: its tag; the end state and, above it, the best score between two gray
   * pads; the landmarks before the first gray pad; those after the last. A new effect evicts
   * whatever shares its place, which keeps the table in the processor's cache.
   */
  private readonly table: Int32Array;
  private readonly places: number;
  private readonly stride: number;
  private firstTag = 1;
  private readonly symbols = new Uint8Array(SLOTS * MAX_WORD);
  private readonly ends = new Int32Array(SLOTS);
  private readonly slotOf = new Uint8Array(MAX_VALUES);
  private readonly baseOf = new Int32Array(MAX_VALUES);

  constructor(
    private readonly board: Board,
    worth: Int8Array,
  ) {
    const marks = Int32Array.from(worth, (value) => (value === GRAY ? GRAY_BIT : 0));
    let goal = 0;
    landmarks(board, worth, FULL_SCORE - 1).forEach((cell, bit) => {
      marks[cell] = 1 << bit;
      if (worth[cell] === PAD_WORTH) goal |= 1 << bit;
    });
    this.goal = goal;
    this.moves = new Int32Array(8 * board.ahead.length);
    for (let state = 0; state < board.ahead.length; state++) {
      for (let command = 0; command < PARAM; command++) {
        const next = move(board.ahead, state, command);
        this.moves[8 * state + 2 * command] = next;
        this.moves[8 * state + 2 * command + 1] = marks[next >> 2];
      }
    }
    this.stride = board.ahead.length | 1;
    this.places = 2 ** Math.max(15, Math.ceil(Math.log2(this.stride)));
    this.table = new Int32Array(4 * (this.places + 1));
  }

  /** Drops all values and their effects. */
  forget(): void {
    this.firstTag += this.values;
    this.values = 0;
    if (this.firstTag < 2 ** 29) return;
    this.firstTag = 1;
    this.table.fill(0);
  }

  /** Keeps a word in one of eight slots. */
  write(slot: number, word: Word): void {
    let at = slot * MAX_WORD;
    for (let i = 0; i < word.length; i++) this.symbols[at++] = word[i];
    this.ends[slot] = at;
  }

  /** Defines the next value as a slot's word. A reference to a value below 0 says nothing. */
  define(slot: number, base: number): void {
    this.slotOf[this.values] = slot;
    this.baseOf[this.values] = base;
    this.lengths[this.values++] = this.length(slot, base);
  }

  length(slot: number, base: number): number {
    let length = 0;
    for (let at = slot * MAX_WORD; at < this.ends[slot]; at++) {
      const symbol = this.symbols[at];
      if (symbol < PARAM) length++;
      else if (base + this.offsets[symbol - PARAM] >= 0) {
        length += this.lengths[base + this.offsets[symbol - PARAM]];
      }
    }
    return length;
  }

  /** Puts the robot back at the start. */
  begin(): void {
    this.state = this.board.start;
    this.held = this.best = this.work = 0;
    this.failed = false;
  }

  /** Has the robot obey a slot's word. */
  perform(slot: number, base: number): void {
    const { table } = this;
    const out = 4 * this.places;
    this.walk(slot, base, this.state, this.held, out);
    const head = table[out + 2];
    this.state = table[out + 1] & STATE_MASK;
    this.held = head < 0 ? table[out + 3] : head;
    this.best = Math.max(this.best, table[out + 1] >> STATE_BITS, this.score(this.held));
    if (head >= 0) return;
    this.best = Math.max(this.best, this.score(head & ~GRAY_BIT));
    this.failed = this.board.strict;
  }

  private score(held: number): number {
    if ((held & this.goal) === this.goal) return FULL_SCORE;
    let bits = held - ((held >> 1) & 0x55555555);
    bits = (bits & 0x33333333) + ((bits >> 2) & 0x33333333);
    return Math.imul((bits + (bits >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
  }

  /** Works out the effect of a slot's word, and writes it into the table at `out`. */
  private walk(slot: number, base: number, state: number, held: number, out: number): void {
    const { symbols, table, moves } = this;
    const { strict } = this.board;
    const end = this.ends[slot];
    let head = 0;
    let best = 0;
    this.work += end - slot * MAX_WORD + 2;

    for (let at = slot * MAX_WORD; at < end; at++) {
      const symbol = symbols[at];
      let tail = 0;
      if (symbol < PARAM) {
        const entry = (state << 3) | (symbol << 1);
        state = moves[entry];
        held |= moves[entry + 1];
      } else {
        const value = base + this.offsets[symbol - PARAM];
        if (value < 0) continue;
        const place = ((Math.imul(value, this.stride) + state) & (this.places - 1)) << 2;
        if (table[place] !== this.firstTag + value) {
          this.walk(this.slotOf[value], this.baseOf[value], state, 0, place);
          table[place] = this.firstTag + value;
        }
        state = table[place + 1] & STATE_MASK;
        best = Math.max(best, table[place + 1] >> STATE_BITS);
        held |= table[place + 2];
        tail = table[place + 3];
      }
      if (held >= 0) continue;
      if (head === 0) head = held;
      else if (held !== GRAY_BIT) best = Math.max(best, this.score(held & ~GRAY_BIT));
      held = tail;
      if (strict) break;
    }
    table[out + 1] = state | (best << STATE_BITS);
    table[out + 2] = head === 0 ? held : head;
    table[out + 3] = head === 0 ? 0 : held;
  }
}
