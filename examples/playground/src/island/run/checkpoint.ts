// A checkpoint, version 1, is one array of bytes:
//
//   one line of JSON   { "format": "kit/island-checkpoint", "version": 1, data: { run, numbers, sum } }
//   `numbers` doubles  what `RunHistory.pack` gave, little-endian; `sum` is their checksum
//   the rest           the library's snapshot, which has its own version and checksum
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';

export interface Checkpoint {
  /** Tells this run from any other, even one with the same seed. */
  readonly run: string;
  readonly history: Float64Array<ArrayBuffer>;
  readonly snapshot: Uint8Array;
}

const NEWLINE = 10;
const MAX_HEADER_BYTES = 300;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const header = versioned(
  'kit/island-checkpoint',
  1,
  v.object({ run: v.string(), numbers: count, sum: count }),
);

function checksum({ buffer }: Float64Array<ArrayBuffer>): number {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return sum >>> 0;
}

/** The first line, which tells one run and tick from another. */
export function headerOf(bytes: Uint8Array): string {
  return new TextDecoder().decode(bytes.subarray(0, MAX_HEADER_BYTES)).split('\n', 1)[0];
}

export function formatCheckpoint({ run, history, snapshot }: Checkpoint): Uint8Array<ArrayBuffer> {
  const data = { run, numbers: history.length, sum: checksum(history) };
  const line = new TextEncoder().encode(`${header.format(data)}\n`);
  const bytes = new Uint8Array(line.length + history.byteLength + snapshot.length);
  bytes.set(line);
  bytes.set(new Uint8Array(history.buffer), line.length);
  bytes.set(snapshot, line.length + history.byteLength);
  return bytes;
}

export function parseCheckpoint(bytes: Uint8Array): Checkpoint {
  const { run, numbers, sum } = header.parse(headerOf(bytes));
  const start = bytes.indexOf(NEWLINE) + 1;
  const end = start + numbers * Float64Array.BYTES_PER_ELEMENT;
  if (end > bytes.length) throw new Error('It is cut short.');
  const history = new Float64Array(new Uint8Array(bytes.subarray(start, end)).buffer);
  if (checksum(history) !== sum) throw new Error('Its history has a wrong checksum.');
  return { run, history, snapshot: bytes.subarray(end) };
}
