import { createIsland, RunHistory } from '@kit/island-sim';
import { expect, test } from 'vitest';
import { parseCheckpointV1 } from '../src/island/run/checkpoint-v1.js';
import { formatCheckpoint, parseCheckpoint } from '../src/island/run/checkpoint.js';
import { checkpoint } from './fixtures/island-page.js';

test('a checkpoint round-trips, and a snapshot with no note of ours has no history', async () => {
  const island = await createIsland({ seed: 1, config: { width: 2, height: 2 } });
  const history = new RunHistory(island.stats);
  history.add(await island.step());
  const about = { name: 'a "b"\n', lesson: 'wolves', source: '// mine' };
  const snapshot = await formatCheckpoint(island, history, about);
  expect(parseCheckpoint(snapshot)).toEqual({ snapshot, ...about, history: history.pack() });
  for (const note of [undefined, 'from another app']) {
    const plain = await island.snapshot({ note });
    expect(parseCheckpoint(plain)).toEqual({ snapshot: plain });
  }
  const later = await island.snapshot({
    note: '{"format":"kit/island-checkpoint","version":4,"data":{}}',
  });
  expect(() => parseCheckpoint(later)).toThrow('version 4');
});

test('in a version 1 checkpoint, a change to a byte of the history is noticed', () => {
  const start = checkpoint.indexOf(10) + 1;
  for (let at = start; at < start + 16; at++) {
    expect(() => parseCheckpointV1(checkpoint.with(at, checkpoint[at] ^ 1))).toThrow('checksum');
    expect(() => parseCheckpointV1(checkpoint.slice(0, at))).toThrow('cut short');
  }
});
