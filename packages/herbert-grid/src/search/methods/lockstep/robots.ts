// One robot for each visit to a stretch, all obeying the same terms. A robot that meets gray ends the
// run, so the robots of later visits are dropped with it, and so is all that they gained.

import { GRAY } from '../../board/worth.js';
import type { Job } from '../../job/job.js';
import { type Stroke, commandsOf, strokesOf } from '../../program/strokes.js';
import { type Code, type Program, STEP } from '../../program/tree.js';
import { COST } from '../../work/costs.js';
import { MAX_VISITS, type Trace, type Visit } from './trace.js';

export const MAX_ROWS = 512;
const ONE_STEP = strokesOf([STEP])[0];

/** The robots after some terms. */
export interface Position {
  /** Where the tables have its details. */
  readonly row: number;
  /** How many robots are left. */
  readonly robots: number;
}

export class Robots {
  /** The rows that are in use. A walk writes its robots to the next one, from `lastWalk` on. */
  rows = 0;
  /** By row: each robot's state, and what it has gained, with the code that leads up to it. */
  readonly states = new Int32Array((MAX_ROWS + 1) * (MAX_VISITS + 1));
  private readonly gains = new Int32Array(this.states.length);
  /** By row: whether each cell is pressed. */
  private readonly pressed: Uint8Array;
  /** The worth of what is pressed after the last walk. */
  worth = 0;
  /** The marks that the last walk has set, in the row that it began from. */
  private readonly touched: number[] = [];
  private marked = 0;

  private sketch: Program = [];
  private terms: Code = [];
  private visits: readonly Visit[] = [];
  /** What each term draws at each visit, once it is asked for. Null if that is too long. */
  private strokes: (Stroke | null | undefined)[] = [];

  /** @param worths What each cell counts for, or `GRAY`. */
  constructor(
    private readonly job: Job,
    private readonly worths: Int32Array,
  ) {
    this.pressed = new Uint8Array(MAX_ROWS * worths.length);
  }

  get lastWalk(): number {
    return this.rows * (MAX_VISITS + 1);
  }

  /** Puts each robot where its visit begins. */
  lineUp(sketch: Program, { visits, lastCells }: Trace, terms: Code): Position {
    const { pressed, gains, worths } = this;
    Object.assign(this, { sketch, terms, visits, rows: 1, worth: 0, marked: 0 });
    this.strokes = Array<undefined>(terms.length * visits.length).fill(undefined);
    pressed.fill(0, 0, worths.length);
    [...visits, { from: 0, cells: lastCells }].forEach(({ from, cells }, robot) => {
      this.states[robot] = from;
      gains[robot] = 0;
      for (const cell of cells) {
        if (pressed[cell] === 0) gains[robot] += worths[cell];
        pressed[cell] = 1;
      }
      this.worth += gains[robot];
    });
    return { row: 0, robots: visits.length };
  }

  /** Has each robot make the turn and obey the term, and gives how many keep off gray. */
  walk({ row, robots }: Position, turn: number, term: number): number {
    const { states, gains, pressed, touched, worths } = this;
    const { next } = this.job.tools;
    const [from, to] = [row * (MAX_VISITS + 1), this.lastWalk];
    const marks = row * worths.length;
    let [robot, steps, count] = [0, 0, 0];
    for (let i = 0; i < this.marked; i++) pressed[touched[i]] = 0;
    this.worth = 0;
    for (; ; robot++) {
      // The robot that meets gray keeps what it has pressed until then.
      let gain = gains[from + robot];
      const stroke = robot < robots ? this.strokeOf(term, robot) : null;
      const heading = states[from + robot] + turn;
      let cell = states[from + robot] >> 2;
      let at = 0;
      for (; stroke && at < stroke.path.length; at++) {
        cell = next[(cell << 2) | ((heading + stroke.path[at]) & 3)];
        if (worths[cell] === GRAY) break;
        if (pressed[marks + cell] !== 0) continue;
        pressed[(touched[count++] = marks + cell)] = 1;
        gain += worths[cell];
      }
      steps += at;
      this.worth += gains[to + robot] = gain;
      if (!stroke || at < stroke.path.length) break;
      states[to + robot] = (cell << 2) | ((heading + stroke.turn) & 3);
    }
    this.job.work += COST.robotsWalk + 2 * robot + steps;
    this.marked = count;
    return robot;
  }

  /** Keeps the outcome of the last walk, which was from that position, and gives its row. */
  keep({ row }: Position): number {
    const { length } = this.worths;
    this.pressed.copyWithin(this.rows * length, row * length, (row + 1) * length);
    this.job.work += COST.robotsRow;
    return this.rows++;
  }

  private strokeOf(term: number, robot: number): Stroke | null {
    const { terms, visits, strokes } = this;
    const place = term * visits.length + robot;
    const known = terms[term] === STEP ? ONE_STEP : strokes[place];
    if (known !== undefined) return known;
    const { scope } = visits[robot];
    if (robot > 0 && visits[robot - 1].scope === scope)
      return (strokes[place] = strokes[place - 1] ?? null);
    const commands = commandsOf(this.job, this.sketch, terms[term], scope);
    return (strokes[place] = commands ? strokesOf(commands)[0] : null);
  }
}
