// Runs a program on the board in one loop, many times faster than parsing and judging its text.
// Nothing on the heap is ever overwritten or freed during a run, so a few registers are a complete
// snapshot: the enumerator stops at an unwritten instruction and tries each choice from there.

import { type Board, turnLeft, turnRight } from '../board/board.js';
import { GRAY, PAD_WORTH } from '../board/worth.js';
import {
  type Code,
  MAX_NUMBER,
  MAX_PARAMS,
  NONE,
  PARAM,
  type Program,
  isCode,
} from '../program/tree.js';
import { FULL_SCORE } from './score.js';

/**
 * An instruction is an operation in the low three bits and an operand above them. The three
 * commands are their own operations, and `PARAM` takes the parameter's index.
 */
export const CALL = 4;
export const END = 5;
export const HOLE = 6;
export const instruction = (operation: number, operand: number): number =>
  operation | (operand << 3);

/**
 * A call's operand is the address of its site: the callee, the argument count, then for each
 * argument the address of its code or `NUMBER`, and the three fields of a `Sum`.
 */
export const SITE_HEAD = 2;
export const SITE_ARGUMENT = 4;
export const NUMBER = -1;

/** The most letters that one run may take. It bounds the heap. */
export const MAX_LETTERS = 1 << 18;
export const CODE_SIZE = 1 << 14;

const HEAP_PER_LETTER = 3 + 2 * MAX_PARAMS;
const REGISTERS = 10;

export type Stop = 'won' | 'failed' | 'hole' | 'paused';

export class Machine {
  readonly code = new Int32Array(CODE_SIZE);
  /** The address of each procedure's body. */
  readonly entries = new Int32Array(32);
  /** The next instruction. */
  pc = 0;
  /** Commands, calls and uses of a parameter so far. */
  letters = 0;
  /** The most worth held at one time, and the letter at which it was reached. */
  peak = 0;
  peakAt = 0;
  peakCell = 0;

  private frame = 0;
  private link = 0;
  private top = 0;
  private state = 0;
  /** The worth of the cells visited since the last gray pad, and the white pads not among them. */
  private held = 0;
  private missing = 0;
  /** A cell counts as visited while its stamp equals the epoch, so a gray pad clears all at once. */
  private epoch = 0;
  private epochs = 0;
  private readonly stamps: Int32Array;
  /** Each stamp that the run changed, for `restore`. */
  private readonly undo = new Int32Array(2 * MAX_LETTERS);
  private undoTop = 0;
  private readonly heap = new Int32Array(HEAP_PER_LETTER * (MAX_LETTERS + 1));
  private readonly snapshots = new Int32Array(256 * (REGISTERS + 1));
  private codeTop = 0;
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
    this.codeTop = 0;
    for (let i = 0; i < program.length; i++) this.entries[i] = this.compile(program[i].body);
    this.reset();
  }

  /** The first address that `load` left unused. */
  get loaded(): number {
    return this.codeTop;
  }

  private compile(terms: Code): number {
    const { code } = this;
    const start = this.codeTop;
    this.codeTop += terms.length + 1;
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i];
      if (typeof term === 'number') {
        code[start + i] = term < PARAM ? term : instruction(PARAM, term - PARAM);
        continue;
      }
      let at = this.codeTop;
      this.codeTop += SITE_HEAD + SITE_ARGUMENT * term.args.length;
      code[start + i] = instruction(CALL, at);
      code[at++] = term.callee;
      code[at++] = term.args.length;
      for (const arg of term.args) {
        if (isCode(arg)) code[at] = this.compile(arg);
        else {
          code[at] = NUMBER;
          code[at + 1] = arg.plus;
          code[at + 2] = arg.minus;
          code[at + 3] = arg.constant;
        }
        at += SITE_ARGUMENT;
      }
    }
    code[start + terms.length] = END;
    return start;
  }

  /** Goes back to the start of the main line. */
  reset(): void {
    if (this.epochs > 2 ** 29) {
      this.epochs = 0;
      this.stamps.fill(0);
    }
    this.pc = this.entries[0];
    this.link = NONE;
    this.state = this.board.start;
    this.missing = this.board.pads.length;
    this.epoch = ++this.epochs;
    this.frame =
      this.top =
      this.held =
      this.undoTop =
      this.letters =
      this.peak =
      this.peakAt =
      this.peakCell =
        0;
  }

  save(slot: number): void {
    const saved = this.snapshots;
    let at = slot * (REGISTERS + 1);
    saved[at++] = this.pc;
    saved[at++] = this.frame;
    saved[at++] = this.link;
    saved[at++] = this.top;
    saved[at++] = this.state;
    saved[at++] = this.held;
    saved[at++] = this.missing;
    saved[at++] = this.epoch;
    saved[at++] = this.letters;
    saved[at++] = this.peak;
    saved[at] = this.undoTop;
  }

  restore(slot: number): void {
    const { snapshots: saved, undo, stamps } = this;
    let at = slot * (REGISTERS + 1);
    this.pc = saved[at++];
    this.frame = saved[at++];
    this.link = saved[at++];
    this.top = saved[at++];
    this.state = saved[at++];
    this.held = saved[at++];
    this.missing = saved[at++];
    this.epoch = saved[at++];
    this.letters = saved[at++];
    this.peak = saved[at++];
    for (let i = this.undoTop; i > saved[at]; i -= 2) stamps[undo[i - 2]] = undo[i - 1];
    this.undoTop = saved[at];
  }

  /** How near the run has come. */
  get score(): number {
    return this.peak * this.scale;
  }

  /**
   * Runs on until something happens, or `limit` letters have run in all.
   * @param stopAtGray Fail at a gray pad that releases a white one, whatever the rules.
   */
  run(limit: number, stopAtGray = false): Stop {
    // Registers live in locals, and operations are literals so that the switch is a jump table.
    const { code, entries, heap, worth, stamps, undo } = this;
    const { ahead, strict } = this.board;
    const pads = this.board.pads.length;
    let { pc, frame, link, top, state, held, missing, epoch, letters, undoTop } = this;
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
            if (strict || (stopAtGray && missing < pads)) {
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
            if (held > this.peak) {
              this.peak = held;
              this.peakAt = letters;
              this.peakCell = cell;
            }
            if (value === PAD_WORTH && --missing === 0) {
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
          for (let n = code[site + 1], at = site + SITE_HEAD; n > 0; n--, at += SITE_ARGUMENT) {
            const address = code[at];
            if (address === NUMBER) {
              let value = code[at + 3];
              if (code[at + 1] !== NONE) value += heap[frame + 2 * code[at + 1]];
              if (code[at + 2] !== NONE) value -= heap[frame + 2 * code[at + 2]];
              if (value < least) least = value;
              if (value > most) most = value;
              heap[slot] = value;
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
        default:
          letters--;
          pc--;
          stop = 'hole';
          break running;
      }
    }

    this.pc = pc;
    this.frame = frame;
    this.link = link;
    this.top = top;
    this.state = state;
    this.held = held;
    this.missing = missing;
    this.epoch = epoch;
    this.letters = letters;
    this.undoTop = undoTop;
    return stop;
  }
}
