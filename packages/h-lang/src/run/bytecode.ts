// Flattens a tree into one Int32Array, an instruction for each statement. An instruction holds its
// operation in the low three bits and an operand above them. Each procedure, each code argument and
// the main line is a block of instructions that ends in RETURN.
import type { Argument, Call, Code, Span, Tree } from '../syntax/tree.js';
import type { Frame } from './types.js';

/** Gives the command whose ASCII code is the operand. */
export const MOVE = 0;
/** Runs the code in the slot that the operand names. */
export const RUN = 1;
export const RETURN = 2;
/** Makes the call that the operand picks from `sites`. */
export const CALL = 3;
/** A call without arguments. The operand is the callee's address, which spares a loop three loads a round. */
export const ENTER = 4;
/** Charges the silent budget, because a long row of empty parameters is work too. */
export const TOLL = 5;
/** A breakpoint. */
const BREAK = 6;

/** A run is not silent as long as it gives a command for each so many calls. */
export const CALLS_PER_COMMAND = 32;
/** A call is charged once more for each so many slots that it reads or writes. */
const SLOTS_PER_CHARGE = 4;

export interface Block {
  readonly kind: Frame['kind'];
  readonly procedure: string | null;
  /** The parameter in each slot of its record. An argument captures only those that it mentions. */
  readonly names: string[];
  readonly code: Argument;
  /** The address of its first instruction. */
  entry: number;
}

/**
 * How to work out one argument. All kinds share one shape, which keeps the machine's loop
 * monomorphic. A sum's value and a piece of code's length are both `base + Σ weight × slot`.
 */
export interface Operand {
  readonly kind: Argument['kind'];
  /** The caller's slots that it mentions. */
  readonly slots: readonly number[];
  readonly weights: readonly number[];
  /** For code, its own commands, or -1 if it does more than give commands and run parameters. */
  readonly base: number;
  readonly entry: number;
}

export interface CallSite {
  readonly callee: Block;
  readonly operands: readonly Operand[];
  /** What its arguments cost of the silent budget. */
  readonly surcharge: number;
}

/** An instruction with where it came from. */
export interface Listing {
  readonly word: number;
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
}

function slotOf({ names }: Block, name: string): number {
  if (!names.includes(name)) names.push(name);
  return names.indexOf(name);
}

function blockOf(
  kind: Block['kind'],
  procedure: string | null,
  code: Argument,
  names: string[] = [],
): Block {
  return { kind, procedure, names, code, entry: 0 };
}

/** Assembles a checked tree. */
export function assemble({ definitions, main }: Tree, breakpoints: readonly Span[]): Bytecode {
  const listing: Listing[] = [];
  const sites: CallSite[] = [];
  const procedures = definitions.map(({ name, code, parameters }) =>
    blockOf(
      'procedure',
      name,
      code,
      parameters.map(({ name }) => name),
    ),
  );

  /** Adds a block, after those of its arguments. Says whether it only gives commands and runs parameters. */
  function emit(block: Block): boolean {
    const code = block.code as Code;
    const own: Listing[] = [];
    const add = (operation: number, operand: number, span: Span): void => {
      own.push({ word: (operand << 3) | operation, span, block });
    };
    code.body.forEach((statement, index) => {
      const { kind, span } = statement;
      if (breakpoints.some(({ start, end }) => start <= span.start && span.start < end))
        add(BREAK, 0, span);
      if (kind === 'move') add(MOVE, statement.command.charCodeAt(0), span);
      else if (kind === 'call') add(CALL, sites.push(siteOf(statement, block)) - 1, span);
      else {
        if ((index + 1) % CALLS_PER_COMMAND === 0) add(TOLL, 0, span);
        add(RUN, slotOf(block, statement.name), span);
      }
    });
    add(RETURN, 0, code.span);
    block.entry = listing.length;
    for (const line of own) listing.push(line);
    return own.every(({ word }) => (word & 7) < CALL);
  }

  function operandOf(argument: Argument, caller: Block): Operand {
    const { kind } = argument;
    const block = blockOf('argument', caller.procedure, argument);
    const weights: number[] = [];
    // BigInt keeps huge literals exact, for they may cancel.
    let base = 0n;
    const values = kind === 'code' ? argument.body : [argument];
    for (const { sign, value } of kind === 'sum'
      ? argument.terms
      : values.map((value) => ({ sign: 1, value }))) {
      if (value.kind === 'parameter') {
        const slot = slotOf(block, value.name);
        weights[slot] = (weights.at(slot) ?? 0) + sign;
      } else base += BigInt(sign) * BigInt(value.kind === 'literal' ? value.digits : 1);
    }
    if (kind === 'code' && !emit(block)) base = -1n;
    const slots = block.names.map((name) => slotOf(caller, name));
    return { kind, slots, weights, base: Number(base), entry: block.entry };
  }

  function siteOf({ name, args }: Call, caller: Block): CallSite {
    const callee = procedures[definitions.findIndex((definition) => definition.name === name)];
    const operands = args.map((argument) => operandOf(argument, caller));
    const work = operands.flatMap(({ slots }) => slots).length + args.length;
    return { callee, operands, surcharge: Math.floor(work / SLOTS_PER_CHARGE) };
  }

  const start = blockOf('main', null, main);
  [...procedures, start].forEach(emit);
  // Only now is each callee's address known.
  const instructions = Int32Array.from(listing, ({ word }) => {
    const site = (word & 7) === CALL && sites[word >> 3];
    return site && site.operands.length === 0 ? (site.callee.entry << 3) | ENTER : word;
  });
  return { instructions, sites, listing, entry: start.entry };
}
