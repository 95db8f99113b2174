// The robot's walks in a beam. Each has a row of bytes: the orbits reached, the pads pressed, then
// the direction of every step. An argument is always the end of the path so far, so running it again
// is replaying those steps, turned to the robot's new heading.

import { FORBIDDEN } from '../../board/board.js';
import type { Stroke } from '../../program/strokes.js';
import { NONE } from '../../program/tree.js';
import type { Course } from './course.js';

const MAX_STEPS = 3000;
/** A pad of an orbit that has been reached counts for little, but enough to guide the further laps. */
const PAD_GAIN = 1;
/** An orbit gains this much less for each neighbour that is left, so a walk tears no holes. */
const NEIGHBOUR_LOSS = 6;

/** A place on a walk. */
export interface Mark {
  readonly steps: number;
  readonly heading: number;
}

export interface Walk extends Mark {
  readonly row: number;
  readonly cell: number;
  readonly padsLeft: number;
  readonly orbitsLeft: number;
  /** What it has pressed counts for this, and has this hash. */
  readonly gain: number;
  readonly hash: number;
}

export class Walker implements Walk {
  row = 0;
  cell = 0;
  heading = 0;
  steps = 0;
  padsLeft = 0;
  orbitsLeft = 0;
  gain = 0;
  hash = 0;
  /** Strokes and steps walked. */
  work = 0;

  private weights: readonly number[] = [];
  /** For a state, the cell ahead or `FORBIDDEN`. */
  private readonly next: Int32Array;
  /** For a cell, where a row marks it. One of no interest has a mark that is always set. */
  private readonly markAt: Int32Array;
  private readonly isWhite: Uint8Array;
  private readonly pathAt: number;
  private rows = new Uint8Array(0);
  /** The marks set since `restore`. */
  private readonly marks: Int32Array;
  private marked = 0;

  constructor(private readonly course: Course) {
    let marks = course.orbits + 1;
    this.next = course.ahead.map((state) => state >> 2);
    this.markAt = course.orbitAt.map((orbit) => (orbit === NONE ? course.orbits : marks++));
    this.isWhite = Uint8Array.from(course.board.tiles, (tile) => Number(tile === 'white'));
    this.pathAt = marks;
    this.marks = new Int32Array(marks);
  }

  /** Makes room for that many rows, and stands at the start in the first. Gives the gain of a win. */
  begin(rows: number, weights: readonly number[]): number {
    const { board, orbits, pairs } = this.course;
    const size = rows * (this.pathAt + MAX_STEPS);
    if (size > this.rows.length) this.rows = new Uint8Array(size);
    this.rows.fill(0, 0, this.pathAt)[orbits] = 1;
    this.weights = weights;
    this.cell = board.start >> 2;
    this.heading = board.start & 3;
    this.padsLeft = board.pads.length;
    this.orbitsLeft = orbits;
    this.row = this.steps = this.gain = this.hash = this.marked = this.work = 0;
    return weights.reduce((a, b) => a + b) + PAD_GAIN * this.padsLeft - NEIGHBOUR_LOSS * pairs;
  }

  /** Takes back what has been walked since `save`, and stands where another walk ended. */
  restore(walk: Walk): void {
    const { rows, marks } = this;
    for (let i = 0; i < this.marked; i++) rows[marks[i]] = 0;
    this.marked = 0;
    this.row = walk.row;
    this.cell = walk.cell;
    this.heading = walk.heading;
    this.steps = walk.steps;
    this.padsLeft = walk.padsLeft;
    this.orbitsLeft = walk.orbitsLeft;
    this.gain = walk.gain;
    this.hash = walk.hash;
  }

  /** Goes on in a copy of the row, at that index. */
  copyTo(index: number): void {
    const row = index * (this.pathAt + MAX_STEPS);
    this.rows.copyWithin(row, this.row, this.row + this.pathAt + this.steps);
    this.row = row;
  }

  /** Keeps what has been walked. */
  save(): Walk {
    const { row, cell, heading, steps, padsLeft, orbitsLeft, gain, hash } = this;
    this.marked = 0;
    return { row, cell, heading, steps, padsLeft, orbitsLeft, gain, hash };
  }

  /** False if it meets a gray pad or gets too long. It stops at a win. */
  draw({ path, turn }: Stroke): boolean {
    const { heading } = this;
    this.heading = (heading + turn) & 3;
    return path.length === 0 || this.follow(path, 0, path.length, heading);
  }

  /** Runs the rest of a call, whose argument has just run from that mark. */
  finishCall(strokes: readonly Stroke[], start: Mark): boolean {
    return this.run(strokes, 1, start, this);
  }

  /** Draws the strokes from that one on. Between each two it replays the walk between two marks. */
  run(strokes: readonly Stroke[], first: number, start: Mark, end: Mark): boolean {
    const from = this.row + this.pathAt + start.steps;
    const to = from + end.steps - start.steps;
    const turn = end.heading - start.heading;
    for (let next = first; this.draw(strokes[next]); next++) {
      if (next === strokes.length - 1) return true;
      if (!this.follow(this.rows, from, to, this.heading - start.heading)) break;
      this.heading = (this.heading + turn) & 3;
    }
    return false;
  }

  /** The commands to the nearest orbit that is left, but no more than `most`, or else to the lap's end. */
  distance(most: number): number {
    const { rows, row, course } = this;
    const state = 4 * this.cell + this.heading;
    if (this.orbitsLeft === 0) return course.homeward[state];
    const nearest = course.nearestOrbits(state);
    let i = 0;
    while (i < nearest.length - 2 && rows[row + nearest[i]] !== 0 && nearest[i + 1] < most) i += 2;
    this.work += i >> 2;
    return nearest[i + 1];
  }

  /** Takes the steps in part of an array of directions, all turned alike. */
  private follow(directions: Uint8Array, from: number, to: number, turn: number): boolean {
    if (this.steps + to - from > MAX_STEPS) return false;
    const { rows, row, next, markAt } = this;
    let { cell } = this;
    let out = row + this.pathAt + this.steps;
    let at = from;
    for (; at < to; at++) {
      const direction = (directions[at] + turn) & 3;
      cell = next[(cell << 2) | direction];
      if (cell === FORBIDDEN) break;
      rows[out++] = direction;
      if (rows[row + markAt[cell]] === 0 && !this.visit(cell)) break;
    }
    this.cell = cell;
    this.steps += to - from;
    this.work += 1 + at - from;
    return at === to;
  }

  /** False at a win. */
  private visit(cell: number): boolean {
    const { rows, row, marks } = this;
    const { orbitAt, neighbours } = this.course;
    const orbit = orbitAt[cell];
    this.work += 3;
    rows[(marks[this.marked++] = row + this.markAt[cell])] = 1;
    this.hash ^= Math.imul(Math.imul(cell + 1, 0x9e3779b1) >>> 7, 0x85ebca6b);
    if (this.isWhite[cell] === 1) {
      this.padsLeft--;
      this.gain += PAD_GAIN;
    }
    if (rows[row + orbit] === 0) {
      rows[(marks[this.marked++] = row + orbit)] = 1;
      this.orbitsLeft--;
      this.gain += this.weights[orbit];
      for (let at = 4 * orbit; at < 4 * orbit + 4; at++) {
        if (rows[row + neighbours[at]] === 0) this.gain -= NEIGHBOUR_LOSS;
      }
    }
    return this.padsLeft > 0;
  }
}
