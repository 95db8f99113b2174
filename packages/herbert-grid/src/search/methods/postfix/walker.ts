// The robot's paths in a postfix beam. Each is a row of bytes: the cells visited, the orbits
// visited, then the direction of every step. An argument is always the end of the path so far, so
// running it again is replaying those steps, turned to the robot's new heading.

import { type Board, FORBIDDEN, safeSteps } from '../../board/board.js';
import { symmetriesOf } from '../../board/symmetry.js';
import { PAD_WORTH, cellWorth } from '../../board/worth.js';
import { LEFT, NONE, PARAM, STEP } from '../../program/tree.js';
import type { Word } from '../../program/words.js';

const MAX_STEPS = 2400;
const WAYPOINT_GAIN = 1;
const PAD_GAIN = 2;
/** On a symmetric level the last calls repeat the figure, so the first pad of an orbit counts most. */
const ORBIT_GAIN = 12;
const SYMMETRY_TOLERANCE = 1.1;

// What is saved of a walk beside its row.
const CELL = 0;
const HEADING = 1;
const STEPS = 2;
const MISSING = 3;
const GAIN = 4;
const HASH = 5;
export const WALK_FIELDS = 6;

export class Walker {
  cell = 0;
  heading = 0;
  steps = 0;
  /** The white pads left, what the visited cells count for, and a hash of those. */
  missing = 0;
  gain = 0;
  hash = 0;
  /** Symbols and steps walked. */
  work = 0;
  /** The gain of a win, without the waypoints. */
  readonly fullGain: number;

  /** For a state, the cell ahead or `FORBIDDEN`. */
  private readonly next: Int32Array;
  private readonly gains: Uint8Array;
  /** For a cell, where a row marks its orbit. */
  private readonly orbitMarks: Int32Array;
  private readonly pathAt: number;
  private readonly rowSize: number;
  private rows = new Uint8Array(0);
  private row = 0;
  /** The marks set since `restore`. */
  private readonly marks: Int32Array;
  private marked = 0;

  constructor(private readonly board: Board) {
    const cells = board.tiles.length;
    const symmetry = symmetriesOf(board, SYMMETRY_TOLERANCE).at(-1);
    const orbits = symmetry?.orbits ?? 0;
    this.next = safeSteps(board).map((state) => state >> 2);
    this.gains = Uint8Array.from(cellWorth(board), (worth) =>
      worth === PAD_WORTH ? PAD_GAIN : worth > 0 ? WAYPOINT_GAIN : 0,
    );
    this.orbitMarks = Int32Array.from(board.tiles, (_, cell) => {
      const orbit = symmetry?.orbitAt[cell] ?? NONE;
      return orbit === NONE ? NONE : cells + orbit;
    });
    this.fullGain = PAD_GAIN * board.pads.length + ORBIT_GAIN * orbits;
    // The byte before the path stays 0, and serves as a plain step.
    this.pathAt = cells + orbits + 1;
    this.rowSize = this.pathAt + MAX_STEPS;
    this.marks = new Int32Array(this.pathAt);
  }

  /** Makes room for that many rows, and stands at the start in the first. */
  begin(rows: number): void {
    if (rows * this.rowSize > this.rows.length) this.rows = new Uint8Array(rows * this.rowSize);
    this.rows.fill(0, 0, this.pathAt);
    this.cell = this.board.start >> 2;
    this.heading = this.board.start & 3;
    this.missing = this.board.pads.length;
    this.row = this.steps = this.gain = this.hash = this.marked = this.work = 0;
  }

  /** Keeps what has been walked. */
  save(fields: Int32Array, at: number): void {
    fields[at + CELL] = this.cell;
    fields[at + HEADING] = this.heading;
    fields[at + STEPS] = this.steps;
    fields[at + MISSING] = this.missing;
    fields[at + GAIN] = this.gain;
    fields[at + HASH] = this.hash;
    this.marked = 0;
  }

  /** Takes back what has been walked since, and stands where a row's walk was saved. */
  restore(row: number, fields: Int32Array, at: number): void {
    const { rows, marks } = this;
    for (let i = 0; i < this.marked; i++) rows[marks[i]] = 0;
    this.marked = 0;
    this.row = row * this.rowSize;
    this.cell = fields[at + CELL];
    this.heading = fields[at + HEADING];
    this.steps = fields[at + STEPS];
    this.missing = fields[at + MISSING];
    this.gain = fields[at + GAIN];
    this.hash = fields[at + HASH];
  }

  /** Goes on in a copy of the row. */
  copyTo(row: number): void {
    this.rows.copyWithin(row * this.rowSize, this.row, this.row + this.pathAt + this.steps);
    this.row = row * this.rowSize;
  }

  /**
   * Obeys a word, whose parameter is the path from that step on, begun with that heading.
   * False if it meets a gray pad or is too long. It stops at a win.
   */
  obey(word: Word, firstStep: number, firstHeading: number): boolean {
    const { rows, row, next, gains } = this;
    const path = row + this.pathAt;
    const argumentEnd = path + this.steps;
    const argumentTurn = this.heading - firstHeading;
    let { cell, heading } = this;
    let out = argumentEnd;
    let isSafe = true;

    walking: for (let i = 0; i < word.length; i++) {
      const symbol = word[i];
      if (symbol !== STEP && symbol !== PARAM) {
        heading += symbol === LEFT ? 3 : 1;
        continue;
      }
      const isStep = symbol === STEP;
      const turn = isStep ? heading : heading - firstHeading;
      const end = isStep ? path : argumentEnd;
      let at = isStep ? path - 1 : path + firstStep;
      isSafe = out + end - at <= path + MAX_STEPS;
      if (!isSafe) break;
      for (; at < end; at++) {
        const direction = (rows[at] + turn) & 3;
        cell = next[(cell << 2) | direction];
        isSafe = cell !== FORBIDDEN;
        if (!isSafe) break walking;
        rows[out++] = direction;
        if (gains[cell] === 0 || rows[row + cell] !== 0) continue;
        this.visit(cell);
        if (this.missing === 0) break walking;
      }
      if (!isStep) heading += argumentTurn;
    }
    this.work += word.length + out - argumentEnd;
    this.cell = cell;
    this.heading = heading & 3;
    this.steps = out - path;
    return isSafe;
  }

  private visit(cell: number): void {
    const { rows, row, marks } = this;
    const gain = this.gains[cell];
    const orbit = this.orbitMarks[cell];
    rows[(marks[this.marked++] = row + cell)] = 1;
    this.gain += gain;
    this.hash ^= Math.imul(Math.imul(cell + 1, 0x9e3779b1) >>> 7, 0x85ebca6b);
    if (gain === PAD_GAIN) this.missing--;
    if (orbit === NONE || rows[row + orbit] !== 0) return;
    rows[(marks[this.marked++] = row + orbit)] = 1;
    this.gain += ORBIT_GAIN;
  }
}
