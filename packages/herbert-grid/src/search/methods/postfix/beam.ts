// The best main line for some helpers, by beam search over the moves of `moves.ts`. Of all the
// lines of each length, only those that have pressed most are extended.

import type { Board } from '../../board/board.js';
import { LEFT, NONE, PARAM, type Program, RIGHT, STEP } from '../../program/tree.js';
import { type Word, mayFollow, turnOf } from '../../program/words.js';
import { COST } from '../../work/costs.js';
import { Candidates } from './candidates.js';
import { CALL, actionOf, closesOf, fromOf, looped, moveOf, opens, programOf } from './moves.js';
import { WALK_FIELDS, Walker } from './walker.js';

export interface BeamOptions {
  readonly width: number;
  /** The most that the main line may cost, and what it may add without a better score. */
  readonly maxBytes: number;
  readonly patience: number;
  /** Whether it may be made the body of a loop. */
  readonly mayLoop: boolean;
}

export interface BeamResult {
  /** The best line's share of the level, over the square of its bytes. */
  readonly score: number;
  readonly won: boolean;
  readonly program: () => Program;
}

const MAX_ITEMS = 24;
const MAX_WRAPPED = 8;
const MAX_LENGTH = 48;
const LOOP_BYTES = 3;
/** The share of the pads that the first lap of a loop may leave. */
const MAX_MISSING_IN_A_LAP = 0.8;
const THREE_MORE_LAPS: Word = [PARAM, PARAM, PARAM];
/** Added to the bytes in a score, or the shortest lines would always have the best. */
const BYTES_OFFSET = 4;
/** A line is given up when it has taken more steps than these and so many for what it has gained. */
const [FREE_STEPS, STEPS_PER_GAIN] = [60, 3];

// A line's fields, after those of its walk.
const ITEMS = WALK_FIELDS;
/** A bit for each item that is an open call. */
const OPEN = ITEMS + 1;
const LAST_ACTION = ITEMS + 2;
/** For each item, the steps before it, times four, plus the heading there. */
const STARTS = ITEMS + 3;
const FIELDS = STARTS + MAX_ITEMS + 1;

const mix = (hash: number, value: number): number => {
  const mixed = Math.imul(hash + value + 1, 0x9e3779b1);
  return mixed ^ (mixed >>> 15);
};

export class PostfixBeam {
  work = 0;
  private readonly walker: Walker;
  private helpers: readonly Word[] = [];
  /** For each action, what it runs. */
  private words: Word[] = [];
  /** Of the helper that opens, if any: its action, its start's steps and turn, and its rest. */
  private opener = { action: NONE, steps: 0, turn: 0, rest: [] as Word };
  private width = 0;
  /** The lines of this length and the next, which take turns in the two halves. */
  private lines = new Int32Array(0);
  /** For each line that was kept: the place of the one before it, and its move. */
  private trace = new Int32Array(0);

  private readonly candidates: Candidates;
  private readonly itemHashes = new Int32Array(MAX_ITEMS + 2);

  // The stack after the last move.
  private items = 0;
  private open = 0;
  private winner: { bytes: number; moves: number[]; loops: boolean } | undefined;
  private maxBytes = 0;

  constructor(private readonly board: Board) {
    this.walker = new Walker(board);
    this.candidates = new Candidates(this.walker.fullGain + board.tiles.length, board.ahead.length);
  }

  /** @param helperBytes What the helpers cost. */
  search(helpers: readonly Word[], helperBytes: number, options: BeamOptions): BeamResult {
    const { width, maxBytes, patience, mayLoop } = options;
    const { walker } = this;
    const scoreOf = (gain: number, bytes: number): number =>
      gain / walker.fullGain / (helperBytes + bytes + BYTES_OFFSET) ** 2;
    this.prepare(helpers, width, maxBytes);
    let [score, scoredAt] = [0, 0];
    for (let bytes = 0, count = 1; count > 0 && bytes < this.maxBytes; bytes++) {
      if (bytes > scoredAt + patience) break;
      this.candidates.clear(width);
      for (let place = 0; place < count; place++) {
        if (mayLoop) this.tryLoop(bytes, place);
        this.extend(bytes, place);
      }
      count = this.candidates.select(width, (before, move, place) => {
        this.keep(bytes, before, move, place);
      });
      if (count === 0) break;
      this.stand(this.rowOf(bytes + 1, 0));
      const own = scoreOf(walker.gain, bytes + 1);
      if (own > score) [score, scoredAt] = [own, bytes + 1];
    }
    this.work += walker.work;
    const { winner } = this;
    const moves = winner?.moves ?? this.movesTo(scoredAt, 0);
    return {
      score,
      won: winner !== undefined,
      program: () =>
        winner?.loops ? looped(programOf(helpers, moves)) : programOf(helpers, moves),
    };
  }

  private prepare(helpers: readonly Word[], width: number, maxBytes: number): void {
    this.helpers = helpers;
    this.width = width;
    this.maxBytes = Math.min(MAX_LENGTH, maxBytes);
    this.winner = undefined;
    this.work = COST.beamSetup;
    this.words = [[STEP], [LEFT], [RIGHT]];
    this.opener = { action: NONE, steps: 0, turn: 0, rest: [] };
    for (const body of helpers) {
      const at = body.indexOf(PARAM);
      const [start, rest] = [body.slice(0, at), body.slice(at + 1)];
      const action = this.words.push(at > 0 ? start : rest) - 1;
      const steps = start.filter((symbol) => symbol === STEP).length;
      if (opens(body)) this.opener = { action, steps, turn: turnOf(start), rest };
    }
    if (2 * width * FIELDS > this.lines.length) {
      this.lines = new Int32Array(2 * width * FIELDS);
      this.trace = new Int32Array(2 * width * (MAX_LENGTH + 1));
    }
    this.walker.begin(2 * width);
    this.lines.fill(0, 0, FIELDS);
    this.walker.save(this.lines, 0);
  }

  private rowOf(bytes: number, place: number): number {
    return (bytes & 1) * this.width + place;
  }

  private stand(row: number): void {
    this.walker.restore(row, this.lines, row * FIELDS);
  }

  /** Tries every move from one line. */
  private extend(bytes: number, place: number): void {
    const { lines, walker, itemHashes, helpers } = this;
    const row = this.rowOf(bytes, place);
    const line = row * FIELDS;
    const items = lines[line + ITEMS];
    this.stand(row);
    lines[line + STARTS + items] = 4 * walker.steps + walker.heading;
    for (let i = 0; i <= items; i++) {
      itemHashes[i + 1] = mix(itemHashes[i], lines[line + STARTS + i]);
    }
    // A call cannot wrap half of another.
    const lowest = Math.max(32 - Math.clz32(lines[line + OPEN]), items - MAX_WRAPPED);
    const last = lines[line + LAST_ACTION];
    for (let action = 0; action < this.words.length; action++) {
      if (!mayFollow(STEP, last, action)) continue;
      const wraps = action >= CALL && helpers[action - CALL][0] === PARAM;
      for (let from = wraps ? lowest : items; from <= Math.min(items, MAX_ITEMS - 1); from++) {
        this.tryMove(bytes, place, action, from);
      }
    }
  }

  /** Tries an action, then the same with each further call closed. */
  private tryMove(bytes: number, place: number, action: number, from: number): void {
    const { walker } = this;
    const row = this.rowOf(bytes, place);
    this.stand(row);
    this.work += COST.postfixMove;
    let isSafe = this.act(row * FIELDS, action, from);
    for (let closes = 0; isSafe; closes++) {
      const move = moveOf(action, from, closes);
      if (walker.missing === 0) {
        this.win(bytes + 1, [...this.movesTo(bytes, place), move], false);
        return;
      }
      if (walker.steps <= FREE_STEPS + STEPS_PER_GAIN * walker.gain) this.propose(place, move);
      isSafe = this.open !== 0 && this.close(row * FIELDS);
    }
  }

  private tryLoop(bytes: number, place: number): void {
    const { walker } = this;
    const row = this.rowOf(bytes, place);
    this.stand(row);
    const isTooFar = walker.missing > MAX_MISSING_IN_A_LAP * this.board.pads.length;
    if (isTooFar || this.lines[row * FIELDS + OPEN] !== 0) return;
    walker.obey(THREE_MORE_LAPS, 0, this.board.start & 3);
    if (walker.missing === 0) this.win(bytes + LOOP_BYTES, this.movesTo(bytes, place), true);
  }

  private win(bytes: number, moves: number[], loops: boolean): void {
    if (bytes > this.maxBytes) return;
    this.winner = { bytes, moves, loops };
    this.maxBytes = bytes - 1;
  }

  private act(line: number, action: number, from: number): boolean {
    const start = this.lines[line + STARTS + from];
    this.items = from + 1;
    this.open = this.lines[line + OPEN] | (action === this.opener.action ? 1 << from : 0);
    return this.walker.obey(this.words[action], start >> 2, start & 3);
  }

  private close(line: number): boolean {
    const { steps, turn, rest } = this.opener;
    const item = 31 - Math.clz32(this.open);
    const start = this.lines[line + STARTS + item];
    this.items = item + 1;
    this.open ^= 1 << item;
    return this.walker.obey(rest, (start >> 2) + steps, (start + turn) & 3);
  }

  /** Lists the line that the last move made, unless one has the same robot, pads and items. */
  private propose(place: number, move: number): void {
    const { walker } = this;
    const state = 4 * walker.cell + walker.heading;
    const hash = mix(
      mix(this.itemHashes[this.items] ^ walker.hash, (walker.steps << 16) + state),
      this.open,
    );
    this.candidates.add(hash, walker.gain, state, place, move);
  }

  private keep(bytes: number, before: number, move: number, place: number): void {
    const { lines, walker, trace } = this;
    const [oldRow, row] = [this.rowOf(bytes, before), this.rowOf(bytes + 1, place)];
    const [old, line] = [oldRow * FIELDS, row * FIELDS];
    this.stand(oldRow);
    walker.copyTo(row);
    this.act(old, actionOf(move), fromOf(move));
    for (let closes = closesOf(move); closes > 0; closes--) this.close(old);
    walker.save(lines, line);
    for (let i = 0; i < this.items; i++) lines[line + STARTS + i] = lines[old + STARTS + i];
    lines[line + ITEMS] = this.items;
    lines[line + OPEN] = this.open;
    lines[line + LAST_ACTION] = closesOf(move) > 0 ? CALL : actionOf(move);
    trace[2 * ((bytes + 1) * this.width + place)] = before;
    trace[2 * ((bytes + 1) * this.width + place) + 1] = move;
    this.work += COST.postfixLine;
  }

  private movesTo(bytes: number, place: number): number[] {
    const moves: number[] = [];
    for (; bytes > 0; bytes--) {
      moves.push(this.trace[2 * (bytes * this.width + place) + 1]);
      place = this.trace[2 * (bytes * this.width + place)];
    }
    return moves.reverse();
  }
}
