// Turns a checked tree into bytecode.
import type { Argument, Call, Code, Span, Sum, Tree } from '../syntax/tree.js';
import {
  CALL,
  FUEL_PER_COMMAND,
  BURN,
  encode,
  ENTER,
  MOVE,
  operandOf,
  opcodeOf,
  RETURN,
  RUN,
  TAIL,
  type ArgumentPlan,
  type Block,
  type Bytecode,
  type CallSite,
  type Listing,
} from './bytecode.js';
import { OPAQUE } from './memory.js';

/** A call uses one more unit of fuel for each so many slots that it reads or writes. */
const SLOTS_PER_FUEL = 4;

function createBlock(
  kind: Block['kind'],
  procedure: string | null,
  code: Code<string>,
  names: string[],
): Block {
  return { kind, procedure, names, code, entry: 0, isPlain: false, textForm: undefined };
}

/** The slot of a parameter in a block's record. The first mention takes the next free one. */
function slotOf({ names }: Block, name: string): number {
  if (!names.includes(name)) names.push(name);
  return names.indexOf(name);
}

function planSum({ terms }: Sum, caller: Block): ArgumentPlan {
  const slots: number[] = [];
  const weights: number[] = [];
  // BigInt keeps huge literals exact, for they may cancel.
  let base = 0n;
  for (const { sign, value } of terms) {
    if (value.kind === 'literal') {
      base += BigInt(sign) * BigInt(value.digits);
    } else {
      const slot = slotOf(caller, value.name);
      if (!slots.includes(slot)) slots.push(slot);
      const index = slots.indexOf(slot);
      weights[index] = (weights.at(index) ?? 0) + sign;
    }
  }
  return { kind: 'sum', slots, weights, base: Number(base), entry: 0 };
}

class Assembler {
  readonly #listing: Listing[] = [];
  readonly #sites: CallSite[] = [];
  readonly #procedures: Record<string, Block> = {};

  assemble({ definitions, main }: Tree<string>): Bytecode {
    for (const { name, code, parameters } of definitions) {
      const names = parameters.map((parameter) => parameter.name);
      this.#procedures[name] = createBlock('procedure', name, code, names);
    }
    for (const block of Object.values(this.#procedures)) this.#addBlock(block);
    const start = createBlock('main', null, main, []);
    this.#addBlock(start);
    const listing = this.#listing;
    const instructions = new Int32Array(listing.map(({ instruction }) => this.#link(instruction)));
    return { instructions, sites: this.#sites, listing, entry: start.entry };
  }

  /** Adds a block, after those of its arguments. */
  #addBlock(block: Block): void {
    const own: Listing[] = [];
    const add = (instruction: number, span: Span, statement: Listing['statement'] = null): void => {
      own.push({ instruction, statement, span, block });
    };
    block.code.body.forEach((statement, index) => {
      const { span } = statement;
      const tail = index === block.code.body.length - 1 ? TAIL : 0;
      if (statement.kind === 'move') {
        add(encode(MOVE, statement.command.charCodeAt(0)), span, statement);
      } else if (statement.kind === 'call') {
        add(encode(CALL, this.#addSite(statement, block)) | tail, span, statement);
      } else {
        if ((index + 1) % FUEL_PER_COMMAND === 0) add(encode(BURN, FUEL_PER_COMMAND - 1), span);
        add(encode(RUN, slotOf(block, statement.name)) | tail, span, statement);
      }
    });
    block.isPlain = own.every(({ statement }) => statement && statement.kind !== 'call');
    add(encode(RETURN), block.code.span);
    block.entry = this.#listing.length;
    for (const line of own) this.#listing.push(line);
  }

  /** Gives the site's index. */
  #addSite(call: Call<string>, caller: Block): number {
    const args = call.args.map((argument) => this.#planArgument(argument, caller));
    const slotsTouched = args.reduce((total, { slots }) => total + slots.length, args.length);
    const extraFuel = Math.floor(slotsTouched / SLOTS_PER_FUEL);
    const callee = this.#procedures[call.name];
    const sum = args.length === 1 && args[0].kind === 'sum' ? args[0] : undefined;
    const counter = sum?.weights.length === 1 && sum.weights[0] === 1 ? sum.slots[0] : -1;
    this.#sites.push({ call, caller, callee, args, extraFuel, counter, stride: sum?.base ?? 0 });
    return this.#sites.length - 1;
  }

  #planArgument(argument: Argument<string>, caller: Block): ArgumentPlan {
    if (argument.kind === 'sum') return planSum(argument, caller);
    if (argument.kind === 'code') return this.#planCode(argument, caller);
    const slots = [slotOf(caller, argument.name)];
    return { kind: 'parameter', slots, weights: [1], base: 0, entry: 0 };
  }

  #planCode(code: Code<string>, caller: Block): ArgumentPlan {
    const block = createBlock('argument', caller.procedure, code, []);
    const weights: number[] = [];
    let commands = 0;
    for (const statement of code.body) {
      if (statement.kind === 'move') commands++;
      if (statement.kind !== 'parameter') continue;
      const slot = slotOf(block, statement.name);
      weights[slot] = (weights.at(slot) ?? 0) + 1;
    }
    this.#addBlock(block);
    const slots = block.names.map((name) => slotOf(caller, name));
    const base = block.isPlain ? commands : OPAQUE;
    return { kind: 'code', slots, weights, base, entry: block.entry };
  }

  /** Turns a call without arguments into an ENTER, now that its callee's address is known. */
  #link(instruction: number): number {
    if (opcodeOf(instruction) !== CALL) return instruction;
    const { callee, args } = this.#sites[operandOf(instruction)];
    return args.length === 0 ? encode(ENTER, callee.entry) | (instruction & TAIL) : instruction;
  }
}

export function assemble(tree: Tree<string>): Bytecode {
  return new Assembler().assemble(tree);
}
