// Writes what is left of a run as H, the way that one rewrites a program by hand: each parameter
// replaced by its value, and each sum worked out.
import type { Argument, Statement, Sum } from '../syntax/tree.js';
import { operandOf, RETURN } from '../run/bytecode.js';
import { MAX_TEXT } from '../run/frames.js';
import { EMPTY, ENTRY, SLOTS } from '../run/memory.js';
import type { Run } from '../run/state.js';
import { textFormOf } from '../run/text-length.js';
import { isCut, measureCode } from './binding-length.js';
import type { PendingCall } from './types.js';

/** Empty and deeply nested arguments give little text for their work, so the work has a bound too. */
const MAX_PIECES = 20_000;
const PIECES_PER_CHARACTER = 10;

/** Text, or a source of more pieces. Arguments nest too deep for the JavaScript stack. */
type Piece = string | Iterator<Piece>;

/** The parameters that some code can see. */
interface Scope {
  readonly names: readonly string[];
  readonly record: number;
}

/** A number n as -n, or the place of a record. */
function slotValue({ memory }: Run, { names, record }: Scope, name: string): number {
  return memory.heap[record + SLOTS + names.indexOf(name)];
}

function evaluate(run: Run, { terms }: Sum, scope: Scope): number {
  let sum = 0n;
  for (const { sign, value } of terms) {
    const term = value.kind === 'literal' ? value.digits : -slotValue(run, scope, value.name);
    sum += BigInt(sign) * BigInt(term);
  }
  return Number(sum);
}

/** The value of an argument, if it is a number. */
function numberOf(run: Run, argument: Argument<string>, scope: Scope): number | undefined {
  if (argument.kind === 'sum') return evaluate(run, argument, scope);
  const value = argument.kind === 'parameter' ? slotValue(run, scope, argument.name) : EMPTY;
  return value < 0 ? -value : undefined;
}

function* piecesOf(
  run: Run,
  node: Statement<string> | Argument<string>,
  scope: Scope,
): Iterator<Piece> {
  if (node.kind === 'move') {
    yield node.command;
  } else if (node.kind === 'code') {
    for (const statement of node.body) yield piecesOf(run, statement, scope);
  } else if (node.kind === 'parameter') {
    const record = slotValue(run, scope, node.name);
    if (record === EMPTY) return;
    const { code, names } = run.bytecode.listing[run.memory.heap[record + ENTRY]].block;
    yield piecesOf(run, code, { names, record });
  } else if (node.kind === 'call') {
    yield node.name;
    for (const [index, argument] of node.args.entries()) {
      yield index === 0 ? '(' : ',';
      yield numberOf(run, argument, scope)?.toString() ?? piecesOf(run, argument, scope);
    }
    if (node.args.length > 0) yield ')';
  }
}

/** The rest of each frame's block, from the top of the stack down. */
function* piecesOfRun(run: Run): Iterator<Piece> {
  const { status, atCall, depth, bytecode } = run;
  if (status === 'finished') return;
  // A run that was cut short has not run the statement at which it stopped.
  const topIsDone = status === 'running' && !atCall;
  for (let level = 0; level < depth || level === 0; level++) {
    const { address, record } = run.placeAt(level);
    const first = level > 0 || topIsDone ? address + 1 : address;
    for (let next = first; bytecode.instructions[next] !== RETURN; next++) {
      const { statement, block } = bytecode.listing[next];
      if (statement) yield piecesOf(run, statement, { names: block.names, record });
    }
  }
}

function write(pieces: Iterator<Piece>, maxLength: number): string {
  const open = [pieces];
  let text = '';
  let work = MAX_PIECES + PIECES_PER_CHARACTER * maxLength;
  while (open.length > 0 && text.length <= maxLength && work-- > 0) {
    const next = open[open.length - 1].next();
    if (next.done) open.pop();
    else if (typeof next.value === 'string') text += next.value;
    else open.push(next.value);
  }
  return open.length === 0 ? text : `${text.slice(0, Math.max(0, maxLength - 1))}…`;
}

export function writePending(run: Run, maxLength: number): string {
  return write(piecesOfRun(run), maxLength);
}

/** The call before which a run is paused, if it is. */
export function describeCall(run: Run): PendingCall | null {
  const { atCall, address, record } = run;
  if (!atCall) return null;
  const { instruction, block } = run.bytecode.listing[address];
  const { call, callee } = run.bytecode.sites[operandOf(instruction)];
  const scope = { names: block.names, record };
  const args = call.args.map((argument, index) => {
    const value =
      numberOf(run, argument, scope) ?? write(piecesOf(run, argument, scope), MAX_TEXT + 1);
    const length = isCut(value) && measureCode(run, textFormOf(argument, block.names), record);
    return { name: callee.names[index], value, ...length };
  });
  const skipped = args.some(({ value }) => typeof value === 'number' && value <= 0);
  return { procedure: call.name, args, skipped };
}
