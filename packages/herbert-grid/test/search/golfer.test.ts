// Starting from a user's program, golf counting, a bound on the run, and saved states.

import { readFileSync } from 'node:fs';
import { compile } from '@kit/h-lang';
import { describe, expect, test } from 'vitest';
import { createLevel, judge, levelFromProgram } from '../../src/index.js';
import { getLevel, listLevels } from '../../src/levels/index.js';
import { confirm } from '../../src/search/job/job.js';
import { treeOf } from '../../src/search/savings.js';
import { runSearchUnit, search, SHAPE_NAMES } from '../../src/search/index.js';

const keysOf = ({ from }) => from.changes.map(({ key }) => key);

describe('from', () => {
  test.each(listLevels())('never gives more than the solution of $id', async (level) => {
    const { bytes, source } = await search(level, { from: level.solution, maxWork: 0 });
    expect(bytes).toBeLessThanOrEqual(compile(level.solution).bytes);
    expect(judge(level, source).solved).toBe(true);
  });

  test('makes the plain savings, keeps the names, and says what it changed', async () => {
    const level = levelFromProgram('q:sssslq\nq');
    const result = await search(level, { from: 'q:sslrssrrrq\nq', maxWork: 0 });
    expect(result).toMatchObject({ source: 'q:sssslq\nq', from: { bytesBefore: 12, bytes: 8 } });
    expect(result.from.changes.map(({ message }) => message)).toEqual([
      'Dropped lr, which turns nowhere.',
      'Changed rrr to l.',
    ]);
  });

  test('drops an unused procedure, and what comes after the win', async () => {
    const result = await search(getLevel('first-steps'), { from: 'b:sr\nssssrss', maxWork: 0 });
    expect(result.from).toMatchObject({ source: 'ssss', solved: true });
    expect(keysOf(result)).toEqual(['saved-procedures', 'saved-ending']);
  });

  test.each([
    'a(T,U):sa(T-1,U)\nb(T,U):a(T+U+U,1)rb(T+U,U)\nb(1,1)',
    'a(V,W,X,Y,Z):VWa(sV,X,Y,Z,W)\na(,r,r,r,r)',
  ])('keeps a winner that the methods cannot read: %j', async (from) => {
    const level = levelFromProgram(from);
    const result = await search(level, {
      from,
      shapes: ['plain', 'mutation'],
      maxWork: 1e6,
      seed: 1,
    });
    expect(result.bytes).toBeLessThanOrEqual(compile(from).bytes);
  });

  test('refuses a program with a fault', async () => {
    await expect(search(getLevel('spiral'), { from: 'ssq' })).rejects.toMatchObject({
      name: 'HError',
    });
  });
});

test('golf counting charges for commas and signs, and so prefers another program', async () => {
  const level = levelFromProgram('a(T):sa(T-1)\na(11)', { edge: 'gray' });
  const from = 'a(T):sa(T-1)\na(11)';
  const options = { from, shapes: ['repeater'], maxWork: 5e6, seed: 1 };
  expect(await search(level, options)).toMatchObject({ source: from, bytes: 8 });
  const golfed = await search(level, { ...options, counting: 'golf' });
  expect(golfed.from.bytes).toBe(9);
  expect(golfed.bytes).toBe(compile(golfed.source, { counting: 'golf' }).bytes);
  expect(golfed.bytes).toBeLessThanOrEqual(9);
});

describe('maxSteps', () => {
  const level = getLevel('challenge');

  test('bounds every solution, and every claim', async () => {
    const free = await search(level, { target: 11, maxWork: 1e9, seed: 1 });
    const maxSteps = free.steps - 1;
    const steps = [];
    const onSolution = (solution) => steps.push(solution.steps);
    const result = await search(level, {
      maxSteps,
      from: free.source,
      onSolution,
      maxWork: 1e7,
      seed: 1,
    });
    expect(result.from.solved).toBe(false);
    expect(judge(level, result.source, { maxSteps }).solved).toBe(true);
    const claimed = result.exhausted.map((claim) => claim.maxSteps);
    expect(Math.max(...steps, ...claimed)).toBeLessThanOrEqual(maxSteps);
  });

  test('may leave no solution', async () => {
    const result = await search(level, { maxSteps: 20, maxWork: 1e6 });
    expect(result).toMatchObject({ outcome: 'not-found', source: null });
  });

  test('finds a quicker way than the first tour', async () => {
    // The nearest pad is straight ahead, but the one behind should come first.
    const row = createLevel({ rows: [...'o.......o...o'], start: { x: 0, y: 9 } });
    const { steps } = await search(row, { maxWork: 0 });
    const result = await search(row, {
      maxSteps: steps - 1,
      shapes: ['route'],
      maxWork: 2e6,
      seed: 1,
    });
    expect(judge(row, result.source, { maxSteps: steps - 1 }).solved).toBe(true);
  });
});

describe('state', () => {
  const level = getLevel('quilt');

  async function leg(options) {
    let text;
    const result = await search(level, {
      ...options,
      onState: (state) => (text = JSON.stringify(state)),
    });
    return { result, state: JSON.parse(text) };
  }

  test('two legs come to what one search does', async () => {
    // With no `growth`, whose head start would take all of so small a budget.
    const shapes = SHAPE_NAMES.filter((name) => name !== 'growth');
    const first = await leg({ shapes, maxWork: 7e6, seed: 4 });
    const second = await leg({ shapes, maxWork: 5e6, state: first.state });
    const whole = await leg({ shapes, maxWork: first.result.work + second.result.work, seed: 4 });
    expect(second.state.best).toEqual(whole.state.best);
    expect(JSON.parse(second.state.progress)).toEqual(JSON.parse(whole.state.progress));
  });

  test('goes on with another number of threads', async () => {
    const options = { shapes: ['loop'], maxWork: 1e6 };
    const { result, state } = await leg(options);
    const pool = { size: 3, run: async (unit) => runSearchUnit(unit) };
    const next = await search(level, { ...options, state, pool, maxWork: 0 });
    expect(next).toMatchObject({
      source: result.source,
      exhausted: result.exhausted,
      seed: result.seed,
    });
  });

  test('version 1 opens', async () => {
    const file = new URL('../fixtures/search-state-1.json', import.meta.url);
    const state = JSON.parse(readFileSync(file, 'utf8'));
    const result = await search(getLevel('challenge'), { state, maxWork: 1e6 });
    expect(result).toMatchObject({ bytes: 11, seed: '1' });
  });

  test('one that does not fit is refused, with the cause', async () => {
    const { state } = await leg({ maxWork: 0 });
    for (const [options, message] of [
      [{ state: [] }, /not the saved state/],
      [{ state: { ...state, version: 2 } }, /newer release/],
      [{ state: { ...state, progress: '{}' } }, /damaged/],
      [{ state, rules: 'classic' }, /in its rules/],
      [{ state, template: '?' }, /in its template/],
      [{ state, shard: { index: 1, count: 2 } }, /in its shard/],
    ]) {
      await expect(search(level, options)).rejects.toThrow(message);
    }
    await expect(search(getLevel('spiral'), { state })).rejects.toThrow(/in its level/);
  });
});

test('under hoj rules a long first tour is written in lines that HOJ takes', async () => {
  const rows = Array.from({ length: 40 }, (_, y) => (y ? 'o' : '.').padEnd(40, 'o'));
  const level = createLevel({ rows, start: { x: 0, y: 0 } });
  const { source } = await search(level, { rules: 'hoj', maxWork: 0 });
  expect(judge(level, source, { rules: 'hoj' }).solved).toBe(true);
});

test('under hoj rules a winner is written in an order that HOJ takes', () => {
  const source = 'a(T):r\nb(T):sa(T-4)b(T-1)\nb(8)';
  const problem = {
    level: levelFromProgram(source),
    rules: 'hoj',
    counting: 'standard',
    maxSteps: 1e6,
  };
  expect(confirm(problem, treeOf(source)).source).toBe('b(T):sa(T-4)b(T-1)\na(T):r\nb(8)');
});
