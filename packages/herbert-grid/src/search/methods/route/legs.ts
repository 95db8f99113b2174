// What each phrase does from a robot state, worked out when the beam first gets there. Phrases are
// walked in the order of their paths, so a start that many share is walked once, and if it is
// forbidden they all fail with it.

import { FORBIDDEN } from '../../board/board.js';
import { NONE } from '../../program/tree.js';
import type { Course } from './course.js';
import { MAX_COMMANDS, type Phrase } from './phrases.js';

/**
 * A leg is a run of numbers: these fields, then the targets that it presses as pairs of a word's
 * index and its bits. A state's legs follow each other, up to a `NONE`.
 */
export const PHRASE = 0;
export const BYTES = 1;
export const END = 2;
export const NEXT = 3;
export const PRESSES = 4;

export class Legs {
  pool = new Int32Array(1 << 16);
  /** Phrases looked at and steps walked, since the caller last cleared it. */
  work = 0;
  private top = 0;
  private phrases: readonly Phrase[] = [];
  /** The phrases in the order of their paths, and the steps that each shares with the one before. */
  private order: number[] = [];
  private shared: number[] = [];
  private readonly starts: Int32Array;
  /** The cell after each number of steps on the path being walked. */
  private readonly cells = new Int32Array(MAX_COMMANDS + 1);
  private readonly pressed: Int32Array;

  constructor(private readonly course: Course) {
    this.starts = new Int32Array(course.ahead.length);
    this.pressed = new Int32Array(course.words);
  }

  use(phrases: readonly Phrase[]): void {
    if (phrases === this.phrases) return;
    this.phrases = phrases;
    this.top = 0;
    this.starts.fill(NONE);
    this.order = [...phrases.keys()].sort((a, b) => (phrases[a].path < phrases[b].path ? -1 : 1));
    this.shared = this.order.map((phrase, place) => {
      const before = place > 0 ? phrases[this.order[place - 1]].path : '';
      const { path } = phrases[phrase];
      let steps = 0;
      while (steps < Math.min(path.length, before.length) && path[steps] === before[steps]) steps++;
      return steps;
    });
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
    this.walkAll(state);
    this.pool[this.top++] = NONE;
    return this.starts[state];
  }

  private walkAll(state: number): void {
    const { order, shared, cells, phrases } = this;
    const { ahead } = this.course;
    cells[0] = state >> 2;
    let failedAt = MAX_COMMANDS;
    let work = order.length;
    for (let place = 0; place < order.length; place++) {
      let steps = shared[place];
      if (steps > failedAt) continue;
      const { path, turn } = phrases[order[place]];
      work -= steps;
      for (; steps < path.length; steps++) {
        const next = ahead[4 * cells[steps] + ((state + path.charCodeAt(steps)) & 3)];
        if (next === FORBIDDEN) break;
        cells[steps + 1] = next >> 2;
      }
      work += steps;
      failedAt = steps < path.length ? steps : MAX_COMMANDS;
      if (steps === path.length)
        this.addLeg(order[place], steps, 4 * cells[steps] + ((state + turn) & 3));
    }
    this.work += work;
  }

  private addLeg(phrase: number, steps: number, end: number): void {
    const { pool, top: leg, cells, pressed } = this;
    const { targetAt } = this.course;
    let next = leg + PRESSES;
    for (let step = 1; step <= steps; step++) {
      const target = targetAt[cells[step]];
      if (target === NONE) continue;
      if (pressed[target >> 5] === 0) {
        pool[next] = target >> 5;
        next += 2;
      }
      pressed[target >> 5] |= 1 << target;
    }
    for (let at = leg + PRESSES; at < next; at += 2) {
      pool[at + 1] = pressed[pool[at]];
      pressed[pool[at]] = 0;
    }
    pool[leg + PHRASE] = phrase;
    pool[leg + BYTES] = this.phrases[phrase].bytes;
    pool[leg + END] = end;
    pool[leg + NEXT] = this.top = next;
    this.work += 4 + (steps >> 1);
  }
}
