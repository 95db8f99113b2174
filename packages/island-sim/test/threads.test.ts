// Workers load the built package, so these tests use it on both sides.
import { expect, test } from 'vitest';
import { createIsland } from '../dist/index.js';
import { createThreadExecutor } from '../dist/node.js';
import { history } from './helpers.js';

test.each([
  [8, 6, 2],
  [1, 1, 3],
  [9, 1, 2],
  [4, 2, 3],
])('%ix%i on %i threads equals one thread', async (width, height, size) => {
  const config = { width, height, seed: 'threads' };
  const threaded = await createIsland({ config, executor: createThreadExecutor({ size }) });
  expect(await history(threaded, 20)).toEqual(await history(await createIsland({ config }), 20));
});
