// Flattens a tree into one Int32Array, an instruction for each statement. An instruction holds its
// operation in the low three bits and an operand above them. Each procedure, each code argument and
// the main line is a block of instructions that ends in RETURN.
import {
  mentions,
  type Argument,
  type Call,
  type Code,
  type Span,
  type Sum,
  type Tree,
} from '../syntax/tree.js';
import type { Frame } from './types.js';

/** Gives the command whose ASCII code is the operand. */
export const MOVE = 0;
/** Runs the code in the slot that the operand names. */
export const RUN = 1;
/** Makes the call that the operand picks from `sites`. */
export const CALL = 2;
export const RETURN = 3;
/** Charges the operand to the silent budget: a long row of empty parameters is work too. */
export const TOLL = 4;
export const BREAK = 5;

const PARAMETERS_PER_TOLL = 16;
/** A call is charged once more for each so many slots that it reads or writes. */
const SLOTS_PER_CHARGE = 4;

export interface Block {
  readonly kind: Frame['kind'];
  readonly procedure: string | null;
  readonly code: Code;
  /** The parameter in each slot of the block's record. */
  readonly names: readonly string[];
  /** The address of its first instruction. */
  entry: number;
}

/**
 * How to work out one argument. All kinds share one shape, which keeps the machine's loop
 * monomorphic. A sum's value and a piece of code's length are both `base + Σ weight × slot`.
 */
export interface Operand {
  readonly kind: Argument['kind'];
  /** The caller's slots that it mentions. Code captures only these, so it keeps nothing else alive. */
  readonly slots: readonly number[];
  readonly weights: readonly number[];
  /** For code, its own commands, or -1 if it does more than give commands and run parameters. */
  readonly base: number;
  readonly block: Block;
}

export interface CallSite {
  readonly callee: Block;
  readonly operands: readonly Operand[];
  /** What it costs of the silent budget. */
  readonly charge: number;
}

export interface Bytecode {
  readonly instructions: Int32Array;
  readonly sites: readonly CallSite[];
  /** By address: the statement of each instruction, and its block. */
  readonly spans: readonly Span[];
  readonly blocks: readonly Block[];
}

/** Folds a sum into a constant and a weight for each name. BigInt keeps huge literals that cancel exact. */
export function foldSum(
  { terms }: Sum,
  names: readonly string[],
): [base: number, weights: number[]] {
  const weights = names.map(() => 0);
  let base = 0n;
  for (const { sign, value } of terms) {
    if (value.kind === 'literal') base += BigInt(sign) * BigInt(value.digits);
    else weights[names.indexOf(value.name)] += sign;
  }
  return [Number(base), weights];
}

/** Assembles a checked tree. The main line starts at address 0. */
export function assemble({ definitions, main }: Tree, breakpoints: readonly Span[]): Bytecode {
  const instructions: number[] = [];
  const sites: CallSite[] = [];
  const spans: Span[] = [];
  const blocks: Block[] = [];
  const procedures = definitions.map(({ name, code, parameters }): Block => {
    const names = parameters.map((parameter) => parameter.name);
    return { kind: 'procedure', procedure: name, code, names, entry: 0 };
  });
  const queue: Block[] = [
    { kind: 'main', procedure: null, code: main, names: [], entry: 0 },
    ...procedures,
  ];

  /** The instruction, if any, that goes before each statement. */
  function guardsOf({ body }: Code): (number | undefined)[] {
    let row = 0;
    return body.map(({ kind, span: { start } }) => {
      if (breakpoints.some((span) => span.start <= start && start < span.end)) return BREAK;
      row = kind === 'parameter' ? row + 1 : 0;
      return row > 0 && row % PARAMETERS_PER_TOLL === 0 ? TOLL : undefined;
    });
  }

  function operandOf(argument: Argument, caller: Block): Operand {
    const names = [...mentions(argument)];
    const slots = names.map((name) => caller.names.indexOf(name));
    let [base, weights] =
      argument.kind === 'sum' ? foldSum(argument, names) : [0, names.map(() => 0)];
    let block = caller;
    if (argument.kind === 'code') {
      block = { kind: 'argument', procedure: caller.procedure, code: argument, names, entry: 0 };
      queue.push(block);
      for (const statement of argument.body) {
        if (statement.kind === 'parameter') weights[names.indexOf(statement.name)]++;
        else base++;
      }
      if (argument.body.some(({ kind }) => kind === 'call') || guardsOf(argument).some(Boolean)) {
        [base, weights] = [-1, []];
      }
    }
    return { kind: argument.kind, slots, weights, base, block };
  }

  function siteOf({ name, args }: Call, caller: Block): CallSite {
    const callee = procedures[definitions.findIndex((definition) => definition.name === name)];
    const operands = args.map((argument) => operandOf(argument, caller));
    const work = operands.reduce((sum, { slots }) => sum + 1 + slots.length, 0);
    return { callee, operands, charge: 1 + Math.floor(work / SLOTS_PER_CHARGE) };
  }

  // Code arguments join the queue as they are met.
  for (const block of queue) {
    const emit = (operation: number, operand: number, span: Span): void => {
      instructions.push((operand << 3) | operation);
      spans.push(span);
      blocks.push(block);
    };
    block.entry = instructions.length;
    const guards = guardsOf(block.code);
    block.code.body.forEach((statement, index) => {
      const { span } = statement;
      const guard = guards[index];
      if (guard) emit(guard, guard === TOLL ? PARAMETERS_PER_TOLL : 1, span);
      if (statement.kind === 'move') emit(MOVE, statement.command.charCodeAt(0), span);
      else if (statement.kind === 'parameter') emit(RUN, block.names.indexOf(statement.name), span);
      else emit(CALL, sites.push(siteOf(statement, block)) - 1, span);
    });
    emit(RETURN, 0, block.code.span);
  }
  return { instructions: Int32Array.from(instructions), sites, spans, blocks };
}
