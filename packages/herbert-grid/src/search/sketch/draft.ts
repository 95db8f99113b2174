// The program that a filler is writing, as bytecode with room to grow, and what the grammar allows
// at each of its holes.

import { type Bytecode, CODE_SIZE, END, HOLE, JUMP, instruction } from '../evaluate/bytecode.js';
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
} from '../program/tree.js';
import { UNWRITTEN } from '../program/helpers.js';
import * as grammar from './grammar.js';
import type { Choice } from './grammar.js';

/** Each open sequence and each new call gets a region of code this long, to grow in place. */
const REGION = 64;
/** A region starts with the two instructions before it, so that turns can be kept tidy. */
const LOOK_BACK = 2;

export class Draft {
  // For each procedure: its head, and as bits its code parameters and those not used so far.
  procedures: Procedure[] = [];
  readonly codeParams = new Int32Array(MAX_PROCEDURES + 1);
  readonly numberParam = new Int32Array(MAX_PROCEDURES + 1);
  readonly unused = new Int32Array(MAX_PROCEDURES + 1);
  private maxProcedures = 0;

  // For each region: its procedure, its kind of sequence, and the instruction that closes it.
  private readonly owners = new Int32Array(CODE_SIZE / REGION);
  private readonly kinds = new Int32Array(CODE_SIZE / REGION);
  private readonly exits = new Int32Array(CODE_SIZE / REGION);
  /** Where the code of the sketch ends, and the first free region. */
  sketchEnd = 0;
  free = 0;
  private sketchProcedures = 0;

  // The grammar's tables, each made when it is first needed.
  private readonly terms: (Choice<number>[] | undefined)[] = Array.from({ length: 1024 });
  private readonly heads: (Choice<Procedure>[] | undefined)[] = [];
  private readonly sums: (Choice<Sum>[] | undefined)[] = [];

  constructor(
    private readonly bytecode: Bytecode,
    private readonly maxNewProcedures: number,
  ) {}

  /** Whether any term still fits, with a new procedure and all its arguments. */
  get hasRoom(): boolean {
    return this.free < CODE_SIZE - (MAX_PARAMS + 4) * REGION;
  }

  load(sketch: Program): void {
    const { bytecode } = this;
    bytecode.load(sketch);
    this.procedures = [];
    for (const procedure of sketch) this.declare(procedure);
    this.sketchProcedures = sketch.length;
    this.maxProcedures = Math.min(MAX_PROCEDURES + 1, sketch.length + this.maxNewProcedures);
    this.sketchEnd = this.free = Math.ceil(bytecode.top / REGION) * REGION;
    for (let i = 0; i < sketch.length; i++) {
      if (sketch[i].body === UNWRITTEN) bytecode.entries[i] = this.open(i, grammar.BODY, END);
    }
  }

  /** Adds a procedure, whose body may be unwritten. */
  add(procedure: Procedure): void {
    const { bytecode } = this;
    const index = this.procedures.length;
    this.declare(procedure);
    if (procedure.body === UNWRITTEN) bytecode.entries[index] = this.open(index, grammar.BODY, END);
    else {
      bytecode.top = this.reserve();
      bytecode.entries[index] = bytecode.compile(procedure.body);
    }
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
    this.unused[index] = body === UNWRITTEN ? (1 << params.length) - 1 : 0;
  }

  /** Starts a sequence in the next free region, and gives its address. */
  open(owner: number, kind: number, exit: number): number {
    const { code } = this.bytecode;
    const region = this.reserve();
    this.owners[region / REGION] = owner;
    this.kinds[region / REGION] = kind;
    this.exits[region / REGION] = exit;
    code[region] = code[region + 1] = END;
    code[region + LOOK_BACK] = HOLE;
    code[region + LOOK_BACK + 1] = exit;
    return region + LOOK_BACK;
  }

  /** Sends a gap of the sketch to a region, from which it jumps back, and gives that address. */
  openGap(gap: number): number {
    const { code, entries } = this.bytecode;
    let owner = this.sketchProcedures - 1;
    while (entries[owner] > gap) owner--;
    const exit = code[gap + 1] === END ? END : instruction(JUMP, gap + 1);
    const address = this.open(owner, grammar.FILLED_GAP, exit);
    code[gap] = instruction(JUMP, address);
    return address;
  }

  /** Takes the next free region. */
  reserve(): number {
    this.free += REGION;
    return this.free - REGION;
  }

  ownerAt(pc: number): number {
    return this.owners[Math.floor(pc / REGION)];
  }

  exitAt(pc: number): number {
    return this.exits[Math.floor(pc / REGION)];
  }

  isFullAt(pc: number): boolean {
    return pc % REGION === REGION - 3;
  }

  /** The grammar's choices at a hole. */
  termsAt(pc: number): Choice<number>[] {
    const { code } = this.bytecode;
    const owner = this.ownerAt(pc);
    const kind = this.kinds[Math.floor(pc / REGION)];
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

  /** What the next procedure may be. */
  nextHeads(): Choice<Procedure>[] {
    const index = this.procedures.length;
    return index < this.maxProcedures ? (this.heads[index] ??= grammar.newProcedures(index)) : [];
  }

  sumKind(owner: number, callee: number): number {
    const param = this.numberParam[owner];
    if (param === NONE) return grammar.CONSTANT;
    if (callee !== owner) return grammar.PASSED_ON;
    return this.unused[owner] & (1 << param) ? grammar.FIRST_RECURSION : grammar.LATER_RECURSION;
  }

  sumsOf(kind: number, param: number): Choice<Sum>[] {
    return (this.sums[kind * MAX_PARAMS + param] ??= grammar.sums(kind, param));
  }
}
