import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { judge } from '../../src/index.js';
import { getLevel } from '../../src/levels/index.js';
import { runSearchUnit, search, SHAPE_NAMES } from '../../src/search/index.js';

const level = getLevel('challenge');
const stuck = { size: 1, run: () => new Promise(() => undefined) };

const FAILURES = {
  throws: (error) => () => {
    throw error;
  },
  rejects: (error) => () => Promise.reject(error),
  'rejects later': (error) => () => sleep(20).then(() => Promise.reject(error)),
};

test.each(Object.entries(FAILURES))('a callback that %s ends the search', async (_, failing) => {
  for (const name of ['onSolution', 'onProgress']) {
    // One search would never end by itself, and the other ends at its first solution.
    for (const options of [{ pool: stuck, maxSeconds: Infinity }, { target: 1e6 }]) {
      const error = new Error('Mine.');
      await expect(search(level, { ...options, [name]: failing(error) })).rejects.toBe(error);
      expect(judge(level, error.partial.source).solved).toBe(true);
    }
  }
});

test('a callback that never settles does not hold the result back for long', async () => {
  expect((await search(level, { target: 1e6, onSolution: stuck.run })).outcome).toBe('target');
});

test.each([
  ...Object.values(FAILURES).map((failing) => [failing(new Error('Lost.')), 'Lost.']),
  [async () => ({ report: {} }), 'what runSearchUnit returned'],
])('a pool that fails leaves the best so far: %#', async (fail, cause) => {
  const found = [];
  const run = (unit) => (found.length > 1 ? fail() : sleep(0).then(() => runSearchUnit(unit)));
  const onSolution = (solution) => found.push(solution);
  const error = await search(level, { pool: { size: 1, run }, seed: 1, onSolution }).catch(
    (e) => e,
  );
  expect(error.message).toContain(cause);
  expect(error.partial).toMatchObject({ outcome: 'aborted', ...found[1] });
});

test('SHAPE_NAMES is frozen', () => {
  expect(() => SHAPE_NAMES.sort()).toThrow(TypeError);
});
