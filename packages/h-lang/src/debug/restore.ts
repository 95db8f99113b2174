// Reads a `SavedRun`, whose format is at the top of save.ts. The checksum catches an accident. The
// checks after it see to it that even a made-up run keeps to the rules that the machine relies on.
import { inferKinds } from '../check/kinds.js';
import { resolveOptions, sameLetters } from '../check/options.js';
import { toProgram } from '../check/program.js';
import { HError } from '../error.js';
import { formatEntry, type MessageValues } from '../messages.js';
import type { CommandOf } from '../syntax/tree.js';
import { checkOptions, has, isListOf } from '../validate.js';
import type { Block } from '../run/bytecode.js';
import { StackDebugger } from './debugger.js';
import {
  EMPTY,
  ENTRY,
  FRAME_WORDS,
  LARGEST_CALL,
  LAST_RUN,
  LENGTH,
  MAX_LENGTH,
  MAX_OVERSHOOT,
  MIN_ROOM,
  NEVER,
  SLOTS,
  type Memory,
} from '../run/memory.js';
import { checksumOf, FORMAT, VERSION } from './save.js';
import { startRun, type Run } from '../run/state.js';
import { blockForm, textLength } from '../run/text-length.js';
import type { Debugger, SavedRun } from './types.js';

const STATUSES = ['running', 'finished', 'truncated', 'overflow', 'exhausted'];

function refusal<Key extends keyof MessageValues>(key: Key, values: MessageValues[Key]): HError {
  return new HError('invalid-argument', formatEntry(key, values), [], key, { ...values });
}

function checkPart(holds: boolean, part: keyof SavedRun): asserts holds {
  if (!holds) throw refusal('damaged-run', { part });
}

function isCount(value: unknown): boolean {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function checkShape(input: unknown): SavedRun {
  if ((Object(input) as { format?: unknown }).format !== FORMAT) throw refusal('expected-run', {});
  const saved = input as SavedRun;
  const version: number = saved.version;
  checkPart(isCount(version) && version > 0, 'version');
  if (version !== VERSION) throw refusal('newer-run', { version });
  checkPart(typeof saved.source === 'string', 'source');
  checkPart(has(saved.options, 'commands'), 'options');
  checkPart(has(saved.state, 'status'), 'state');
  checkPart(isListOf(saved.breakpoints, 'end'), 'breakpoints');
  for (const part of ['records', 'frames'] as const) {
    checkPart(Array.isArray(saved[part]) && saved[part].every(Number.isSafeInteger), part);
  }
  checkPart(saved.checksum === checksumOf(saved), 'checksum');
  return saved;
}

function resizeHeap(memory: Memory, words: number): void {
  const heap = new Int32Array(words);
  heap.set(memory.heap.subarray(0, words));
  memory.heap = heap;
}

/** Makes the next collection due after `room` more words. */
function restoreRoom({ memory, meter }: Run, room: number): void {
  checkPart(room >= -LARGEST_CALL && room <= meter.maxWords * MAX_OVERSHOOT + MIN_ROOM, 'state');
  memory.limit = memory.top + room;
  resizeHeap(memory, memory.limit + LARGEST_CALL);
}

/** Builds the heap, and gives the place on it of each record by its number. */
function restoreRecords(run: Run, { records }: SavedRun): number[] {
  const { bytecode, memory, meter, program } = run;
  const blocks = new Map(bytecode.listing.map(({ block }) => [block.code.span.start, block]));
  const { definitions, main } = program.tree;
  const kindOf = inferKinds(main, new Map(definitions.map((each) => [each.name, each])));
  const places = [EMPTY];

  function valueOf(saved: number | undefined, block: Block, name: string): number {
    checkPart(saved !== undefined && saved >= -meter.maxNumber && saved < places.length, 'records');
    checkPart(kindOf(name, block.procedure) !== (saved < 0 ? 'code' : 'number'), 'records');
    if (saved <= 0) return saved;
    checkPart(blockAt(run, places[saved]).kind === 'argument', 'records');
    return places[saved];
  }

  let index = 0;
  while (index < records.length) {
    const block = blocks.get(records[index++]);
    checkPart(block !== undefined, 'records');
    const values = block.names.map((name) => valueOf(records.at(index++), block, name));
    const record = memory.top;
    memory.top += SLOTS + values.length;
    if (memory.top > memory.heap.length) resizeHeap(memory, 2 * memory.top);
    const { heap } = memory;
    heap.set(values, record + SLOTS);
    heap[record + ENTRY] = block.entry;
    heap[record + LAST_RUN] = NEVER;
    places.push(record);
    if (block.kind !== 'argument') continue;
    const length = Math.min(textLength(blockForm(block), heap, record), MAX_LENGTH);
    // Plain code uses no fuel, so running it has to give a command.
    checkPart(length > 0 || !block.isPlain, 'records');
    const isPlain = block.isPlain && values.every((value) => heap[value + LENGTH] >= 0);
    heap[record + LENGTH] = isPlain && length < MAX_LENGTH ? length : -Math.max(1, length);
  }
  return places;
}

function blockAt({ bytecode, memory }: Run, record: number): Block {
  return bytecode.listing[memory.heap[record + ENTRY]].block;
}

function restoreFrames(run: Run, { frames }: SavedRun, places: readonly number[]): void {
  const { bytecode, memory } = run;
  const addresses = new Map<number, number>();
  bytecode.listing.forEach(({ statement, span }, address) => {
    if (statement) addresses.set(span.start, address);
  });
  while (memory.stack.length < frames.length) memory.growStack();

  for (let height = 0; height < frames.length; height += FRAME_WORDS) {
    const address = addresses.get(frames[height]);
    const record = places[frames[height + 1]] as number | undefined;
    checkPart(address !== undefined && record !== undefined, 'frames');
    const { block, statement } = bytecode.listing[address];
    const fits = record === EMPTY ? block.names.length === 0 : blockAt(run, record) === block;
    checkPart(fits, 'frames');
    memory.stack.set([address + 1, record], height);
    if (height + FRAME_WORDS < frames.length) continue;
    checkPart(!run.atCall || statement?.kind === 'call', 'frames');
    Object.assign(run, { address: run.atCall ? address : address + 1, record, height });
  }
  checkPart(frames.length === run.depth * FRAME_WORDS, 'frames');
}

function restoreRun(saved: SavedRun): Run {
  const limits = saved.options.limits ?? undefined;
  const { dialect, counting, commands } = resolveOptions(saved.options);
  // The run goes on even if its source would no longer pass the `hoj` dialect.
  const program = { ...toProgram(saved.source, { counting, commands }), dialect };
  const run = startRun(program, { ...saved.options, limits, breakpoints: saved.breakpoints });
  const { status, steps, calls, atBreakpoint, atCall, debt, skips, hojText, room } = saved.state;
  checkPart(STATUSES.includes(status as string), 'state');
  checkPart([steps, calls, debt, skips].every(isCount), 'state');
  checkPart([hojText, room].every(Number.isSafeInteger), 'state');
  checkPart(typeof atBreakpoint === 'boolean' && typeof atCall === 'boolean', 'state');
  Object.assign(run, { status, atBreakpoint, atCall });
  Object.assign(run.meter, { steps, calls, skips, fuelUsed: debt });
  if (run.hoj) run.hoj.added = hojText as number;
  restoreFrames(run, saved, restoreRecords(run, saved));
  restoreRoom(run, room as number);
  return run;
}

/**
 * Goes on with a run that `save` gave, or throws an `HError` if it is damaged. Name your `commands`
 * to have them as the machine's type; a run of other commands is then refused.
 */
export function restoreDebugger<Letters extends string = string>(
  saved: unknown,
  options: { readonly commands?: Letters } = {},
): Debugger<CommandOf<Letters>> {
  checkOptions(options, ['commands']);
  const run = restoreRun(checkShape(saved));
  if (options.commands !== undefined) {
    const expected = resolveOptions(options).commands;
    const { commands } = run.program;
    if (!sameLetters(commands, expected)) throw refusal('other-commands', { commands, expected });
  }
  return new StackDebugger(run);
}
