// Programs as the machine reads them. An instruction is an operation in the low three bits and an
// operand above them. The three commands are their own operations.

import {
  ANY_NUMBER,
  type Argument,
  type Code,
  GAP,
  MAX_NUMBER,
  MAX_PROCEDURES,
  NONE,
  PARAM,
  type Program,
  type Sum,
  type Term,
  isCode,
} from '../program/tree.js';

/** Its operand is the address of a site. That of `PARAM` is the parameter's index. */
export const CALL = 4;
export const END = 5;
/** Not written yet. The machine stops here. */
export const HOLE = 6;
export const JUMP = 7;
export const instruction = (operation: number, operand: number): number =>
  operation | (operand << 3);

/**
 * A site holds the callee, the argument count, then six words for each argument. The first is the
 * address of its code, or the kind of a number. A number goes on with its constant, its three
 * parameters, and the index of its own unknown, which is negated if it is taken away.
 */
export const SITE_HEAD = 2;
export const SITE_ARGUMENT = 6;
export const CONSTANT = 1;
export const PLUS = 2;
const EXTRA = 3;
export const MINUS = 4;
export const OWN_UNKNOWN = 5;
/** Nearly all numbers are a constant and at most one parameter, which the machine adds up itself. */
export const SIMPLE_NUMBER = -1;
const OTHER_NUMBER = -2;

export const CODE_SIZE = 1 << 15;
const MAX_UNKNOWNS = 1024;

export class Bytecode {
  readonly code = new Int32Array(CODE_SIZE);
  /** The address of each procedure's body. */
  readonly entries = new Int32Array(MAX_PROCEDURES + 1);
  /** The values that each unknown number may still have. Index 0 stands for none, and is 0. */
  readonly low = new Int32Array(MAX_UNKNOWNS);
  readonly high = new Int32Array(MAX_UNKNOWNS);
  unknowns = 0;
  /** The first address that is free. */
  top = 0;

  load(program: Program): void {
    this.top = this.unknowns = 0;
    for (let i = 0; i < program.length; i++) this.entries[i] = this.compile(program[i].body);
  }

  /** Writes code at `top`, and gives its address. */
  private compile(terms: Code): number {
    const { code } = this;
    const start = this.top;
    this.top += terms.length + 1;
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i];
      if (typeof term === 'number') {
        code[start + i] =
          term === GAP ? HOLE : term < PARAM ? term : instruction(PARAM, term - PARAM);
        continue;
      }
      let at = this.top;
      this.top += SITE_HEAD + SITE_ARGUMENT * term.args.length;
      code[start + i] = instruction(CALL, at);
      code[at++] = term.callee;
      code[at++] = term.args.length;
      for (const arg of term.args) {
        if (isCode(arg)) code[at] = this.compile(arg);
        else this.writeSum(at, arg);
        at += SITE_ARGUMENT;
      }
    }
    code[start + terms.length] = END;
    return start;
  }

  writeSum(at: number, { plus, extra, minus, constant }: Sum): void {
    const { code } = this;
    const isUnknown = Math.abs(constant) === ANY_NUMBER;
    code[at] = isUnknown || extra !== NONE || minus !== NONE ? OTHER_NUMBER : SIMPLE_NUMBER;
    code[at + CONSTANT] = isUnknown ? 0 : constant;
    code[at + PLUS] = plus;
    code[at + EXTRA] = extra;
    code[at + MINUS] = minus;
    code[at + OWN_UNKNOWN] = isUnknown ? Math.sign(constant) * ++this.unknowns : 0;
    if (!isUnknown) return;
    this.low[this.unknowns] = 1;
    this.high[this.unknowns] = MAX_NUMBER;
  }

  /** The code at an address as it stands. Holes say nothing, and unknowns are as small as they may be. */
  read(start: number): Code {
    const { code } = this;
    const terms: Term[] = [];
    for (let pc = start; code[pc] !== END;) {
      const word = code[pc++];
      const [operation, operand] = [word & 7, word >> 3];
      if (operation === JUMP) pc = operand;
      else if (operation === CALL) terms.push(this.readCall(operand));
      else if (operation !== HOLE) terms.push(operation + operand);
    }
    return terms;
  }

  private readCall(site: number): Term {
    const { code } = this;
    const args: Argument[] = [];
    for (let at = site + SITE_HEAD; args.length < code[site + 1]; at += SITE_ARGUMENT) {
      args.push(code[at] < 0 ? this.readSum(at) : this.read(code[at]));
    }
    return { callee: code[site], args };
  }

  private readSum(at: number): Sum {
    const { code } = this;
    const unknown = code[at + OWN_UNKNOWN];
    const constant = code[at + CONSTANT] + Math.sign(unknown) * this.low[Math.abs(unknown)];
    return { plus: code[at + PLUS], extra: code[at + EXTRA], minus: code[at + MINUS], constant };
  }
}
