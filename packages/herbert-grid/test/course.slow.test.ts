import { expect, test } from 'vitest';
import { generatePack } from '../src/course/index.js';
import { search } from '../src/search/index.js';

test('a search with another seed beats at most one limit in ten by two bytes or more', async () => {
  const { levels } = await generatePack({ seed: 'one' });
  const beaten = [];
  for (const level of levels) {
    const target = level.byteLimit - 2;
    const { bytes, source } = await search(level, { seed: 'two', maxWork: 1e9, target });
    if (bytes <= target) beaten.push(source);
  }
  expect(levels).toHaveLength(10);
  expect(beaten.length, beaten.join('\n\n')).toBeLessThanOrEqual(1);
}, 1_200_000);
