// Completes a sketch, a program with gaps and unknown numbers, by running it. A term is chosen only
// when the run gets to it, so a start that steps on gray or stalls takes all its continuations with
// it. A number stays a range of values, which is split only where a call depends on it.

import { PAD_WORTH } from '../board/worth.js';
import {
  type Bytecode,
  CALL,
  CODE_SIZE,
  END,
  HOLE,
  JUMP,
  SITE_ARGUMENT,
  SITE_HEAD,
  instruction,
} from '../evaluate/bytecode.js';
import { MAX_LETTERS, MAX_SNAPSHOTS, type Machine, type Stop } from '../evaluate/machine.js';
import type { Job } from '../job/job.js';
import {
  LEFT,
  MAX_PARAMS,
  MAX_PROCEDURES,
  NONE,
  PARAM,
  type Procedure,
  type Program,
  RIGHT,
  type Sum,
  UNKNOWN,
  countProgram,
  sumBytes,
} from '../program/tree.js';
import { COST } from '../work/costs.js';
import * as grammar from './grammar.js';
import type { Choice } from './grammar.js';

/** What steers a filler through the tree of completions. */
export interface Guide {
  /** The most bytes that a completion may have. */
  readonly maxBytes: number;
  /** See `Machine.run`. */
  readonly maxLoss: number;
  /** How long a run may go without progress, as a multiple of the usual. */
  readonly patience: number;
  /** The bits that a program may cost if it has come this far. */
  maxBits(peak: number): number;
  /** The first choice to try at a depth, and whether to try one. */
  first(depth: number): number;
  enter(depth: number, choice: number): boolean;
  /** A choice, made when the run had come that far, took this much work. */
  charge(peak: number, work: number): void;
  /** A run has ended. `read` gives its program. */
  finish(bytes: number, won: boolean): void;
}

/** Each open sequence and each new call gets a region of code this long, to grow in place. */
const REGION = 64;
/** A region starts with the two instructions before it, so that turns can be kept tidy. */
const LOOK_BACK = 2;
const MAX_NEW_PROCEDURES = 4;

/** The letters that a run may take: some, some for each pad, and more than it took to its peak. */
const IDLE_LETTERS = 50;
const LETTERS_PER_PAD = 8;
const STRETCH = 1.4;

/** Settling a number costs one run, not a tree of them, so it may go this far over the limit. */
const NUMBER_CREDIT = 4;
/** A call back to an earlier procedure is mostly mutual recursion, which is rare. */
const BACKWARD_CALL_BITS = 2;

export class Filler {
  /** A hash of the heads and the recursive calls that the current completion has added. */
  form = 0;

  private readonly machine: Machine;
  private readonly bytecode: Bytecode;
  private readonly maxLetters: number;
  /** What a comma or a sign costs. */
  private readonly markBytes: number;

  // The grammar's tables, each made when it is first needed.
  private readonly terms: (Choice<number>[] | undefined)[] = Array.from({ length: 1024 });
  private readonly heads: (Choice<Procedure>[] | undefined)[] = [];
  private readonly sums: (Choice<Sum>[] | undefined)[] = [];

  // For each procedure: its head, and as bits its code parameters and those not used so far.
  private procedures: Procedure[] = [];
  private readonly codeParams = new Int32Array(MAX_PROCEDURES + 1);
  private readonly numberParam = new Int32Array(MAX_PROCEDURES + 1);
  private readonly unused = new Int32Array(MAX_PROCEDURES + 1);
  private maxProcedures = 0;

  // For each region: its procedure, its kind of sequence, and the instruction that closes it.
  private readonly owners = new Int32Array(CODE_SIZE / REGION);
  private readonly kinds = new Int32Array(CODE_SIZE / REGION);
  private readonly exits = new Int32Array(CODE_SIZE / REGION);
  private sketchEnd = 0;
  private sketchProcedures = 0;
  private free = 0;

  constructor(
    private readonly job: Job,
    private readonly guide: Guide,
  ) {
    const { maxSteps, counting } = job.assignment;
    this.machine = job.tools.machine;
    this.bytecode = this.machine.bytecode;
    this.maxLetters = Math.min(MAX_LETTERS, IDLE_LETTERS + 3 * maxSteps);
    this.markBytes = Number(counting === 'golf');
  }

  /** Tries the completions of a sketch of that many bytes. An empty main line is an open one. */
  fill(sketch: Program, bytes: number): void {
    const { machine, bytecode } = this;
    bytecode.load(sketch);
    this.procedures = [];
    for (const procedure of sketch) this.declare(procedure);
    this.sketchProcedures = sketch.length;
    this.maxProcedures = Math.min(MAX_PROCEDURES + 1, sketch.length + MAX_NEW_PROCEDURES);
    this.sketchEnd = this.free = Math.ceil(bytecode.top / REGION) * REGION;
    if (sketch[0].body.length === 0) bytecode.entries[0] = this.open(0, grammar.MAIN, END);
    machine.reset();
    this.resume(0, bytes, 0);
  }

  /** The current completion. */
  read(): Program {
    const { bytecode } = this;
    return this.procedures.map(({ params }, index) => ({
      params,
      body: bytecode.read(bytecode.entries[index]),
    }));
  }

  private declare(procedure: Procedure): void {
    const index = this.procedures.push(procedure) - 1;
    const { params, body } = procedure;
    let code = 0;
    for (let i = 0; i < params.length; i++) if (params[i] === 'code') code |= 1 << i;
    this.codeParams[index] = code;
    this.numberParam[index] = params.indexOf('number');
    this.unused[index] = body.length > 0 ? 0 : (1 << params.length) - 1;
  }

  /** Starts a sequence in the next free region, and gives its address. */
  private open(owner: number, kind: number, exit: number): number {
    const { code } = this.bytecode;
    const region = this.free;
    this.free += REGION;
    this.owners[region / REGION] = owner;
    this.kinds[region / REGION] = kind;
    this.exits[region / REGION] = exit;
    code[region] = code[region + 1] = END;
    code[region + LOOK_BACK] = HOLE;
    code[region + LOOK_BACK + 1] = exit;
    return region + LOOK_BACK;
  }

  /** Runs on from where the machine stands, and branches where it stops. */
  private resume(bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { letters, peak } = machine;
    const stop = this.runWhileProgressing();
    const work = COST.completion + Math.ceil(COST.straightLetter * (machine.letters - letters));
    this.job.work += work;
    guide.charge(peak, work);
    const hasRoom = depth < MAX_SNAPSHOTS - 4 && this.free < CODE_SIZE - (MAX_PARAMS + 4) * REGION;
    if (stop === 'undecided' && hasRoom) this.split(bits, bytes, depth);
    else if (stop !== 'hole' || !hasRoom) guide.finish(bytes, stop === 'won');
    else if (machine.pc < this.sketchEnd) this.enterGap(bits, bytes, depth);
    else this.chooseTerm(bits, bytes, depth);
  }

  private runWhileProgressing(): Stop {
    const { machine, guide } = this;
    for (;;) {
      const usual =
        IDLE_LETTERS + (LETTERS_PER_PAD / PAD_WORTH) * machine.peak + STRETCH * machine.peakAt;
      const limit = Math.min(this.maxLetters, Math.floor(guide.patience * usual));
      if (limit <= machine.letters) return 'paused';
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
    const maxBits = guide.maxBits(machine.peak) + NUMBER_CREDIT;
    machine.save(depth);
    for (let side = guide.first(depth); side < 2; side++) {
      const skips = side === 0;
      const cost = skips ? bits + skipBits : bits;
      if (cost > maxBits || !guide.enter(depth, side)) continue;
      if (skips === undecided > 0) high[index] = boundary;
      else low[index] = boundary + 1;
      this.resume(cost, bytes, depth + 1);
      machine.restore(depth);
      low[index] = least;
      high[index] = most;
    }
  }

  /** Sends a gap of the sketch to a region, from which it jumps back. */
  private enterGap(bits: number, bytes: number, depth: number): void {
    const { machine, free } = this;
    const { code, entries } = this.bytecode;
    const gap = machine.pc;
    let owner = this.sketchProcedures - 1;
    while (entries[owner] > gap) owner--;
    const exit = code[gap + 1] === END ? END : instruction(JUMP, gap + 1);
    machine.pc = this.open(owner, grammar.FILLED_GAP, exit);
    code[gap] = instruction(JUMP, machine.pc);
    this.chooseTerm(bits, bytes, depth);
    code[gap] = HOLE;
    this.free = free;
  }

  /** The grammar's choices at a hole. */
  private termsAt(pc: number, owner: number, kind: number): Choice<number>[] {
    const { code } = this.bytecode;
    const start = pc - (pc % REGION) + LOOK_BACK;
    const last = code[pc - 1];
    const unused = this.unused[owner];
    const codeParams = this.codeParams[owner];
    let flags = pc === start ? grammar.IS_EMPTY : 0;
    if (last === RIGHT || (last === LEFT && code[pc - 2] === LEFT)) flags |= grammar.NO_TURN;
    else if (last === LEFT) flags |= grammar.AFTER_LEFT;
    if (codeParams !== 0) flags |= grammar.HAS_CODE_PARAM;
    if (this.procedures.length > (owner === 0 ? 1 : 2)) flags |= grammar.HAS_OTHERS;
    if (owner === 0) flags |= grammar.NO_RECURSION;
    else if (kind === grammar.BODY) {
      if (unused !== 0) flags |= grammar.OWES_PARAM;
      // With no number to end it, a recursion this early would never get to anything else.
      const isEarly = pc === start || (codeParams !== 0 && unused === codeParams);
      if (isEarly && this.numberParam[owner] === NONE) flags |= grammar.NO_RECURSION;
    } else if (kind === grammar.RECURSIVE_ARGUMENT) {
      let at = start;
      while (at < pc && code[at] < PARAM) at++;
      if (at === pc) flags |= grammar.OWES_PARAM;
    }
    return (this.terms[kind * grammar.FLAGS + flags] ??= grammar.nextTerms(kind, flags));
  }

  private chooseTerm(bits: number, bytes: number, depth: number): void {
    const { machine, guide } = this;
    const { code } = this.bytecode;
    const { pc } = machine;
    const region = Math.floor(pc / REGION);
    const owner = this.owners[region];
    const exit = this.exits[region];
    const choices = this.termsAt(pc, owner, this.kinds[region]);
    const maxBits = guide.maxBits(machine.peak);
    const isFull = bytes >= guide.maxBytes || pc % REGION === REGION - 3;
    machine.save(depth);
    code[pc + 1] = HOLE;
    code[pc + 2] = exit;

    for (let i = guide.first(depth); i < choices.length; i++) {
      const { value } = choices[i];
      const cost = bits + choices[i].bits;
      if (cost > maxBits) break;
      if ((isFull && value !== grammar.CLOSE) || !guide.enter(depth, i)) continue;
      if (value === PARAM) this.chooseParam(owner, cost, maxBits, bytes + 1, depth + 1);
      else if (value === grammar.CALL_SELF) this.call(owner, cost, maxBits, bytes, depth + 1);
      else if (value === grammar.CALL_OTHER)
        this.chooseCallee(owner, cost, maxBits, bytes, depth + 1);
      else if (value === grammar.CALL_NEW) this.chooseHead(cost, maxBits, bytes, depth + 1);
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
  private chooseParam(
    owner: number,
    bits: number,
    maxBits: number,
    bytes: number,
    depth: number,
  ): void {
    const { machine, guide } = this;
    const unused = this.unused[owner];
    const waiting = unused & this.codeParams[owner];
    const allowed = (this.codeParams[owner] & ~waiting) | (waiting & -waiting);
    const count = (allowed & 1) + ((allowed >> 1) & 1) + (allowed >> 2);
    const cost = count === 1 ? bits : bits + 0.7 * Math.log2(count);
    if (cost > maxBits) return;
    for (let param = guide.first(depth); param < MAX_PARAMS; param++) {
      if (!(allowed & (1 << param)) || !guide.enter(depth, param)) continue;
      this.bytecode.code[machine.pc] = instruction(PARAM, param);
      this.unused[owner] = unused & ~(1 << param);
      this.resume(cost, bytes, depth + 1);
      machine.restore(depth - 1);
    }
    this.unused[owner] = unused;
  }

  private chooseCallee(
    owner: number,
    bits: number,
    maxBits: number,
    bytes: number,
    depth: number,
  ): void {
    const { machine, guide, procedures } = this;
    const shared = bits + Math.log2(procedures.length - (owner === 0 ? 1 : 2));
    for (let callee = Math.max(1, guide.first(depth)); callee < procedures.length; callee++) {
      const isBackward = callee < owner && procedures[callee].body.length === 0;
      const cost = isBackward ? shared + BACKWARD_CALL_BITS : shared;
      if (callee === owner || cost > maxBits || !guide.enter(depth, callee)) continue;
      this.call(callee, cost, maxBits, bytes, depth + 1);
      machine.restore(depth - 1);
    }
  }

  private chooseHead(bits: number, maxBits: number, bytes: number, depth: number): void {
    const { machine, guide, bytecode, free, form } = this;
    const index = this.procedures.length;
    if (index >= this.maxProcedures) return;
    const choices = (this.heads[index] ??= grammar.newProcedures(index));
    for (let i = guide.first(depth); i < choices.length; i++) {
      const { value: procedure } = choices[i];
      const cost = bits + choices[i].bits;
      if (cost > maxBits) break;
      const total = bytes + 1 + countProgram([procedure], this.job.assignment.counting);
      if (total >= guide.maxBytes || !guide.enter(depth, i)) continue;
      this.declare(procedure);
      if (procedure.body.length === 0)
        bytecode.entries[index] = this.open(index, grammar.BODY, END);
      else {
        bytecode.top = free;
        bytecode.entries[index] = bytecode.compile(procedure.body);
        this.free += REGION;
      }
      this.form = (Math.imul(form, 31) + i + 2) | 0;
      this.call(index, cost, maxBits, total, depth + 1);
      machine.restore(depth - 1);
      this.procedures.pop();
      this.free = free;
    }
    this.form = form;
  }

  /** Writes a call whose code arguments are open, and tries each choice for its number. */
  private call(callee: number, bits: number, maxBits: number, bytes: number, depth: number): void {
    const { bytecode, free: site, form } = this;
    const { code, unknowns } = bytecode;
    const { pc } = this.machine;
    const owner = this.owners[Math.floor(pc / REGION)];
    const { params, body } = this.procedures[callee];
    let kind = grammar.HELPER_ARGUMENT;
    if (callee === owner) kind = grammar.RECURSIVE_ARGUMENT;
    else if (owner === 0 && body.length === 0) kind = grammar.FIRST_ARGUMENT;

    code[pc] = instruction(CALL, site);
    code[site] = callee;
    code[site + 1] = params.length;
    this.free += REGION;
    const number = this.numberParam[callee];
    let total = bytes + 1 + this.markBytes * Math.max(0, params.length - 1);
    for (let i = 0; i < params.length; i++) {
      const at = site + SITE_HEAD + i * SITE_ARGUMENT;
      if (params[i] === 'code') code[at] = this.open(owner, kind, END);
      else if (i !== number) {
        bytecode.writeSum(at, { plus: NONE, minus: NONE, constant: 1 });
        total++;
      }
    }
    if (callee === owner) this.form = (Math.imul(form, 31) + 1) | 0;
    if (number !== NONE) {
      const at = site + SITE_HEAD + number * SITE_ARGUMENT;
      this.chooseSum(at, this.sumKind(owner, callee), bits, maxBits, total, depth);
    } else if (total <= this.guide.maxBytes) this.resume(bits, total, depth);
    bytecode.unknowns = unknowns;
    this.free = site;
    this.form = form;
  }

  private sumKind(owner: number, callee: number): number {
    const param = this.numberParam[owner];
    if (param === NONE) return grammar.CONSTANT;
    if (callee !== owner) return grammar.PASSED_ON;
    return this.unused[owner] & (1 << param) ? grammar.FIRST_RECURSION : grammar.LATER_RECURSION;
  }

  private chooseSum(
    at: number,
    kind: number,
    bits: number,
    maxBits: number,
    bytes: number,
    depth: number,
  ): void {
    const { machine, guide, bytecode } = this;
    const { unknowns } = bytecode;
    const owner = this.owners[Math.floor(machine.pc / REGION)];
    const param = Math.max(0, this.numberParam[owner]);
    const unused = this.unused[owner];
    const choices = (this.sums[kind * MAX_PARAMS + param] ??= grammar.sums(kind, param));
    machine.save(depth);
    for (let i = guide.first(depth); i < choices.length; i++) {
      const { value: sum } = choices[i];
      const cost = bits + choices[i].bits;
      if (cost > maxBits) break;
      const total = bytes + sumBytes(sum) + this.markBytes * (sumBytes(sum) - 1);
      if (total > guide.maxBytes || !guide.enter(depth, i)) continue;
      if (sum === UNKNOWN) bytecode.writeUnknown(at);
      else {
        bytecode.writeSum(at, sum);
        this.unused[owner] = unused & ~(1 << param);
      }
      this.resume(cost, total, depth + 1);
      machine.restore(depth);
      bytecode.unknowns = unknowns;
      this.unused[owner] = unused;
    }
  }
}
