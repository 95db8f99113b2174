import { expect, test } from 'vitest';
import { formatCheckpoint, parseCheckpoint } from '../src/island/run/checkpoint.js';

test('a checkpoint round-trips, and a change to any byte of its history is noticed', () => {
  const saved = { run: 'a', history: Float64Array.of(0, 1.5), snapshot: Uint8Array.of(10, 7) };
  const bytes = formatCheckpoint(saved);
  expect(parseCheckpoint(bytes)).toEqual(saved);
  for (let back = 3; back < 19; back++) {
    const changed = bytes.with(-back, bytes.at(-back) ^ 1);
    expect(() => parseCheckpoint(changed)).toThrow('checksum');
    expect(() => parseCheckpoint(bytes.slice(0, -back))).toThrow('cut short');
  }
});
