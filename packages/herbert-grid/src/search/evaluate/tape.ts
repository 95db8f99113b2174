// Runs growth programs and fractals by writing each generation of each argument out on a tape. A byte
// of the tape is a step and the turn before it, so turns cost nothing. It counts every pad, and can
// go on over gray ones.

import type { Board } from '../board/board.js';
import { PAD_WORTH, WAYPOINT_WORTH } from '../board/worth.js';
import { LEFT, PARAM, STEP } from '../program/tree.js';
import type { Word } from '../program/words.js';
import { MAX_ARITY, MAX_GENERATIONS } from '../program/growth.js';
import type { Ladder } from './ladder.js';
import { FULL_SCORE } from './score.js';

const PAD_WEIGHT = 1000;
/** What all waypoints weigh together, as a share of the white pads. */
const WAYPOINT_SHARE = 0.7;
const TAPE_SIZE = 1 << 22;

// An argument's fields: where it is on the tape, the turn after its last step, and its commands.
const START = 0;
const END = 1;
const TURN = 2;
const COMMANDS = 3;
const FIELDS = 4;

export class Tape {
  /** Steps taken and written, and what else has been done, since the caller last cleared it. */
  work = 0;
  /** Whether the last run won, and its commands, to the end of the argument that it stopped in. */
  won = false;
  commands = 0;

  private first: readonly Word[] = [];
  private grow: readonly Word[] = [];
  /** In a fractal, how many generations back each parameter of its one argument looks. */
  private drops: readonly number[] | undefined;
  private generations = 0;
  /** The first byte stays a plain step. */
  private readonly tape = new Uint8Array(TAPE_SIZE);
  private top = 1;
  private readonly args = new Int32Array(FIELDS * MAX_ARITY * MAX_GENERATIONS);

  private readonly weights: Int32Array;
  private readonly total: number;
  /** A cell counts as visited while its stamp equals the epoch, so a gray pad clears all at once. */
  private readonly stamps: Int32Array;
  private epoch = 0;

  // The run so far. `best` is the most weight held at one time, and `fewest` the fewest pads missing.
  private cell = 0;
  private heading = 0;
  private held = 0;
  private best = 0;
  private missing = 0;
  private fewest = 0;
  private stopAtGray = false;

  /** @param next For a state, the cell ahead. */
  constructor(
    private readonly board: Board,
    worth: Int8Array,
    private readonly next: Int32Array,
  ) {
    const waypoints = worth.filter((value) => value === WAYPOINT_WORTH).length;
    const share = (WAYPOINT_SHARE * board.pads.length) / waypoints;
    const waypointWeight = Math.ceil(PAD_WEIGHT * Math.min(share, 0.9));
    this.weights = Int32Array.from(worth, (value) =>
      value === PAD_WORTH ? PAD_WEIGHT : value === WAYPOINT_WORTH ? waypointWeight : value,
    );
    this.total = this.weights.reduce((sum, weight) => sum + Math.max(weight, 0), 0);
    this.stamps = new Int32Array(worth.length);
  }

  setArguments(first: readonly Word[], grow: readonly Word[]): void {
    this.first = first;
    this.grow = grow;
    this.drops = undefined;
    this.generations = 0;
    this.top = 1;
  }

  setFractal(body: Word, drops: readonly number[]): void {
    this.setArguments([body], [body]);
    this.drops = drops;
  }

  /** Runs one generation alone, unless it is the same as the last. Gives no score once the tape is full. */
  runGeneration(opening: Word, generation: number): number | undefined {
    if (generation === this.generations && !this.writeGeneration()) return undefined;
    const commands = (of: number): number => this.args[FIELDS * MAX_ARITY * of + COMMANDS];
    this.begin(false);
    if (generation === 0 || commands(generation) !== commands(generation - 1)) {
      this.obey([...opening, PARAM], generation);
    }
    this.won = this.fewest === 0;
    return this.score();
  }

  /**
   * Runs for as long as the ladder allows, and gives the score.
   * @param stopAtGray End the run at a gray pad, whatever the rules.
   */
  run(opening: Word, body: Word, ladder: Ladder, stopAtGray: boolean): number {
    this.begin(stopAtGray);
    let going = this.obey(opening, 0);
    for (let generation = 0, rung = 0; going && generation < MAX_GENERATIONS; generation++) {
      if (this.commands >= ladder.limits[rung])
        rung = ladder.climb(rung, this.commands, this.score());
      if (rung < 0 || (generation === this.generations && !this.writeGeneration())) break;
      going = this.obey(body, generation);
    }
    this.won = this.fewest === 0;
    return this.score();
  }

  /** The last few pads earn a bonus, or all near misses would look alike. */
  private score(): number {
    return (FULL_SCORE * this.best) / this.total + 6 / (1.5 + this.fewest);
  }

  private begin(stopAtGray: boolean): void {
    if (++this.epoch > 2 ** 29) {
      this.stamps.fill(0);
      this.epoch = 1;
    }
    const { start, strict } = this.board;
    this.cell = start >> 2;
    this.heading = start & 3;
    this.held = this.best = this.commands = 0;
    this.missing = this.fewest = this.board.pads.length;
    this.stopAtGray = strict || stopAtGray;
  }

  /** False once the run has ended. */
  private obey(word: Word, generation: number): boolean {
    const { tape, args, next, weights, stamps, stopAtGray } = this;
    const pads = this.board.pads.length;
    let { cell, heading, held, best, missing, epoch, commands } = this;
    let work = word.length;
    let going = true;

    for (let i = 0; i < word.length && going; i++) {
      const symbol = word[i];
      let at = 0;
      let end = 1;
      let turn = 0;
      if (symbol >= PARAM) {
        const arg = FIELDS * (MAX_ARITY * generation + symbol - PARAM);
        at = args[arg + START];
        end = args[arg + END];
        turn = args[arg + TURN];
        commands += args[arg + COMMANDS];
      } else {
        commands++;
        if (symbol !== STEP) {
          heading += symbol === LEFT ? 3 : 1;
          continue;
        }
      }
      work -= at;
      for (; at < end && going; at++) {
        heading = (heading + tape[at]) & 3;
        cell = next[(cell << 2) | heading];
        const weight = weights[cell];
        if (weight === 0) continue;
        if (weight < 0) {
          going = !stopAtGray;
          epoch++;
          held = 0;
          missing = pads;
        } else if (stamps[cell] !== epoch) {
          stamps[cell] = epoch;
          held += weight;
          if (held > best) best = held;
          if (weight === PAD_WEIGHT && --missing < this.fewest) {
            this.fewest = missing;
            going = missing > 0;
          }
        }
      }
      work += at;
      heading += turn;
    }

    this.cell = cell;
    this.heading = heading;
    this.held = held;
    this.best = best;
    this.missing = missing;
    this.epoch = epoch;
    this.commands = commands;
    this.work += work;
    return going;
  }

  /** Writes the next generation. False if the tape is full. */
  private writeGeneration(): boolean {
    const generation = this.generations;
    const words = generation === 0 ? this.first : this.grow;
    for (let i = 0; i < words.length; i++) {
      if (!this.write(words[i], generation, i)) return false;
    }
    this.generations++;
    return true;
  }

  private write(word: Word, generation: number, index: number): boolean {
    const { tape, args, drops } = this;
    const start = this.top;
    let top = start;
    let turn = 0;
    let commands = 0;
    for (let i = 0; i < word.length; i++) {
      const symbol = word[i];
      if (symbol < PARAM) {
        commands++;
        if (symbol !== STEP) turn += symbol === LEFT ? 3 : 1;
        else {
          tape[top++] = turn;
          turn = 0;
        }
        continue;
      }
      const old = drops
        ? FIELDS * MAX_ARITY * (generation - drops[symbol - PARAM])
        : FIELDS * (MAX_ARITY * (generation - 1) + symbol - PARAM);
      if (old < 0) continue;
      const from = args[old + START];
      const length = args[old + END] - from;
      commands += args[old + COMMANDS];
      if (top + length + word.length > TAPE_SIZE || commands > TAPE_SIZE) return false;
      if (length > 0) {
        if (length > 24) tape.copyWithin(top, from, from + length);
        else for (let n = 0; n < length; n++) tape[top + n] = tape[from + n];
        tape[top] += turn;
        top += length;
        turn = 0;
        this.work += Math.min(length >> 1, 12) + (length >> 5);
      }
      turn += args[old + TURN];
    }
    const arg = FIELDS * (MAX_ARITY * generation + index);
    args[arg + START] = start;
    args[arg + END] = this.top = top;
    args[arg + TURN] = turn & 3;
    args[arg + COMMANDS] = commands;
    this.work += 4 + 2 * word.length;
    return true;
  }
}
