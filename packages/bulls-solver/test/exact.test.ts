import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followProof, prove, runProofUnit } from '../src/exact/index.js';
import { createPosition, evaluate, MASTERMIND, suggest } from '../src/index.js';
import { anyRules, fitting, openGames, perfectPlay, refusal, replyOf } from './reference.js';

const copy = (value) => JSON.parse(JSON.stringify(value));

/** Sends units through JSON, and finishes them out of order. */
function shuffledPool(size) {
  let started = 0;
  return {
    size,
    async run(unit) {
      for (let turns = (started++ * 7) % 23; turns > 0; turns--) await null;
      return copy(runProofUnit(copy(unit)));
    },
  };
}

test.each([
  [{ length: 3 }, undefined, 3575],
  [{ symbols: 6 }, undefined, 1446],
  [{ symbols: 8 }, undefined, 7817],
  [{ length: 3, symbols: 6, repeats: true }, undefined, 854],
  [{ symbols: 5, repeats: true }, undefined, 2463],
  [MASTERMIND, undefined, 5625],
  [MASTERMIND, 5, 5626],
])('%j within %s guesses takes %i', async (rules, maxGuesses, total) => {
  expect(await prove({ rules, maxGuesses })).toMatchObject({ status: 'proved', total });
});

test('totals and plans agree with exhaustive play, under any limit', async () => {
  const limits = fc.option(fc.integer({ min: 1, max: 5 }), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.asyncProperty(openGames(42, 2, anyRules), limits, async ({ rules, history }, maxGuesses) => {
      const secrets = fitting(rules, history);
      const least = perfectPlay(rules).total(secrets, maxGuesses);
      const proof = await prove({ position: createPosition({ rules, history }), maxGuesses });
      if (least === Infinity)
        return void expect(proof).toMatchObject({ status: 'impossible', total: null });

      const histogram = Array(proof.max).fill(0);
      for (const secret of secrets) {
        let turn = 0;
        for (let plan = proof.tree; plan.guess !== secret; turn++)
          plan = plan.next[replyOf(secret, plan.guess)];
        histogram[turn]++;
      }
      expect(proof).toMatchObject({ status: 'proved', total: least, histogram });
      expect(histogram.reduce((sum, wins, turn) => sum + wins * (turn + 1), 0)).toBe(least);
      expect(proof.max).toBeLessThanOrEqual(maxGuesses ?? Infinity);
    }),
    { numRuns: 100 },
  );
});

test('Mastermind cannot be won within four guesses', async () => {
  expect(await prove({ rules: MASTERMIND, maxGuesses: 4 })).toMatchObject({
    status: 'impossible',
    tree: null,
  });
});

test('any pool gives the same plan', async () => {
  const rules = { symbols: 7, leadingZero: 'never' };
  const { tree } = await prove({ rules });
  expect((await prove({ rules, pool: shuffledPool(2) })).tree).toEqual(tree);
  expect((await prove({ rules, pool: shuffledPool(16) })).tree).toEqual(tree);
});

test('progress rises to 1 as the total falls', async () => {
  const seen = [];
  await prove({ rules: { symbols: 7 }, onProgress: (progress) => seen.push(progress) });
  expect(seen).toEqual(seen.toSorted((a, b) => a.fraction - b.fraction || b.total - a.total));
  expect(seen[0].total).toBeGreaterThan(seen.at(-1).total);
  expect(seen.at(-1).fraction).toBeCloseTo(1);
});

test('a budget stops it with its best plan, the same each time', async () => {
  const options = { rules: { symbols: 8 }, maxWork: 30_000_000 };
  const proof = await prove(options);
  expect(proof.status).toBe('stopped');
  expect(proof.total).toBeGreaterThanOrEqual(7817);
  expect(await prove(options)).toEqual(proof);
});

test('a signal stops it even while a worker is busy', async () => {
  const controller = new AbortController();
  const pool = { size: 2, run: () => new Promise(() => setTimeout(() => controller.abort())) };
  const proof = await prove({ rules: MASTERMIND, pool, signal: controller.signal });
  expect(proof).toMatchObject({ status: 'stopped', secrets: 1296, total: expect.any(Number) });
});

test("a worker's failure fails the proof", async () => {
  const pool = { size: 2, run: () => Promise.reject(new Error('out of memory')) };
  await expect(prove({ rules: MASTERMIND, pool })).rejects.toThrow('out of memory');
});

test('a proof can be stored and played', async () => {
  const rules = { length: 3 };
  const strategy = followProof(copy(await prove({ rules })));
  expect(await evaluate({ rules, strategy, maxWork: 1 })).toMatchObject({
    total: 3575,
    exact: true,
  });
  const offPlan = createPosition({ rules, history: [{ guess: '987', reply: '0b3c' }] });
  expect(suggest(offPlan, { strategy }).guess).toBe('798');
});

test('the moves of an unfinished proof are not called exact', async () => {
  const rules = { symbols: 8 };
  const strategy = followProof(await prove({ rules, maxWork: 30_000_000 }));
  expect(suggest(createPosition({ rules }), { strategy }).exact).toBe(false);
});

test('a worker does not carry a total over to another limit', () => {
  const position = createPosition({ rules: { length: 3, symbols: 5 } });
  const unit = {
    ...position,
    rules: JSON.stringify(position.rules),
    guess: null,
    bound: 1000,
    maxWork: null,
  };
  expect(runProofUnit({ ...unit, maxGuesses: 3 }).tree).toBeNull();
  expect(runProofUnit({ ...unit, maxGuesses: null }).tree?.secrets).toBe(60);
});

test.each([
  [{ rules: { length: 6 } }, 'too-large'],
  [{ rules: {}, position: createPosition() }, 'invalid-argument'],
  [{ maxGuesses: 0 }, 'invalid-argument'],
  [{ pool: { size: 0, run: runProofUnit } }, 'invalid-argument'],
  [{ rules: { length: 3 }, pool: { size: 1, run: async () => {} } }, 'invalid-argument'],
  [{ signal: true }, 'invalid-argument'],
])('bad options %# are refused', async (options, code) => {
  await expect(prove(options)).rejects.toThrow(refusal(code));
});
