// What the machine runs. A program is one Int32Array, with an instruction for each statement. An
// instruction holds its opcode in the low three bits, then the flag TAIL, and an operand above them.
// Each procedure, each code argument and the main line is a block of instructions that ends in RETURN.
import type { Argument, Call, Code, Span, Statement } from '../syntax/tree.js';
import type { Frame } from './types.js';

/** Gives the command whose ASCII code is the operand. */
export const MOVE = 0;
/** Runs the code in the slot that the operand names. */
export const RUN = 1;
export const RETURN = 2;
/** Makes the call that the operand picks from `sites`. */
export const CALL = 3;
/** A call without arguments. The operand is the callee's address, so no site need be read. */
export const ENTER = 4;
/** Uses the fuel of a call and the operand on top, because a long row of empty parameters is work too. */
export const BURN = 5;
/** Hands control back. It stands in for an instruction, in a copy of the program made for a debugger. */
export const TRAP = 6;

export const OPCODE_MASK = 0b111;
/** Marks the last statement of a block, from which there is no need to come back. */
export const TAIL = 0b1000;
export const OPERAND_SHIFT = 4;

/** Each call uses one unit of a run's fuel, and each command gives this much back. */
export const FUEL_PER_COMMAND = 32;

export function encode(opcode: number, operand = 0): number {
  return (operand << OPERAND_SHIFT) | opcode;
}

export function opcodeOf(instruction: number): number {
  return instruction & OPCODE_MASK;
}

export function operandOf(instruction: number): number {
  return instruction >> OPERAND_SHIFT;
}

/** With its parameters written in, a text is `characters + Σ mentions × the slot's length` long. */
export interface TextForm {
  readonly characters: number;
  readonly mentions: readonly number[];
}

export interface Block {
  readonly kind: Frame['kind'];
  readonly procedure: string | null;
  /** The parameter in each slot of its record. An argument captures only those that it mentions. */
  readonly names: string[];
  readonly code: Code<string>;
  /** The address of its first instruction. */
  entry: number;
  /** Whether it does nothing but give commands and run parameters. */
  isPlain: boolean;
  /** Worked out when first needed. */
  textForm: TextForm | undefined;
}

/**
 * How to work out one argument. All kinds share one shape, which keeps the machine's loop
 * monomorphic. A sum's value and a piece of code's length are both `base + Σ weight × slot`.
 */
export interface ArgumentPlan {
  readonly kind: Argument['kind'];
  /** The caller's slots that it mentions. */
  readonly slots: readonly number[];
  readonly weights: readonly number[];
  /** For a sum, its literals. For code, its own commands, or OPAQUE. */
  readonly base: number;
  /** For code, the address of its block. */
  readonly entry: number;
}

export interface CallSite {
  readonly call: Call<string>;
  readonly caller: Block;
  readonly callee: Block;
  readonly args: readonly ArgumentPlan[];
  /** The fuel that it takes to work out its arguments. */
  readonly extraFuel: number;
  /** In a call such as `a(T-1)`, of one parameter plus a constant: its slot, else -1, and the constant. */
  readonly counter: number;
  readonly stride: number;
}

/** An instruction with where it came from. */
export interface Listing {
  readonly instruction: number;
  /** Null for BURN and RETURN. */
  readonly statement: Statement<string> | null;
  readonly span: Span;
  readonly block: Block;
}

export interface Bytecode {
  readonly instructions: Int32Array;
  readonly sites: readonly CallSite[];
  /** By address. */
  readonly listing: readonly Listing[];
  /** The address of the main line. */
  readonly entry: number;
  /** The instructions for stepping a statement at a time, made when first needed. */
  traps?: Int32Array;
}
