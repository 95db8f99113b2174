import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addTurn,
  createPosition,
  createRules,
  evaluate,
  MASTERMIND,
  nextGuess,
  rankGuesses,
  score,
  suggest,
} from '../src/index.js';
import { anyRules, fitting, openGames, perfectPlay } from './reference.js';

function play(secret, position, options) {
  for (let advice = suggest(position, options); advice.guess; advice = suggest(position, options)) {
    position = addTurn(position, advice.guess, score(secret, advice.guess, position.rules));
  }
  return position.history.map(({ guess }) => guess);
}

test('Mastermind takes 5625, in any colours', async () => {
  const rules = { ...MASTERMIND, symbols: '🔴🟢🔵🟡🟣🟠' };
  expect(await evaluate({ rules })).toMatchObject({
    strategy: 'optimal',
    total: 5625,
    exact: true,
  });
});

test('a seed varies the play at no cost', async () => {
  expect(await evaluate({ seed: 7 })).toMatchObject({ total: 26274, max: 7, exact: true });
  expect(await evaluate({ seed: 'x', rules: MASTERMIND })).toMatchObject({ total: 5625, max: 6 });
  const games = [1, 2, 3, 3].map((seed) => play('4271', createPosition(), { seed }).join());
  expect(new Set(games).size).toBe(3);
});

test.each([
  ['0b0c', 360, 1806],
  ['0b1c', 1440, 7935],
  ['0b2c', 1260, 6808],
  ['0b3c', 264, 1268],
  ['0b4c', 9, 32],
  ['1b0c', 480, 2393],
  ['1b1c', 720, 3712],
  ['1b2c', 216, 1020],
  ['1b3c', 8, 30],
  ['2b0c', 180, 839],
  ['2b1c', 72, 312],
  ['2b2c', 6, 21],
  ['3b0c', 24, 97],
])('any opening is followed: after %s, %i secrets take %i', (reply, remaining, total) => {
  const advice = suggest(addTurn(createPosition(), '7305', reply));
  expect(advice).toMatchObject({
    remaining,
    exact: true,
    expectedGuesses: (total - remaining) / remaining,
  });
});

test('a renamed line is played as well as the book says', () => {
  const rules = createRules();
  const history = [{ guess: '9418', reply: '2b0c' }];
  const position = createPosition({ rules, history });
  const lengths = fitting({}, history).map((secret) => play(secret, position).length);
  expect(lengths.reduce((a, b) => a + b)).toBe(839);
});

test('off the book it says whether the move is exact', () => {
  const opened = addTurn(createPosition(), '0123', '0b1c');
  expect(suggest(addTurn(opened, '4567', '2b0c')).exact).toBe(true);
  expect(suggest(addTurn(opened, '4567', '0b2c')).exact).toBe(false);
});

test('a search finds and ranks what exhaustive play finds', () => {
  fc.assert(
    fc.property(openGames(42, 3, anyRules), ({ rules, history }) => {
      const secrets = fitting(rules, history);
      const { total, totalAfter } = perfectPlay(rules);
      const position = createPosition({ rules, history });
      const advice = suggest(position, { strategy: 'optimal' });
      expect(advice).toMatchObject({
        exact: true,
        expectedGuesses: total(secrets) / secrets.length,
      });
      const ranking = rankGuesses(position, { strategy: 'optimal', count: 3 });
      const means = ranking.map(({ guess }) => totalAfter(secrets, guess) / secrets.length);
      expect(ranking.map((move) => move.expectedGuesses)).toEqual(means.toSorted((a, b) => a - b));
      expect(means[0]).toBe(advice.expectedGuesses);
    }),
    { numRuns: 80 },
  );
});

test('other rules default to expected-size, and can be played perfectly too', async () => {
  const rules = { symbols: 6 };
  expect(suggest(createPosition({ rules })).strategy).toBe('expected-size');
  expect(await evaluate({ rules, strategy: 'optimal' })).toMatchObject({
    total: 1446,
    exact: true,
  });
});

test('consistent plays the lowest candidate, or with a seed any', () => {
  const position = addTurn(createPosition(), '0123', '0b0c');
  expect(suggest(position, { strategy: 'consistent' }).guess).toBe('4567');
  expect(suggest(position, { strategy: 'consistent', seed: 1 })).toMatchObject({
    canWin: true,
    guess: expect.not.stringMatching('4567'),
  });
});

test('of equally good moves it takes one that ends the game within seven', () => {
  const history = ['0185=1b0c', '3895=0b2c', '2631=0b0c', '6182=1b0c'].map((turn) => ({
    guess: turn.slice(0, 4),
    reply: turn.slice(5),
  }));
  const position = createPosition({ history });
  const lengths = fitting({}, history).map((secret) => play(secret, position).length);
  expect(lengths.reduce((a, b) => a + b)).toBe(6 * 4 + 15);
  expect(Math.max(...lengths)).toBe(7);
});

test('a ranking lists guesses that are alike only once', () => {
  // The book opens with 0123 under a seed's renaming, and the greedy fallback with 0123 itself.
  expect(rankGuesses(createPosition(), { seed: 1 })).toHaveLength(1);
});

test('nextGuess plays as suggest does, and has nothing for a game that is over', () => {
  for (const seed of [undefined, 5]) {
    let position = createPosition();
    for (const guess of play('8036', position, { seed })) {
      expect(nextGuess(position, { seed })).toBe(guess);
      position = addTurn(position, guess, score('8036', guess));
    }
    expect(nextGuess(position)).toBeNull();
  }
  expect(nextGuess(addTurn(addTurn(createPosition(), '0123', '0b0c'), '0123', '1b0c'))).toBeNull();
});
