import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addTurn,
  createPosition,
  evaluate,
  MASTERMIND,
  rankGuesses,
  score,
  STRATEGIES,
  suggest,
} from '../src/index.js';
import { anyRules, fitting, greedyGuess, measures, openGames, refusal } from './reference.js';

test("Knuth's minimax needs 5801 guesses for Mastermind", async () => {
  expect(await evaluate({ strategy: 'minimax', rules: MASTERMIND })).toMatchObject({
    total: 5801,
    histogram: [1, 6, 62, 533, 694],
  });
});

test('each greedy strategy picks what a plain scan picks', () => {
  fc.assert(
    fc.property(
      openGames(260, 3, anyRules),
      fc.constantFrom(...Object.keys(measures)),
      ({ rules, history }, strategy) => {
        const { guess, exact } = suggest(createPosition({ rules, history }), { strategy });
        expect({ guess, exact }).toEqual({
          guess: greedyGuess(rules, fitting(rules, history), strategy),
          exact: true,
        });
      },
    ),
    { numRuns: 300 },
  );
});

test('a ranking starts with the suggestion and gets no better', () => {
  const position = addTurn(createPosition(), '0123', '0b2c');
  const ranking = rankGuesses(position, { strategy: 'expected-size', count: 8 });
  const sizes = ranking.map((move) => move.expectedRemaining);
  expect(suggest(position, { strategy: 'expected-size' })).toMatchObject(ranking[0]);
  expect(sizes).toHaveLength(8);
  expect(sizes).toEqual(sizes.toSorted((a, b) => a - b));
});

test('a guess that cannot win is compared with the best one that can', () => {
  const history = [
    { guess: '0123', reply: '3b0c' },
    { guess: '0124', reply: '3b0c' },
  ];
  const advice = suggest(createPosition({ history }), { strategy: 'expected-size' });
  expect(advice).toMatchObject({
    canWin: false,
    reason: { kind: 'probe', rival: { guess: '0125', worstRemaining: 4 } },
  });
  expect(advice.reason.text).toContain('cannot win');
});

test('a million codes are solved within the budget, and the first move says so', () => {
  const rules = { length: 6, repeats: true };
  let position = createPosition({ rules });
  let advice = suggest(position);
  expect(advice).toMatchObject({ remaining: 1e6, exact: false });
  while (advice.status === 'open') {
    position = addTurn(position, advice.guess, score('902210', advice.guess, position.rules));
    advice = suggest(position);
  }
  expect(advice.secret).toBe('902210');
  expect(position.history.length).toBeLessThanOrEqual(9);
});

test('the smallest budget still wins every game', async () => {
  const result = await evaluate({ rules: { symbols: 7 }, strategy: 'entropy', maxWork: 1 });
  expect(result).toMatchObject({ secrets: 840, complete: true, exact: false });
});

test("a user's strategy is played like ours, and can fall back on one", async () => {
  const strategy = {
    name: 'mine',
    choose: (situation, request) =>
      situation.history.length === 0 ? '0011' : STRATEGIES.minimax.choose(situation, request),
  };
  expect(await evaluate({ strategy, rules: MASTERMIND })).toMatchObject({
    strategy: 'mine',
    total: 5801,
  });
  const last = { name: 'last', choose: ({ candidates }) => candidates.at(-1) };
  expect(suggest(createPosition(), { strategy: last }).guess).toBe('9876');
});

test('a strategy may take its situation apart, or hand on a copy', () => {
  const position = createPosition({ history: [{ guess: '0123', reply: '2b2c' }] });
  const play = (choose) => suggest(position, { strategy: { name: 'mine', choose } }).guess;
  expect(play(({ candidates, split }) => candidates.map(split))).toBe('0132');
  const { choose } = STRATEGIES.minimax;
  expect(play((situation, request) => choose({ ...situation }, request))).toBe(play(choose));
  expect(() => play((situation) => choose(situation))).toThrow(
    refusal('invalid-argument', /request/),
  );
  expect(() => play(({ split }) => split('0132'))).toThrow(
    refusal('invalid-strategy', /a guess, or a list/),
  );
});

test('a guess that tells nothing is not praised for its split', () => {
  const position = createPosition({ history: [{ guess: '0123', reply: '2b2c' }] });
  const { reason } = suggest(position, { strategy: { name: 'again', choose: () => '0123' } });
  expect(reason.text).toBe('It cannot win, and tells nothing.');
});

test('a faulty strategy is named', async () => {
  const stuck = { name: 'stuck', choose: ({ guesses }) => guesses[0] };
  await expect(evaluate({ strategy: stuck })).rejects.toThrow(
    refusal('invalid-strategy', /"stuck" has not won/),
  );
  const illegal = { name: 'illegal', choose: () => '0000' };
  expect(() => suggest(createPosition(), { strategy: illegal })).toThrow(
    refusal('invalid-strategy', /"illegal".*repeats 0/),
  );
  expect(() => suggest(createPosition(), { strategy: 'toString' })).toThrow(
    refusal('invalid-strategy'),
  );
});

test('an evaluation can be sampled and stopped', async () => {
  expect(await evaluate({ maxSecrets: 50 })).toMatchObject({ secrets: 50, complete: false });
  const controller = new AbortController();
  const stopped = await evaluate({
    rules: { length: 5 },
    signal: controller.signal,
    onProgress: () => controller.abort(),
  });
  expect(stopped.secrets).toBeLessThan(30240);
  expect(stopped.complete).toBe(false);
});
