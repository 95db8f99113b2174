// What the machine runs. A program is one Int32Array, with an instruction for each statement. An
// instruction holds its operation in the low three bits and an operand above them. Each procedure,
// each code argument and the main line is a block of instructions that ends in RETURN.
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
/** Adds to the call debt, because a long row of empty parameters is work too. */
export const CHARGE = 5;
/** Hands control back. It stands in for an instruction, in a copy of the program made for a debugger. */
export const TRAP = 6;

export const OPERATION_BITS = 3;
export const OPERATION_MASK = 0b111;

/** Each call adds one to a run's debt, and each command pays off this much. */
export const CALLS_PER_COMMAND = 32;

export function encode(operation: number, operand = 0): number {
  return (operand << OPERATION_BITS) | operation;
}

export function operationOf(instruction: number): number {
  return instruction & OPERATION_MASK;
}

export function operandOf(instruction: number): number {
  return instruction >> OPERATION_BITS;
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

/** What `hojLimits` keeps about a call. */
export interface HojCall {
  readonly textForm: TextForm;
  readonly largestLiteral: number;
  /** The characters that it adds to the waiting text, if it has no arguments. */
  readonly plainGrowth: number;
}

export interface CallSite {
  readonly call: Call<string>;
  readonly caller: Block;
  readonly callee: Block;
  readonly args: readonly ArgumentPlan[];
  /** What working out its arguments adds to the call debt. */
  readonly extraDebt: number;
  /** Worked out when `hojLimits` first needs it. */
  hoj: HojCall | undefined;
}

/** An instruction with where it came from. */
export interface Listing {
  readonly instruction: number;
  /** Null for CHARGE and RETURN. */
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
