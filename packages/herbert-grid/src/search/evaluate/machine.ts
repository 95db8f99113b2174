// Runs a program on the board in one loop, many times faster than parsing and judging its text.
// Nothing on the heap is ever overwritten or freed during a run, so the registers are a complete
// snapshot: the filler stops at an unwritten instruction and tries each choice from there.

import { type Board, turnLeft, turnRight } from '../board/board.js';
import { GRAY, PAD_WORTH } from '../board/worth.js';
import { MAX_NUMBER, MAX_PARAMS, NONE, PARAM, type Program } from '../program/tree.js';
import {
  Bytecode,
  CONSTANT,
  END,
  MINUS,
  OWN_UNKNOWN,
  PLUS,
  SIMPLE_NUMBER,
  SITE_ARGUMENT,
  SITE_HEAD,
} from './bytecode.js';
import { FULL_SCORE } from './score.js';

/** The most letters that one run may take. It bounds the heap. */
export const MAX_LETTERS = 1 << 18;
/** A `maxLoss` with which the run goes on after any gray pad, if the rules let it. */
export const ANY_LOSS = 1 << 20;

const HEAP_PER_LETTER = 3 + 2 * MAX_PARAMS;

/** `undecided`: whether the next call is skipped depends on an unknown number. */
export type Stop = 'won' | 'failed' | 'hole' | 'undecided' | 'paused';

/** Where a run stands. */
interface Registers {
  /** The next instruction. */
  readonly pc: number;
  readonly frame: number;
  readonly link: number;
  readonly top: number;
  readonly undoTop: number;
  /** Commands, calls and uses of a parameter so far. */
  readonly letters: number;
  readonly state: number;
  /** Since the last gray pad: the worth of the cells visited, and the white pads not pressed. */
  readonly held: number;
  readonly missing: number;
  /** A cell counts as visited while its stamp equals the epoch, so a gray pad clears all at once. */
  readonly epoch: number;
  /** The most worth held at one time, the letter at which it was reached, and the pads missing then. */
  readonly peak: number;
  readonly peakAt: number;
  readonly missingAtPeak: number;
}

export class Machine {
  readonly bytecode = new Bytecode();
  now!: Registers;
  /**
   * At an undecided call: the unknown's index, negated if its larger values skip the call, and the
   * greatest value of the lower side.
   */
  undecided = 0;
  boundary = 0;

  private epochs = 0;
  private readonly stamps: Int32Array;
  /** Each stamp that the run changed, for `restore`. */
  private readonly undo = new Int32Array(2 * MAX_LETTERS);
  private readonly heap = new Int32Array(HEAP_PER_LETTER * (MAX_LETTERS + 1));
  private readonly scale: number;

  constructor(
    private readonly board: Board,
    private readonly worth: Int8Array,
  ) {
    this.stamps = new Int32Array(worth.length);
    this.scale = FULL_SCORE / worth.reduce((sum, value) => sum + Math.max(value, 0), 0);
  }

  /** Compiles a program and stands ready to run it. */
  load(program: Program): void {
    this.bytecode.load(program);
    if (this.epochs > 2 ** 29) {
      this.epochs = 0;
      this.stamps.fill(0);
    }
    const { start: state, pads } = this.board;
    const [pc, missing, epoch] = [this.bytecode.entries[0], pads.length, ++this.epochs];
    this.now = {
      pc,
      frame: 0,
      link: NONE,
      top: 0,
      undoTop: 0,
      letters: 0,
      state,
      held: 0,
      missing,
      epoch,
      peak: 0,
      peakAt: 0,
      missingAtPeak: missing,
    };
  }

  /** Goes back to an earlier point of this run. */
  restore(earlier: Registers): void {
    const { undo, stamps } = this;
    for (let i = this.now.undoTop; i > earlier.undoTop; i -= 2) stamps[undo[i - 2]] = undo[i - 1];
    this.now = earlier;
  }

  /** Whether the robot has been on a cell of some worth since the last gray pad. */
  holds(cell: number): boolean {
    return this.stamps[cell] === this.now.epoch;
  }

  /** How near the run has come. */
  get score(): number {
    return this.now.peak * this.scale;
  }

  /**
   * Runs on until something happens, or `limit` letters have run in all.
   * @param maxLoss Fail at a gray pad that releases more white ones than this, whatever the rules.
   */
  run(limit: number, maxLoss = ANY_LOSS): Stop {
    // Registers live in locals, and operations are literals so that the switch is a jump table.
    const { heap, worth, stamps, undo } = this;
    const { code, entries, low, high } = this.bytecode;
    const { ahead, strict } = this.board;
    const pads = this.board.pads.length;
    let { pc, frame, link, top, state, held, missing, epoch, letters, undoTop } = this.now;
    let { peak, peakAt, missingAtPeak } = this.now;
    let stop: Stop = 'paused';

    running: while (letters < limit) {
      const word = code[pc++];
      letters++;
      switch (word & 7) {
        case 0 /* STEP */: {
          state = ahead[state];
          const cell = state >> 2;
          const value = worth[cell];
          if (value === 0) break;
          if (value === GRAY) {
            if (strict || pads - missing > maxLoss) {
              stop = 'failed';
              break running;
            }
            epoch = ++this.epochs;
            held = 0;
            missing = pads;
          } else if (stamps[cell] !== epoch) {
            undo[undoTop++] = cell;
            undo[undoTop++] = stamps[cell];
            stamps[cell] = epoch;
            held += value;
            if (value === PAD_WORTH) missing--;
            if (held > peak || missing === 0) {
              peak = held;
              peakAt = letters;
              missingAtPeak = missing;
            }
            if (missing === 0) {
              stop = 'won';
              break running;
            }
          }
          break;
        }
        case 1 /* LEFT */:
          state = turnLeft(state);
          break;
        case 2 /* RIGHT */:
          state = turnRight(state);
          break;
        case 3 /* PARAM */: {
          if (code[pc] !== END) {
            heap[top] = pc;
            heap[top + 1] = frame;
            heap[top + 2] = link;
            link = top;
            top += 3;
          }
          const slot = frame + 2 * (word >> 3);
          pc = heap[slot];
          frame = heap[slot + 1];
          break;
        }
        case 4 /* CALL */: {
          const site = word >> 3;
          let slot = top;
          let least = 1;
          let most = 1;
          let undecided = 0;
          for (let n = code[site + 1], at = site + SITE_HEAD; n > 0; n--, at += SITE_ARGUMENT) {
            const address = code[at];
            if (address < 0) {
              // A number is a known part plus an unknown, or minus one if its index is negative.
              let value = code[at + CONSTANT];
              let unknown = 0;
              if (address !== SIMPLE_NUMBER) {
                if (!this.addUp(at, frame, slot)) {
                  stop = 'undecided';
                  break running;
                }
                value = heap[slot];
                unknown = heap[slot + 1];
              } else if (code[at + PLUS] !== NONE) {
                value += heap[frame + 2 * code[at + PLUS]];
                unknown = heap[frame + 2 * code[at + PLUS] + 1];
              }
              const lowest = unknown < 0 ? value - high[-unknown] : value + low[unknown];
              const highest = unknown < 0 ? value - low[-unknown] : value + high[unknown];
              if (highest < least) least = highest;
              if (lowest > most) most = lowest;
              if (lowest < 1) {
                undecided = unknown;
                this.boundary = unknown < 0 ? value - 1 : -value;
              }
              heap[slot] = value;
              heap[slot + 1] = unknown;
            } else if ((code[address] & 7) === PARAM && code[address + 1] === END) {
              // A parameter passed along stays one hop from its code.
              const passed = frame + 2 * (code[address] >> 3);
              heap[slot] = heap[passed];
              heap[slot + 1] = heap[passed + 1];
            } else {
              heap[slot] = address;
              heap[slot + 1] = frame;
            }
            slot += 2;
          }
          if (least < 1) break;
          if (undecided !== 0) {
            this.undecided = undecided;
            stop = 'undecided';
            break running;
          }
          if (most > MAX_NUMBER) {
            stop = 'failed';
            break running;
          }
          if (code[pc] !== END) {
            heap[slot] = pc;
            heap[slot + 1] = frame;
            heap[slot + 2] = link;
            link = slot;
            slot += 3;
          }
          frame = top;
          top = slot;
          pc = entries[code[site]];
          break;
        }
        case 5 /* END */:
          letters--;
          if (link === NONE) {
            stop = 'failed';
            break running;
          }
          pc = heap[link];
          frame = heap[link + 1];
          link = heap[link + 2];
          break;
        case 7 /* JUMP */:
          letters--;
          pc = word >> 3;
          break;
        default:
          stop = 'hole';
          break running;
      }
    }

    if (stop === 'hole' || stop === 'undecided') {
      letters--;
      pc--;
    }
    this.now = {
      pc,
      frame,
      link,
      top,
      undoTop,
      letters,
      state,
      held,
      missing,
      epoch,
      peak,
      peakAt,
      missingAtPeak,
    };
    return stop;
  }

  /**
   * Writes any number to a slot of the heap. A slot holds one unknown, so a second has to be down to
   * one value. If it is not, this gives false, and has its least value split off.
   */
  private addUp(at: number, frame: number, slot: number): boolean {
    const { heap } = this;
    const { code, low, high } = this.bytecode;
    heap[slot] = code[at + CONSTANT];
    heap[slot + 1] = 0;
    for (let field = PLUS; field <= OWN_UNKNOWN; field++) {
      let unknown = code[at + field];
      if (field !== OWN_UNKNOWN) {
        if (code[at + field] === NONE) continue;
        const sign = field === MINUS ? -1 : 1;
        heap[slot] += sign * heap[frame + 2 * code[at + field]];
        unknown = sign * heap[frame + 2 * code[at + field] + 1];
      }
      const index = Math.abs(unknown);
      if (low[index] === high[index]) heap[slot] += Math.sign(unknown) * low[index];
      else if (heap[slot + 1] === 0) heap[slot + 1] = unknown;
      else {
        this.undecided = index;
        this.boundary = low[index];
        return false;
      }
    }
    return true;
  }
}
