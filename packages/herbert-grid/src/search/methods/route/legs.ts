// What each phrase does from a robot state, worked out when the beam first gets there.

import { FORBIDDEN, move } from '../../board/board.js';
import { NONE } from '../../program/tree.js';
import type { Course } from './course.js';
import type { Phrase } from './phrases.js';

/**
 * A leg is a run of numbers: these fields, then the targets that it presses as pairs of a word's
 * index and its bits. A state's legs follow each other, shortest first, up to a `NONE`.
 */
export const PHRASE = 0;
export const BYTES = 1;
export const END = 2;
export const NEXT = 3;
export const PRESSES = 4;

export class Legs {
  pool = new Int32Array(1 << 16);
  /** Commands walked so far. */
  work = 0;
  private top = 0;
  private phrases: readonly Phrase[] = [];
  private readonly starts: Int32Array;

  constructor(private readonly course: Course) {
    this.starts = new Int32Array(course.ahead.length);
  }

  use(phrases: readonly Phrase[]): void {
    this.phrases = phrases;
    this.top = this.work = 0;
    this.starts.fill(NONE);
  }

  /** The address of the state's first leg. Read `pool` only afterwards, as it may have grown. */
  from(state: number): number {
    if (this.starts[state] !== NONE) return this.starts[state];
    const room = this.top + this.phrases.length * (PRESSES + 2 * this.course.words) + 1;
    if (room > this.pool.length) {
      const larger = new Int32Array(2 * room);
      larger.set(this.pool);
      this.pool = larger;
    }
    this.starts[state] = this.top;
    for (let phrase = 0; phrase < this.phrases.length; phrase++) this.walk(phrase, state);
    this.pool[this.top++] = NONE;
    return this.starts[state];
  }

  private walk(phrase: number, state: number): void {
    const { pool, top: leg } = this;
    const { ahead, targetAt } = this.course;
    const { commands, bytes } = this.phrases[phrase];
    let next = leg + PRESSES;
    let walked = 0;
    while (walked < commands.length) {
      state = move(ahead, state, commands[walked++]);
      if (state === FORBIDDEN) break;
      const target = targetAt[state >> 2];
      if (target === NONE) continue;
      let at = leg + PRESSES;
      while (at < next && pool[at] !== target >> 5) at += 2;
      if (at === next) {
        pool[next++] = target >> 5;
        pool[next++] = 0;
      }
      pool[at + 1] |= 1 << target;
    }
    this.work += 2 + walked;
    if (state === FORBIDDEN) return;
    pool[leg + PHRASE] = phrase;
    pool[leg + BYTES] = bytes;
    pool[leg + END] = state;
    pool[leg + NEXT] = this.top = next;
  }
}
