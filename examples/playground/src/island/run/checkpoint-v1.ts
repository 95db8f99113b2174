// Reads the one island that the first release stored. Its checkpoint is one array of bytes:
//
//   one line of JSON   { "format": "kit/island-checkpoint", "version": 1, data: { run, numbers, sum } }
//   `numbers` doubles  what `RunHistory.pack` gave, little-endian; `sum` is their checksum
//   the rest           the library's snapshot, which has its own version and checksum
import * as v from 'valibot';
import { versioned } from '../../shell/codec.js';
import { FORMAT, type Checkpoint } from './checkpoint.js';

const NEWLINE = 10;
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const header = versioned(FORMAT, 1, v.object({ run: v.string(), numbers: count, sum: count }));

function checksum({ buffer }: Float64Array<ArrayBuffer>): number {
  const words = new Int32Array(buffer);
  let sum = 0;
  for (let i = 0; i < words.length; i++) sum = (Math.imul(sum, 31) + words[i]) | 0;
  return sum >>> 0;
}

export function parseCheckpointV1(bytes: Uint8Array): Checkpoint & { readonly run: string } {
  const start = bytes.indexOf(NEWLINE) + 1;
  const { run, numbers, sum } = header.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  const end = start + numbers * Float64Array.BYTES_PER_ELEMENT;
  if (end > bytes.length) throw new Error('It is cut short.');
  const history = new Float64Array(new Uint8Array(bytes.subarray(start, end)).buffer);
  if (checksum(history) !== sum) throw new Error('Its history has a wrong checksum.');
  return { run, history, snapshot: bytes.subarray(end) };
}
