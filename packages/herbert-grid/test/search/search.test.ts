import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createLevel, findUnreachablePads, judge } from '../../src/index.js';
import { getLevel } from '../../src/levels/index.js';
import { runSearchUnit, search } from '../../src/search/index.js';
import { levels } from '../reference.js';

const challenge = getLevel('challenge');
const timeless = (result) => ({ ...result, seconds: 0 });

/** Passes everything through JSON, and answers in an order of its own. */
function shuffledPool(size, delays) {
  let turn = 0;
  const copy = (value) => JSON.parse(JSON.stringify(value));
  return {
    size,
    async run(unit) {
      await new Promise((resolve) => setTimeout(resolve, delays[turn++ % delays.length]));
      return copy(runSearchUnit(copy(unit)));
    },
  };
}

describe('known answers', () => {
  test.each([
    ['first-steps', 4],
    ['long-road', 4],
    ['staircase', 7],
    ['spiral', 8],
  ])('%s takes %i bytes, and no fewer', async (id, bytes) => {
    const result = await search(getLevel(id), { maxWork: 1e9, seed: 1 });
    expect(result).toMatchObject({ outcome: 'minimal', bytes, withinLimit: true });
  });

  test('the challenge level comes down to 11 bytes, by ever shorter wins', async () => {
    const found = [];
    const onSolution = (solution) => found.push(solution);
    const result = await search(challenge, { target: 11, maxWork: 1e9, seed: 1, onSolution });
    expect(result).toMatchObject({ outcome: 'target', ...found.at(-1), withinLimit: true });
    expect(result.bytes).toBeLessThanOrEqual(11);
    found.forEach(({ source, bytes, steps }, i) => {
      expect(judge(challenge, source)).toMatchObject({ solved: true, bytes, steps });
      expect(bytes).toBeLessThan(found[i - 1]?.bytes ?? Infinity);
    });
  });
});

test('any level gets a win under the rules asked for, or the pads that prevent one', async () => {
  const property = fc.asyncProperty(
    levels,
    fc.constantFrom('strict', 'classic', 'hoj'),
    async (level, rules) => {
      const result = await search(level, { rules, maxWork: 1.5e6, seed: 1 });
      expect(result.unreachable).toEqual(findUnreachablePads(level, { rules }));
      expect(result.source === null).toBe(result.unreachable.length > 0);
      if (result.source === null) return;
      const { bytes, withinLimit, steps } = result;
      const verdict = judge(level, result.source, { rules });
      expect(verdict).toMatchObject({ solved: true, bytes, withinLimit, steps });
    },
  );
  await fc.assert(property, { numRuns: 25 });
});

test('near misses are shorter than the answer, lose, and press what they say', async () => {
  const level = getLevel('hilbert');
  const result = await search(level, { shapes: ['mutation', 'repeater'], maxWork: 1e7, seed: 1 });
  expect(result.nearMisses.length).toBeGreaterThan(1);
  result.nearMisses.forEach(({ source, bytes, pressed }, i) => {
    expect(judge(level, source)).toMatchObject({ solved: false, bytes, mostPressed: pressed });
    expect(bytes).toBeLessThan((result.nearMisses[i - 1] ?? result).bytes);
  });
});

test('a pad behind a gray one is out of reach under strict rules alone', async () => {
  const level = createLevel({ rows: ['o', '*', '.'], start: { x: 0, y: 2 } });
  expect(await search(level)).toMatchObject({
    outcome: 'unwinnable',
    source: null,
    nearMisses: [],
    unreachable: [{ x: 0, y: 0 }],
  });
  expect(await search(level, { rules: 'classic' })).toMatchObject({ source: 'ss' });
});

test('the largest level, all white, has a first solution before any work', async () => {
  const rows = Array.from({ length: 256 }, (_, y) => (y ? 'o' : '.').padEnd(256, 'o'));
  const level = createLevel({ rows, start: { x: 0, y: 0 } });
  const result = await search(level, { maxWork: 0 });
  expect(result).toMatchObject({ outcome: 'budget', work: 0 });
  expect(judge(level, result.source).solved).toBe(true);
});

describe('stopping', () => {
  test('an abort gives the best so far', async () => {
    const controller = new AbortController();
    const found = [];
    const result = await search(challenge, {
      maxSeconds: Infinity,
      signal: controller.signal,
      onSolution: (solution) => found.push(solution) === 2 && controller.abort(),
    });
    expect(result).toMatchObject({ outcome: 'aborted', ...found[1] });
  });

  test('an abort does not wait for a worker', async () => {
    const pool = { size: 2, run: () => new Promise(() => undefined) };
    const result = await search(challenge, { pool, signal: AbortSignal.timeout(5) });
    expect(result.outcome).toBe('aborted');
    expect(judge(challenge, result.source).solved).toBe(true);
  });

  test('nor does the clock', async () => {
    const pool = { size: 2, run: () => new Promise(() => undefined) };
    expect((await search(challenge, { pool, maxSeconds: 0.3 })).outcome).toBe('budget');
  });

  test("a worker's failure is the search's", async () => {
    const pool = { size: 2, run: () => Promise.reject(new Error('Out of memory')) };
    await expect(search(challenge, { pool })).rejects.toThrow('Out of memory');
  });
});

describe('repeating', () => {
  const level = getLevel('hilbert');

  test('the reported seed repeats a search, whatever ran in between', async () => {
    const first = await search(level, { maxWork: 2e7 });
    const again = await search(level, { maxWork: 2e7, seed: first.seed });
    expect(timeless(again)).toEqual(timeless(first));
  });

  test('the order in which threads answer changes nothing', async () => {
    const shapes = ['route', 'repeater', 'two-arguments', 'mutation', 'drift'];
    const run = (delays) =>
      search(level, { shapes, maxWork: 1e7, seed: 7, pool: shuffledPool(3, delays) });
    expect(timeless(await run([9, 0, 4, 0]))).toEqual(timeless(await run([0])));
  });
});

test.each([
  [{ maxSecond: 1 }, /maxSeconds.*"maxSecond"/],
  [{ maxSeconds: NaN }, /maxSeconds must be a number/],
  [{ rules: 'easy' }, /strict, classic, hoj/],
  [{ shapes: ['spiral'] }, /growth.*"spiral"/],
  [{ shard: { index: 0, count: 2 } }, /shard.index/],
  [{ pool: { size: 2 } }, /pool must be/],
  [{ pool: { size: 1, run: () => Promise.resolve() } }, /what runSearchUnit returned/],
  [{ onSolution: true }, /onSolution must be a function/],
  [{ template: '?', from: 's' }, /template cannot be combined/],
  [null, /options must be an object/],
])('refuses %j', async (options, message) => {
  const error = await search(challenge, options).catch((reason) => reason);
  expect(error).toMatchObject({
    code: 'invalid-argument',
    message: expect.stringMatching(message),
  });
});

test('refuses a level with nothing to win, and a unit that is not one', async () => {
  const empty = createLevel({ rows: ['..'], start: { x: 0, y: 0 } });
  await expect(search(empty)).rejects.toMatchObject({ code: 'no-white-pad' });
  expect(() => runSearchUnit({})).toThrow(/takes a unit/);
});
