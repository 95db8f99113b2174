// Completes a sketch, a program with gaps and unknown numbers, by running it. A term is chosen only
// when the run gets to it, so a start that steps on gray or stalls takes all its continuations with
// it. A number stays a range of values, which is split only where a call depends on it.

import { PAD_WORTH } from '../board/worth.js';
import {
  type Bytecode,
  CALL,
  END,
  HOLE,
  SITE_ARGUMENT,
  SITE_HEAD,
  instruction,
} from '../evaluate/bytecode.js';
import { MAX_LETTERS, type Machine, type Stop } from '../evaluate/machine.js';
import type { Job } from '../job/job.js';
import {
  type Code,
  GAP,
  NONE,
  type Program,
  type Sum,
  isCode,
  literal,
  sumBytes,
} from '../program/tree.js';
import { COST } from '../work/costs.js';
import { Draft } from './draft.js';
import type { Choice } from './grammar.js';

/** What steers a filler through the tree of completions. */
export interface Guide {
  /** The most bytes and bits that a completion may have. */
  readonly maxBytes: number;
  readonly maxBits: number;
  /** See `Machine.run`. */
  readonly maxLoss: number;
  /** How long a run may go without progress, as a multiple of the usual. */
  readonly patience: number;
  /** Whether to try the choice with that index at that depth of the tree. */
  enter(depth: number, choice: number): boolean;
  /** A run has ended. `read` gives its program. */
  finish(bytes: number, won: boolean): void;
}

/** The letters that a run may take: some, some for each pad, and more than it took to its peak. */
const IDLE_LETTERS = 50;
const LETTERS_PER_PAD = 8;
const STRETCH = 1.4;

/** Of choices, which each take a few frames of the stack. */
const MAX_DEPTH = 1000;
/** Settling a number costs one run, not a tree of them, so it may go this far over the limit. */
const NUMBER_CREDIT = 4;

export class Filler {
  /** Whether a choice has been left out for its bits, and a run cut short for want of patience. */
  lackedBits = false;
  lackedPatience = false;
  private guide!: Guide;
  private readonly machine: Machine;
  private readonly bytecode: Bytecode;
  private readonly draft: Draft;
  private readonly maxLetters: number;
  /** What a comma or a sign costs. */
  private readonly markBytes: number;

  constructor(private readonly job: Job) {
    const { maxSteps, counting } = job.assignment;
    this.machine = job.tools.machine;
    this.bytecode = this.machine.bytecode;
    this.draft = new Draft(this.bytecode);
    this.maxLetters = Math.min(MAX_LETTERS, IDLE_LETTERS + 3 * maxSteps);
    this.markBytes = Number(counting === 'golf');
  }

  /** Tries the completions of a sketch. */
  fill(sketch: Program, guide: Guide): void {
    const { job } = this;
    this.guide = guide;
    let bytes = job.bytesOf(sketch);
    for (const { body } of sketch) bytes -= countGaps(body);
    job.work += COST.compilePerByte * bytes;
    if (bytes > guide.maxBytes) return;
    this.machine.load(sketch);
    this.draft.load(sketch);
    this.resume(0, bytes, 1);
  }

  /** The current completion. */
  read(): Program {
    return this.draft.read();
  }

  private affords(bits: number): boolean {
    if (bits <= this.guide.maxBits) return true;
    this.lackedBits = true;
    return false;
  }

  /** Runs on from where the machine stands, and branches where it stops. */
  private resume(bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { letters } = machine.now;
    const stop = this.runWhileProgressing();
    this.job.work += COST.completion + machine.now.letters - letters;
    const hasRoom = depth < MAX_DEPTH && this.draft.hasRoom;
    if (stop === 'undecided' && hasRoom) this.split(bits, bytes, depth);
    else if (stop !== 'hole' || !hasRoom) guide.finish(bytes, stop === 'won');
    else if (machine.now.pc < this.draft.sketchEnd) this.enterGap(bits, bytes, depth);
    else this.chooseTerm(bits, bytes, depth);
  }

  private runWhileProgressing(): Stop {
    const { machine, guide } = this;
    for (;;) {
      const { peak, peakAt, letters } = machine.now;
      const usual = IDLE_LETTERS + (LETTERS_PER_PAD / PAD_WORTH) * peak + STRETCH * peakAt;
      const limit = Math.min(this.maxLetters, Math.floor(guide.patience * usual));
      if (limit <= letters) {
        this.lackedPatience ||= limit < this.maxLetters;
        return 'paused';
      }
      const stop = machine.run(limit, guide.maxLoss);
      if (stop !== 'paused') return stop;
    }
  }

  /** Tries the values of an unknown that skip the next call, then those that make it. */
  private split(bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { low, high } = this.bytecode;
    const { now, undecided, boundary } = machine;
    const index = Math.abs(undecided);
    const [least, most] = [low[index], high[index]];
    // Small numbers are likelier than large ones, and wide ranges than narrow ones.
    const skipBits = undecided < 0 ? 1 : 0.5 + Math.log2((boundary + 1) / (boundary + 1 - least));
    for (let side = 0; side < 2; side++) {
      const skips = side === 0;
      const cost = skips ? bits + skipBits : bits;
      if (!this.affords(cost - NUMBER_CREDIT) || !guide.enter(depth, side)) continue;
      if (skips === undecided > 0) high[index] = boundary;
      else low[index] = boundary + 1;
      this.resume(cost, bytes, depth + 1);
      machine.restore(now);
      low[index] = least;
      high[index] = most;
    }
  }

  private enterGap(bits: number, bytes: number, depth: number): void {
    const { machine, draft } = this;
    const { free } = draft;
    const gap = machine.now.pc;
    machine.now = { ...machine.now, pc: draft.openGap(gap) };
    this.chooseTerm(bits, bytes, depth);
    this.bytecode.code[gap] = HOLE;
    this.draft.free = free;
  }

  private chooseTerm(bits: number, bytes: number, depth: number): void {
    const { machine, guide, draft } = this;
    const { code } = this.bytecode;
    const { now } = machine;
    const { pc } = now;
    const exit = draft.exitAt(pc);
    const choices = draft.termsAt(pc);
    const isFull = bytes >= guide.maxBytes || draft.isFullAt(pc);
    code[pc + 1] = HOLE;
    code[pc + 2] = exit;

    for (let i = 0; i < choices.length; i++) {
      const { value, bits: own } = choices[i];
      if (isFull && value !== END) continue;
      const cost = bits + own;
      if (!this.affords(cost)) break;
      if (!guide.enter(depth, i)) continue;
      if ((value & 7) === CALL) this.call(value >> 3, cost, bytes, depth + 1);
      else {
        code[pc] = value === END ? exit : value;
        this.resume(cost, value === END ? bytes : bytes + 1, depth + 1);
      }
      machine.restore(now);
    }
    code[pc] = HOLE;
    code[pc + 1] = exit;
  }

  /** Writes a call whose code arguments are open, and tries each choice for its number. */
  private call(callee: number, bits: number, bytes: number, depth: number): void {
    const { bytecode } = this;
    const site = this.draft.reserve();
    const { code, unknowns } = bytecode;
    const { pc } = this.machine.now;
    const owner = this.draft.ownerAt(pc);
    const { params } = this.draft.sketch[callee];

    code[pc] = instruction(CALL, site);
    code[site] = callee;
    code[site + 1] = params.length;
    const number = params.indexOf('number');
    let total = bytes + 1 + this.markBytes * Math.max(0, params.length - 1);
    for (let i = 0; i < params.length; i++) {
      const at = site + SITE_HEAD + i * SITE_ARGUMENT;
      if (params[i] === 'code') code[at] = this.draft.open(owner);
      else if (i !== number) {
        bytecode.writeSum(at, literal(1));
        total++;
      }
    }
    if (number !== NONE) {
      const at = site + SITE_HEAD + number * SITE_ARGUMENT;
      this.chooseSum(at, this.draft.sumsFor(owner, callee), bits, total, depth);
    } else if (total <= this.guide.maxBytes) this.resume(bits, total, depth);
    bytecode.unknowns = unknowns;
    this.draft.free = site;
  }

  private chooseSum(
    at: number,
    choices: readonly Choice<Sum>[],
    bits: number,
    bytes: number,
    depth: number,
  ): void {
    const { machine, guide, bytecode } = this;
    const { unknowns } = bytecode;
    const { now } = machine;
    for (let i = 0; i < choices.length; i++) {
      const { value: sum, bits: own } = choices[i];
      const cost = bits + own;
      if (!this.affords(cost)) break;
      const total = bytes + sumBytes(sum) + this.markBytes * (sumBytes(sum) - 1);
      if (total > guide.maxBytes || !guide.enter(depth, i)) continue;
      bytecode.writeSum(at, sum);
      this.resume(cost, total, depth + 1);
      machine.restore(now);
      bytecode.unknowns = unknowns;
    }
  }
}

function countGaps(code: Code): number {
  let gaps = 0;
  for (const term of code) {
    if (typeof term === 'number') gaps += Number(term === GAP);
    else for (const arg of term.args) if (isCode(arg)) gaps += countGaps(arg);
  }
  return gaps;
}
