// Writes a run as a `SavedRun`, version 1. The format speaks of the source and never of bytecode,
// so that the machine is free to change.
//
//   records  one after another, each as the offset in the source where its code starts, and then a
//            value for each parameter: all of a procedure's, or those that an argument mentions, in
//            the order of `Block.names`. A value is a number n as -n, 0 for empty code, or k for the
//            code in the k-th record, which is an earlier one.
//   frames   from the outermost in, each as the offset of the statement that it is at, and its
//            record: k as above, or 0 if it has none.
//   debt     the fuel that has been used.
//   room     the words that may be taken before the next collection. Memory is measured only then,
//            so a resumed run needs this to run out at the very same call.
//   checksum 32-bit FNV-1a of the fields that `checksumOf` lists, as JSON.
import { BYTES_PER_WORD } from '../run/meter.js';
import { EMPTY, ENTRY, SLOTS } from '../run/memory.js';
import type { Run } from '../run/state.js';
import type { SavedRun } from './types.js';

export const FORMAT = 'h-run';
export const VERSION = 1;

const FNV_OFFSET = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** A store may reorder an object's keys, so they are sorted first. */
export function checksumOf({
  source,
  options,
  state,
  breakpoints,
  records,
  frames,
}: Omit<SavedRun, 'checksum'>): number {
  const sorted = (object: object): unknown => Object.entries(object).sort();
  const text = JSON.stringify([
    source,
    sorted(options),
    sorted(state),
    breakpoints.map(sorted),
    records,
    frames,
  ]);
  let hash = FNV_OFFSET;
  for (let index = 0; index < text.length; index++) {
    hash = Math.imul(hash ^ text.charCodeAt(index), FNV_PRIME);
  }
  return hash >>> 0;
}

/** Lists the frames, and the records that they can reach, each after those that it holds. */
function flattenMemory(run: Run): Pick<SavedRun, 'records' | 'frames'> {
  const { listing } = run.bytecode;
  const { heap, top } = run.memory;
  const records: number[] = [];
  const frames: number[] = [];
  /** By its place on the heap, the number of each record that has been listed. */
  const numbers = new Int32Array(top);
  let count = 0;
  const isUnlisted = (value: number): boolean => value > EMPTY && numbers[value] === 0;

  for (let level = run.depth - 1; level >= 0; level--) {
    const place = run.placeAt(level);
    const path = [place.record].filter(isUnlisted);
    while (path.length > 0) {
      const record = path[path.length - 1];
      const { code, names } = listing[heap[record + ENTRY]].block;
      const values = names.map((_, slot) => heap[record + SLOTS + slot]);
      const unlisted = values.find(isUnlisted);
      if (unlisted !== undefined) {
        path.push(unlisted);
        continue;
      }
      records.push(code.span.start, ...values.map((value) => (value < 0 ? value : numbers[value])));
      numbers[record] = ++count;
      path.pop();
    }
    frames.push(listing[place.address].span.start, numbers[place.record]);
  }
  return { records, frames };
}

export function saveRun(run: Run): SavedRun {
  const { source, dialect, counting, commands } = run.program;
  const { maxCommands, maxSilentCalls, maxWords, maxNumber, countCalls } = run.meter;
  const { steps, calls, skips, fuelUsed: debt } = run.meter;
  const { status, atBreakpoint, atCall } = run;
  const hojText = run.hoj?.added ?? 0;
  const room = run.memory.limit - run.memory.top;
  const saved = {
    format: FORMAT,
    version: VERSION,
    source,
    options: {
      dialect,
      counting,
      commands,
      // JSON has no Infinity, and no run gets this far.
      maxCommands: Math.min(maxCommands, Number.MAX_SAFE_INTEGER),
      maxSilentCalls: Math.min(maxSilentCalls, Number.MAX_SAFE_INTEGER),
      maxMemory: maxWords * BYTES_PER_WORD,
      maxNumber,
      countCalls,
      limits: run.hoj ? 'hoj' : null,
    },
    breakpoints: run.breakpoints.map(({ start, end }) => ({
      start: Math.max(start, 0),
      end: Math.min(end, source.length),
    })),
    state: { status, steps, calls, atBreakpoint, atCall, debt, skips, hojText, room },
    ...flattenMemory(run),
  } as const;
  return { ...saved, checksum: checksumOf(saved) };
}
