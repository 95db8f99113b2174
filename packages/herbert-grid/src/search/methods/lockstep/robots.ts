// One robot for each visit to a stretch, all obeying the same terms. A robot that meets gray ends the
// run, so the robots of later visits are dropped with it, and so is all that only they pressed.

import { GRAY } from '../../board/worth.js';
import type { Code, Program } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import type { Atlas } from './atlas.js';
import { HEAD, LAST_TURN, STEPS, Strokes, TOO_LONG } from './strokes.js';
import { MAX_VISITS, NEVER, type Trace, phaseOf } from './trace.js';

export const MAX_ROWS = 2048;
/** A figure's last line is often a little longer than the board. */
const OVERSHOOT = 3;
const PHASES = NEVER + 1;

/** The robots after some terms. */
export interface Position {
  /** Where the tables have its details. */
  readonly row: number;
  /** How many robots are left, and what they and the code between them hold. */
  readonly robots: number;
  readonly worth: number;
}

export class Robots {
  work = 0;
  rows = 0;
  /** The robots' states after the last `walk`. */
  readonly reached = new Int32Array(MAX_VISITS);

  private readonly strokes: Strokes;
  private readonly targets: number;
  private worths: Int32Array;

  // A row has the robots' states; for each target, the phase in which it is first pressed; and for
  // each phase, the worth of those targets.
  private readonly states = new Int32Array(MAX_ROWS * MAX_VISITS);
  private readonly pressedAt: Uint8Array;
  private readonly worthAt = new Int32Array(MAX_ROWS * PHASES);

  /** The targets that the last `walk` got to in an earlier phase than before, robot by robot. */
  private readonly touched: Int32Array;
  private readonly touchedUpTo = new Int32Array(MAX_VISITS + 2);
  private readonly stamps: Int32Array;
  private stamp = 0;

  constructor(private readonly atlas: Atlas) {
    this.strokes = new Strokes(Math.max(atlas.board.width, atlas.board.height) + OVERSHOOT);
    this.worths = atlas.worths;
    this.targets = atlas.worths.length;
    this.pressedAt = new Uint8Array(MAX_ROWS * this.targets);
    this.touched = new Int32Array(this.targets);
    this.stamps = new Int32Array(this.targets);
  }

  /** Letters interpreted since `lineUp`. */
  get letters(): number {
    return this.strokes.letters;
  }

  /** Puts each robot where its visit begins. */
  lineUp(sketch: Program, { visits, pressedAt }: Trace, terms: Code, worths: Int32Array): Position {
    this.strokes.use(sketch, terms, visits);
    this.worths = worths;
    this.work = this.targets;
    this.rows = 1;
    this.stamp = 0;
    this.stamps.fill(0);
    visits.forEach(({ from }, robot) => (this.states[robot] = this.reached[robot] = from));
    this.pressedAt.set(pressedAt);
    this.worthAt.fill(0, 0, PHASES);
    let worth = 0;
    for (let target = 0; target < this.targets; target++) {
      this.worthAt[pressedAt[target]] += worths[target];
      if (pressedAt[target] !== NEVER) worth += worths[target];
    }
    return { row: 0, robots: visits.length, worth };
  }

  /** Has each robot make the turn and obey the term, and gives how many keep off gray. */
  walk({ row, robots }: Position, turn: number, term: number): number {
    const { strokes, states, pressedAt, stamps, touched, touchedUpTo, reached } = this;
    const { next, targetAt } = this.atlas;
    const { tape } = strokes;
    const pressedRow = row * this.targets;
    const stamp = ++this.stamp;
    let robot = 0;
    let count = 0;
    let steps = 0;

    walking: for (; robot < robots; robot++) {
      const stroke = strokes.addressOf(term, robot);
      if (stroke === TOO_LONG) break;
      const phase = phaseOf(robot);
      const state = states[row * MAX_VISITS + robot];
      let cell = state >> 2;
      let heading = state + turn;
      const end = stroke + HEAD + tape[stroke + STEPS];
      for (let at = stroke + HEAD; at < end; at++) {
        steps++;
        heading = (heading + tape[at]) & 3;
        cell = next[(cell << 2) | heading];
        const target = targetAt[cell];
        if (target === GRAY) break walking;
        if (target >= 0 && pressedAt[pressedRow + target] > phase && stamps[target] !== stamp) {
          stamps[target] = stamp;
          touched[count++] = target;
        }
      }
      reached[robot] = (cell << 2) | ((heading + tape[stroke + LAST_TURN]) & 3);
      touchedUpTo[robot + 1] = count;
    }
    touchedUpTo[robot + 1] = count;
    this.work += COST.robotsWalk + 2 * robot + steps;
    return robot;
  }

  /** What is held after the last `walk`, which that many robots got through. */
  worthAfter(before: Position, robots: number): number {
    const { touched, pressedAt, worthAt, worths } = this;
    const { row } = before;
    let { worth } = before;
    // The robot that has met gray keeps what it pressed until then.
    const last = phaseOf(robots);
    for (let lost = phaseOf(before.robots); lost > last; lost--)
      worth -= worthAt[row * PHASES + lost];
    for (let i = 0; i < this.touchedUpTo[robots + 1]; i++) {
      if (pressedAt[row * this.targets + touched[i]] > last) worth += worths[touched[i]];
    }
    return worth;
  }

  /** Keeps the outcome of the last `walk` in a new row, and gives that. */
  keep(before: Position, robots: number): number {
    const { states, pressedAt, worthAt, worths, targets, touched, touchedUpTo } = this;
    const row = this.rows++;
    const pressedRow = row * targets;
    const worthRow = row * PHASES;
    pressedAt.copyWithin(pressedRow, before.row * targets, (before.row + 1) * targets);
    worthAt.copyWithin(worthRow, before.row * PHASES, before.row * PHASES + phaseOf(robots) + 1);
    for (let robot = 0; robot <= robots; robot++) {
      if (robot < robots) states[row * MAX_VISITS + robot] = this.reached[robot];
      for (let i = touchedUpTo[robot]; i < touchedUpTo[robot + 1]; i++) {
        const target = touched[i];
        worthAt[worthRow + pressedAt[pressedRow + target]] -= worths[target];
        worthAt[worthRow + phaseOf(robot)] += worths[target];
        pressedAt[pressedRow + target] = phaseOf(robot);
      }
    }
    this.work += COST.robotsRow;
    return row;
  }
}
