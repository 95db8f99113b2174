// The best main line for some helpers, by beam search. Of all the lines of each length, only those
// that seem to have least left to do are extended.

import type { Stroke } from '../../program/strokes.js';
import { LEFT, RIGHT } from '../../program/tree.js';
import { mayFollow } from '../../program/words.js';
import { mix } from '../../work/bits.js';
import { COST } from '../../work/costs.js';
import type { Action } from './actions.js';
import type { Course } from './course.js';
import { Layer } from './layer.js';
import { type Line, type Move, type OpenCall, type Rating, lastCommand } from './line.js';
import { NO_RATING, rate } from './rating.js';
import { Walker } from './walker.js';

export interface BeamOptions {
  /** What the line begins with, as far as that keeps off gray. */
  readonly start: readonly Action[];
  readonly width: number;
  readonly maxBytes: number;
  /** What each orbit counts for, and each step against. Every wasted step is replayed by each wrap. */
  readonly weights: readonly number[];
  readonly stepLoss: number;
  /**
   * Whether to drop a line that gets no further than a shorter one. That keeps a narrow beam from
   * going round in circles, but loses some arguments that are worth repeating.
   */
  readonly dropsDetours: boolean;
  /** Whether the end of the line may be made the body of a loop. */
  readonly mayLoop: boolean;
  /** Gets the best line of each length, and the share of the level that it has done. False gives up. */
  readonly goesOn: (line: Line, bytes: number, share: number) => boolean;
}

export interface Win {
  readonly move: Move | undefined;
  /** The item with which the loop begins, if there is one. */
  readonly loop?: number;
}

const MAX_WRAPPED = 8;
const MAX_OPEN = 5;
const LOOP_BYTES = 3;
const FOUR_LAPS = Array<Stroke>(5).fill({ path: new Uint8Array(), turn: 0 });
/** What a line gains for each item that it can still wrap, and each call that it can still close. */
const PENDING_GAIN = 4;
const HASHES_PER_LINE = 128;

export class Beam {
  work = 0;
  private readonly walker: Walker;
  private readonly countByState: Int32Array;
  /** The hashes of candidates, and of the walks of shorter lines. A lost one only lets a duplicate through. */
  private readonly seen = new Int32Array(1 << 18);
  private seenMask = 0;
  /** The candidates with one byte more than the lines that are being extended, two more, and so on. */
  private layers: Layer[] = [];
  private bytes = 0;
  private maxBytes = 0;
  private stepLoss = 0;
  private dropsDetours = false;
  private win: Win | undefined;

  // The stack after the last move.
  private below: Line | undefined;
  private open: OpenCall | undefined;

  constructor(readonly course: Course) {
    this.walker = new Walker(course);
    this.countByState = new Int32Array(course.ahead.length);
  }

  search(actions: readonly Action[], options: BeamOptions): Win | undefined {
    const { width, weights, mayLoop, goesOn } = options;
    const newLayer = (): Layer => new Layer(width, this.countByState);
    // A line's row is in use until its longest move has been made. The start has row 0.
    const lengths = 1 + Math.max(...actions.map(({ bytes }) => bytes));
    const fullGain = this.walker.begin(lengths * width + 1, weights);
    this.layers = Array.from({ length: lengths - 1 }, newLayer);
    this.reset(options);

    const root = this.lineHere(undefined, NO_RATING);
    for (let lines = [this.follow(root, options.start)]; this.bytes < this.maxBytes;) {
      for (const line of lines) {
        if (mayLoop && line.walk.orbitsLeft === 0) this.tryLoops(line);
        for (const action of actions) this.tryAction(line, action, root);
      }
      const firstRow = (++this.bytes % lengths) * width + 1;
      lines = this.layers[0].prune().map((move, place) => this.keep(move, firstRow + place));
      this.layers.shift();
      this.layers.push(newLayer());
      if (lines.length > 0 && !goesOn(lines[0], this.bytes, lines[0].walk.gain / fullGain)) break;
    }
    this.work += this.walker.work;
    return this.win;
  }

  private follow(line: Line, actions: readonly Action[]): Line {
    for (const action of actions) {
      this.walker.restore(line.walk);
      if (!this.act(line, action, line)) break;
      line = this.keep({ before: line, action, from: line, closes: 0, ...NO_RATING }, 0);
      this.bytes += action.bytes;
    }
    return line;
  }

  private reset({ width, maxBytes, stepLoss, dropsDetours }: BeamOptions): void {
    this.seenMask =
      Math.min(this.seen.length, 2 ** Math.ceil(Math.log2(HASHES_PER_LINE * width))) - 1;
    this.seen.fill(0, 0, this.seenMask + 1);
    this.bytes = 0;
    this.maxBytes = maxBytes;
    this.stepLoss = stepLoss;
    this.dropsDetours = dropsDetours;
    this.work = COST.beamSetup;
    this.win = this.below = this.open = undefined;
  }

  /** Tries an action on each number of items that it may wrap: a few, or all. */
  private tryAction(line: Line, action: Action, root: Line): void {
    const { term, opens, longer } = action;
    const isTurn = term === LEFT || term === RIGHT;
    if (isTurn && !mayFollow(lastCommand(line.below), lastCommand(line), term)) return;
    if (this.bytes + action.bytes > this.maxBytes || (opens && (line.open?.depth ?? 0) >= MAX_OPEN))
      return;
    // A call cannot wrap half of another, and gains nothing by wrapping what it runs only once.
    let lowest = line.open ? line.open.from.items + 1 : 0;
    if (opens || (longer ?? action).strokes.length < 3) lowest = line.items;
    for (let from: Line | undefined = line; from && from.items >= lowest;) {
      this.tryCounts(line, action, from);
      from = line.items - from.items < MAX_WRAPPED || from === root ? from.below : root;
    }
  }

  /** Tries a call with each number in turn, until the robot meets gray or goes round in a circle. */
  private tryCounts(before: Line, first: Action, from: Line): void {
    const { walker } = this;
    let sequel: readonly Stroke[] | undefined;
    for (let action: Action | undefined = first; action; action = action.longer) {
      const { cell, heading } = walker;
      if (!sequel) walker.restore(before.walk);
      const isSafe = sequel
        ? walker.run(sequel, 0, from.walk, before.walk)
        : this.act(before, action, from);
      if (sequel && isSafe && walker.cell === cell && walker.heading === heading) return;
      const isRound =
        sequel && walker.cell === from.walk.cell && walker.heading === from.walk.heading;
      this.tryMove(before, action, from, isSafe);
      if (!isSafe || isRound) return;
      sequel = before.open ? undefined : action.sequel;
    }
  }

  /** Rates the move that has just been walked, then the same with each further call closed. */
  private tryMove(before: Line, action: Action, from: Line, isSafe: boolean): void {
    const { walker } = this;
    const bytes = this.bytes + action.bytes;
    const layer = this.layers[action.bytes - 1];
    this.work += COST.beamMove;
    for (let closes = 0; ; closes++) {
      if (walker.padsLeft === 0) this.finish({ move: { before, action, from, closes } }, bytes);
      if (!isSafe) return;
      const rating = rate(walker, this.worth(), before, layer.cut);
      if (rating && this.isNew(bytes)) {
        const { score, distance } = rating;
        const state = 4 * walker.cell + walker.heading;
        layer.add({ before, action, from, closes, score, distance, state });
        this.work += COST.beamCandidate;
      }
      if (!this.open) return;
      isSafe = this.close(this.open);
    }
  }

  private tryLoops(line: Line): void {
    const { walker } = this;
    let from = line.below;
    // An open call is no obstacle, since the loop never returns to its rest.
    for (let call = line.open; call; call = call.outer) from = call.from;
    for (; from; from = from.below) {
      // A lap ends facing another way.
      if (from.walk.heading === line.walk.heading) continue;
      walker.restore(line.walk);
      walker.finishCall(FOUR_LAPS, from.walk);
      if (walker.padsLeft === 0)
        this.finish({ move: line.move, loop: from.items }, this.bytes + LOOP_BYTES);
    }
  }

  private finish(win: Win, bytes: number): void {
    if (bytes <= this.maxBytes) [this.win, this.maxBytes] = [win, bytes - 1];
  }

  private worth(): number {
    const { gain, steps } = this.walker;
    const pending = Math.min(MAX_WRAPPED, this.below?.items ?? 0) + (this.open?.depth ?? 0);
    return gain - this.stepLoss * steps + PENDING_GAIN * pending;
  }

  /** False if a shorter line has walked the same, or one as long has the same items too. */
  private isNew(bytes: number): boolean {
    const { seen, seenMask } = this;
    const walk = this.walkHash();
    const line = mix(walk ^ this.stackHash(), bytes);
    if (seen[walk & seenMask] === walk || seen[line & seenMask] === line) return false;
    seen[line & seenMask] = line;
    return true;
  }

  private act({ open }: Line, action: Action, from: Line): boolean {
    const { walker } = this;
    const { strokes, opens } = action;
    this.below = from;
    this.open = open;
    if (strokes.length > 1 && !opens) return walker.finishCall(strokes, from.walk);
    const isSafe = walker.draw(strokes[0]);
    const { steps, heading } = walker;
    if (opens)
      this.open = { action, from, outer: open, depth: (open?.depth ?? 0) + 1, steps, heading };
    return isSafe;
  }

  private close(call: OpenCall): boolean {
    this.below = call.from;
    this.open = call.outer;
    return this.walker.finishCall(call.action.strokes, call);
  }

  private keep(move: Move & Rating, row: number): Line {
    const { walker } = this;
    walker.restore(move.before.walk);
    walker.copyTo(row);
    this.act(move.before, move.action, move.from);
    for (let closes = 0; closes < move.closes && this.open; closes++) this.close(this.open);
    if (this.dropsDetours) this.seen[this.walkHash() & this.seenMask] = this.walkHash();
    this.work += COST.beamLine + (walker.steps >> 5);
    return this.lineHere(move, move);
  }

  private walkHash(): number {
    const { hash, cell, heading } = this.walker;
    return mix(hash, 4 * cell + heading + ((this.open?.depth ?? 0) << 16));
  }

  private stackHash(): number {
    const { steps, heading } = this.walker;
    return mix(this.below?.stackHash ?? 0, 4 * steps + heading + ((this.open?.steps ?? -1) << 16));
  }

  private lineHere(move: Move | undefined, { score, distance }: Rating): Line {
    const { walker, below, open } = this;
    const items = below ? below.items + 1 : 0;
    const stackHash = this.stackHash();
    return { walk: walker.save(), move, below, items, stackHash, open, score, distance };
  }
}
