// Whatever a caller's callback, strategy or pool does, a long task settles and keeps what it has.
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { prove, runProofUnit } from '../src/exact/index.js';
import { createPosition, evaluate, STRATEGIES, suggest } from '../src/index.js';
import { refusal } from './reference.js';

const rules = { symbols: 6 };
const failureOf = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );
const fail = (error) => {
  throw error;
};

describe.each([
  ['prove', prove],
  ['evaluate', evaluate],
])('%s', (_, task) => {
  test.each([
    ['throws', fail],
    ['rejects', async (error) => fail(error)],
    ['rejects later', (error) => sleep(50).then(() => fail(error))],
  ])('rejects with the error of a callback that %s', async (_, callback) => {
    const error = new Error('no screen');
    expect(await failureOf(task({ rules, onProgress: () => callback(error) }))).toBe(error);
    expect(error.partial.total).toBeGreaterThan(0);
  });

  test('names a failure that is no object', async () => {
    const error = await failureOf(task({ rules, onProgress: () => Promise.reject('no screen') }));
    expect(error).toEqual(refusal('invalid-argument', /no screen/));
    expect(error.partial.total).toBeGreaterThan(0);
  });

  test('does not wait for ever for a callback', async () => {
    const result = await task({ rules, onProgress: () => new Promise(() => {}) });
    expect(result.secrets).toBe(360);
  });
});

test('an evaluation keeps the games that were finished before its strategy failed', async () => {
  let calls = 0;
  const choose = (...args) =>
    ++calls > 100 ? fail(new Error('tired')) : STRATEGIES.minimax.choose(...args);
  const { message, partial } = await failureOf(
    evaluate({ rules, strategy: { name: 'mine', choose } }),
  );
  expect(message).toBe('tired');
  expect(partial.complete).toBe(false);
  expect(partial.secrets).toBeGreaterThan(50);
});

test('an async strategy is refused, and its failure goes no further', async () => {
  const strategy = { name: 'late', choose: async () => fail(new Error('unseen')) };
  expect(() => suggest(createPosition(), { strategy })).toThrow(
    refusal('invalid-strategy', /"late"/),
  );
  await sleep(10);
});

test.each([
  ['throws', () => fail(new Error('no thread')), /no thread/],
  ['rejects', async () => fail(new Error('no thread')), /no thread/],
  ['gives half a result', async () => ({ tree: null }), /finished/],
  ['gives no work', async () => ({ tree: null, finished: true }), /work/],
  [
    'gives the plan of another unit',
    async () => ({ tree: { secrets: 0 }, finished: true, work: 1 }),
    /secrets/,
  ],
])('a pool that %s fails the proof, while its other units hang', async (_, misbehave, message) => {
  let units = 0;
  const run = (unit) => {
    units++;
    if (units === 1) return new Promise(() => {});
    return units < 6 ? Promise.resolve(runProofUnit(unit)) : misbehave();
  };
  const error = await failureOf(prove({ rules, pool: { size: 2, run } }));
  expect(error.message).toMatch(message);
  expect(error.partial).toMatchObject({ status: 'stopped', secrets: 360, tree: { secrets: 360 } });
});

test('a failed callback ends a proof whose pool hangs', async () => {
  const pool = { size: 1, run: () => new Promise(() => {}) };
  const onProgress = () => sleep(20).then(() => fail(new Error('no screen')));
  await expect(prove({ rules, pool, onProgress })).rejects.toThrow('no screen');
});
