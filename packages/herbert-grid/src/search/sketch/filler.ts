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
import { MAX_LETTERS, MAX_SNAPSHOTS, type Machine, type Stop } from '../evaluate/machine.js';
import type { Job } from '../job/job.js';
import {
  type Code,
  GAP,
  MAX_PARAMS,
  NONE,
  PARAM,
  type Program,
  UNKNOWN,
  countProgram,
  isCode,
  literal,
  sumBytes,
} from '../program/tree.js';
import { countBits } from '../work/bits.js';
import { COST } from '../work/costs.js';
import { Draft } from './draft.js';
import * as grammar from './grammar.js';

/** What steers a filler through the tree of completions. */
export interface Guide {
  /** The most bytes, bits and procedures of its own that a completion may have. */
  readonly maxBytes: number;
  readonly maxBits: number;
  readonly maxNewProcedures: number;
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

/** Settling a number costs one run, not a tree of them, so it may go this far over the limit. */
const NUMBER_CREDIT = 4;
/** A call back to an earlier procedure is mostly mutual recursion, which is rare. */
const BACKWARD_CALL_BITS = 2;

export class Filler {
  /** Whether a choice has been left out for its bits, and a run cut short for want of patience. */
  lackedBits = false;
  lackedPatience = false;
  private readonly machine: Machine;
  private readonly bytecode: Bytecode;
  private readonly draft: Draft;
  private readonly maxLetters: number;
  /** What a comma or a sign costs. */
  private readonly markBytes: number;

  constructor(
    private readonly job: Job,
    private readonly guide: Guide,
  ) {
    const { maxSteps, counting } = job.assignment;
    this.machine = job.tools.machine;
    this.bytecode = this.machine.bytecode;
    this.draft = new Draft(this.bytecode, guide.maxNewProcedures);
    this.maxLetters = Math.min(MAX_LETTERS, IDLE_LETTERS + 3 * maxSteps);
    this.markBytes = Number(counting === 'golf');
  }

  /** Tries the completions of a sketch. */
  fill(sketch: Program): void {
    const { job } = this;
    let bytes = job.bytesOf(sketch);
    for (const { body } of sketch) bytes -= countGaps(body);
    job.work += COST.sketch + COST.compilePerByte * bytes;
    if (bytes > this.guide.maxBytes) return;
    this.draft.load(sketch);
    this.machine.reset();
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
    const { letters } = machine;
    const stop = this.runWhileProgressing();
    this.job.work += COST.completion + Math.ceil(COST.straightLetter * (machine.letters - letters));
    const hasRoom = depth < MAX_SNAPSHOTS - 4 && this.draft.hasRoom;
    if (stop === 'undecided' && hasRoom) this.split(bits, bytes, depth);
    else if (stop !== 'hole' || !hasRoom) guide.finish(bytes, stop === 'won');
    else if (machine.pc < this.draft.sketchEnd) this.enterGap(bits, bytes, depth);
    else this.chooseTerm(bits, bytes, depth);
  }

  private runWhileProgressing(): Stop {
    const { machine, guide } = this;
    for (;;) {
      const usual =
        IDLE_LETTERS + (LETTERS_PER_PAD / PAD_WORTH) * machine.peak + STRETCH * machine.peakAt;
      const limit = Math.min(this.maxLetters, Math.floor(guide.patience * usual));
      if (limit <= machine.letters) {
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
    const { undecided, boundary } = machine;
    const index = Math.abs(undecided);
    const [least, most] = [low[index], high[index]];
    // Small numbers are likelier than large ones, and wide ranges than narrow ones.
    const skipBits = undecided < 0 ? 1 : 0.5 + Math.log2((boundary + 1) / (boundary + 1 - least));
    machine.save(depth);
    for (let side = 0; side < 2; side++) {
      const skips = side === 0;
      const cost = skips ? bits + skipBits : bits;
      if (!this.affords(cost - NUMBER_CREDIT) || !guide.enter(depth, side)) continue;
      if (skips === undecided > 0) high[index] = boundary;
      else low[index] = boundary + 1;
      this.resume(cost, bytes, depth + 1);
      machine.restore(depth);
      low[index] = least;
      high[index] = most;
    }
  }

  private enterGap(bits: number, bytes: number, depth: number): void {
    const { machine, draft } = this;
    const { free } = draft;
    const gap = machine.pc;
    machine.pc = draft.openGap(gap);
    this.chooseTerm(bits, bytes, depth);
    this.bytecode.code[gap] = HOLE;
    this.draft.free = free;
  }

  private chooseTerm(bits: number, bytes: number, depth: number): void {
    const { machine, guide, draft } = this;
    const { code } = this.bytecode;
    const { pc } = machine;
    const owner = draft.ownerAt(pc);
    const exit = draft.exitAt(pc);
    const choices = draft.termsAt(pc);
    const isFull = bytes >= guide.maxBytes || draft.isFullAt(pc);
    machine.save(depth);
    code[pc + 1] = HOLE;
    code[pc + 2] = exit;

    for (let i = 0; i < choices.length; i++) {
      const { value, bits: own } = choices[i];
      if (isFull && value !== grammar.CLOSE) continue;
      const cost = bits + own;
      if (!this.affords(cost)) break;
      if (!guide.enter(depth, i)) continue;
      if (value === PARAM) this.chooseParam(owner, cost, bytes + 1, depth + 1);
      else if (value === grammar.CALL_SELF) this.call(owner, cost, bytes, depth + 1);
      else if (value === grammar.CALL_OTHER) this.chooseCallee(owner, cost, bytes, depth + 1);
      else if (value === grammar.CALL_NEW) this.chooseHead(cost, bytes, depth + 1);
      else {
        const closes = value === grammar.CLOSE;
        code[pc] = closes ? exit : value;
        this.resume(cost, closes ? bytes : bytes + 1, depth + 1);
      }
      machine.restore(depth);
    }
    code[pc] = HOLE;
    code[pc + 1] = exit;
  }

  /** Parameters can be renamed, so they are first used in their order. */
  private chooseParam(owner: number, bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const unused = this.draft.unused[owner];
    const waiting = unused & this.draft.codeParams[owner];
    const allowed = (this.draft.codeParams[owner] & ~waiting) | (waiting & -waiting);
    const count = countBits(allowed);
    const cost = count === 1 ? bits : bits + 0.7 * Math.log2(count);
    if (!this.affords(cost)) return;
    for (let param = 0; param < MAX_PARAMS; param++) {
      if (!(allowed & (1 << param)) || !guide.enter(depth, param)) continue;
      this.bytecode.code[machine.pc] = instruction(PARAM, param);
      this.draft.unused[owner] = unused & ~(1 << param);
      this.resume(cost, bytes, depth + 1);
      machine.restore(depth - 1);
    }
    this.draft.unused[owner] = unused;
  }

  private chooseCallee(owner: number, bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { procedures } = this.draft;
    const shared = bits + Math.log2(procedures.length - (owner === 0 ? 1 : 2));
    for (let callee = 1; callee < procedures.length; callee++) {
      const isBackward = callee < owner && procedures[callee].body.length === 0;
      const cost = isBackward ? shared + BACKWARD_CALL_BITS : shared;
      if (callee === owner || !this.affords(cost) || !guide.enter(depth, callee)) continue;
      this.call(callee, cost, bytes, depth + 1);
      machine.restore(depth - 1);
    }
  }

  private chooseHead(bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { free } = this.draft;
    const index = this.draft.procedures.length;
    const choices = this.draft.nextHeads();
    for (let i = 0; i < choices.length; i++) {
      const { value: procedure, bits: own } = choices[i];
      const cost = bits + own;
      if (!this.affords(cost)) break;
      const total = bytes + 1 + countProgram([procedure], this.job.assignment.counting);
      if (total >= guide.maxBytes || !guide.enter(depth, i)) continue;
      this.draft.add(procedure);
      this.call(index, cost, total, depth + 1);
      machine.restore(depth - 1);
      this.draft.procedures.pop();
      this.draft.free = free;
    }
  }

  /** Writes a call whose code arguments are open, and tries each choice for its number. */
  private call(callee: number, bits: number, bytes: number, depth: number): void {
    const { bytecode } = this;
    const site = this.draft.reserve();
    const { code, unknowns } = bytecode;
    const { pc } = this.machine;
    const owner = this.draft.ownerAt(pc);
    const { params, body } = this.draft.procedures[callee];
    let kind = grammar.HELPER_ARGUMENT;
    if (callee === owner) kind = grammar.RECURSIVE_ARGUMENT;
    else if (owner === 0 && body.length === 0) kind = grammar.FIRST_ARGUMENT;

    code[pc] = instruction(CALL, site);
    code[site] = callee;
    code[site + 1] = params.length;
    const number = this.draft.numberParam[callee];
    let total = bytes + 1 + this.markBytes * Math.max(0, params.length - 1);
    for (let i = 0; i < params.length; i++) {
      const at = site + SITE_HEAD + i * SITE_ARGUMENT;
      if (params[i] === 'code') code[at] = this.draft.open(owner, kind, END);
      else if (i !== number) {
        bytecode.writeSum(at, literal(1));
        total++;
      }
    }
    if (number !== NONE) {
      const at = site + SITE_HEAD + number * SITE_ARGUMENT;
      this.chooseSum(at, this.draft.sumKind(owner, callee), bits, total, depth);
    } else if (total <= this.guide.maxBytes) this.resume(bits, total, depth);
    bytecode.unknowns = unknowns;
    this.draft.free = site;
  }

  private chooseSum(at: number, kind: number, bits: number, bytes: number, depth: number): void {
    const { machine, guide, bytecode } = this;
    const { unknowns } = bytecode;
    const owner = this.draft.ownerAt(machine.pc);
    const param = Math.max(0, this.draft.numberParam[owner]);
    const unused = this.draft.unused[owner];
    const choices = this.draft.sumsOf(kind, param);
    machine.save(depth);
    for (let i = 0; i < choices.length; i++) {
      const { value: sum, bits: own } = choices[i];
      const cost = bits + own;
      if (!this.affords(cost)) break;
      const total = bytes + sumBytes(sum) + this.markBytes * (sumBytes(sum) - 1);
      if (total > guide.maxBytes || !guide.enter(depth, i)) continue;
      bytecode.writeSum(at, sum);
      if (sum !== UNKNOWN) this.draft.unused[owner] = unused & ~(1 << param);
      this.resume(cost, total, depth + 1);
      machine.restore(depth);
      bytecode.unknowns = unknowns;
      this.draft.unused[owner] = unused;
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
