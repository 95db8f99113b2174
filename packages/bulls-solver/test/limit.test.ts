// Play under a limit on the guesses.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { followProof, prove, runProofUnit } from '../src/exact/index.js';
import { createGame } from '../src/game/index.js';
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
import { anyRules, bestInTime, fitting, guessesOf, openGames, refusal } from './reference.js';

const guessesLeft = fc.integer({ min: 1, max: 4 });

test('a suggestion has the best chance, and then the fewest guesses', () => {
  fc.assert(
    fc.property(openGames(42, 2, anyRules), guessesLeft, ({ rules, history }, left) => {
      const secrets = fitting(rules, history);
      const { best, after } = bestInTime(guessesOf(rules));
      const { won, total } = best(secrets, left);
      const position = createPosition({ rules, history });
      const maxGuesses = history.length + left;
      const advice = suggest(position, { maxGuesses });
      expect(after(secrets, advice.guess, left)).toEqual({ won, total });
      expect(advice.exact).toBe(true);
      expect(advice.winChance).toBe(won / secrets.length);
      expect(advice.expectedGuesses).toBe(total / secrets.length);
      for (const { guess, winChance } of rankGuesses(position, { maxGuesses, count: 3 })) {
        expect(winChance).toBe(after(secrets, guess, left).won / secrets.length);
      }
    }),
    { numRuns: 120 },
  );
});

test('a proof wins as many as exhaustive play, with as few guesses', async () => {
  await fc.assert(
    fc.asyncProperty(anyRules(64), guessesLeft, async (rules, maxGuesses) => {
      const secrets = fitting(rules, []);
      const { won, total } = bestInTime(guessesOf(rules)).best(secrets, maxGuesses);
      const proof = await prove({ rules, maxGuesses, mostWins: true });
      expect(proof).toMatchObject({ status: 'proved', won, secrets: secrets.length });
      const played = proof.histogram.map((wins, turn) => wins * Math.min(turn + 1, maxGuesses));
      expect(played.reduce((a, b) => a + b)).toBe(total);
      const strategy = followProof(proof);
      expect(await evaluate({ rules, maxGuesses, strategy })).toMatchObject({
        won,
        total: proof.total,
      });
    }),
    { numRuns: 30 },
  );
});

test('the most wins are proved alike on a pool', async () => {
  const options = { rules: MASTERMIND, maxGuesses: 3, mostWins: true };
  const pool = { size: 3, run: async (unit) => runProofUnit(JSON.parse(JSON.stringify(unit))) };
  expect(await prove({ ...options, pool })).toMatchObject({ tree: (await prove(options)).tree });
});

test.each(Object.keys(STRATEGIES))(
  'the chance of %s is the share of games that it wins',
  async (strategy) => {
    const options = { strategy, maxGuesses: 4 };
    const rules = { symbols: 6 };
    const { won, secrets, histogram } = await evaluate({ rules, ...options });
    expect(won).toBe(histogram.slice(0, 4).reduce((a, b) => a + b));
    expect(secrets).toBe(360);
    expect(suggest(createPosition({ rules }), options).winChance).toBe(won / secrets);
  },
);

test('the last guess can win, whatever the strategy', () => {
  const position = addTurn(addTurn(createPosition(), '0123', '3b0c'), '0124', '3b0c');
  const stubborn = { name: 'stubborn', choose: () => '9876' };
  for (const strategy of [...Object.keys(STRATEGIES), stubborn]) {
    const options = { strategy, maxGuesses: 3 };
    expect(suggest(position, options)).toMatchObject({ canWin: true, winChance: 0.2 });
    expect(rankGuesses(position, options).every(({ canWin }) => canWin)).toBe(true);
  }
});

test("a game's own limit is the default, and can be lifted", () => {
  expect(suggest(createGame({ seed: 1, maxGuesses: 6 })).winChance).toBe(4990 / 5040);
  expect(
    suggest(createGame({ seed: 1, maxGuesses: 6 }), { maxGuesses: Infinity }),
  ).not.toHaveProperty('winChance');
  expect(suggest(createGame({ seed: 1 }))).not.toHaveProperty('winChance');
});

test('past the limit there is no chance, and the play goes on', () => {
  const position = addTurn(createPosition(), '0123', '0b1c');
  expect(suggest(position, { maxGuesses: 1 })).toMatchObject({ guess: '1456', winChance: 0 });
});

test('rules too large to search get an estimate, and are still played in time', () => {
  const options = { maxGuesses: 7, maxWork: 1_000_000 };
  let position = createPosition({ rules: { length: 5 } });
  let advice = suggest(position, options);
  expect(advice.exact).toBe(false);
  expect(advice.winChance).toBeGreaterThan(0.8);
  for (; advice.status === 'open'; advice = suggest(position, options)) {
    position = addTurn(position, advice.guess, score('90417', advice.guess, position.rules));
  }
  expect(position.history.length).toBeLessThanOrEqual(7);
});

test('a bad limit is refused', async () => {
  for (const maxGuesses of [0, 2.5, '6', null]) {
    expect(() => suggest(createPosition(), { maxGuesses })).toThrow(
      refusal('invalid-argument', /maxGuesses/),
    );
  }
  await expect(prove({ mostWins: true })).rejects.toThrow(
    refusal('invalid-argument', /maxGuesses/),
  );
});
