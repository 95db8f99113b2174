// Reasons are the true ones, and suspects keep to their budget.
import { expect, test } from 'vitest';
import { createPosition, rankGuesses, suggest } from '../src/index.js';
import { replyOf } from './reference.js';

const after = (turns, rules) =>
  createPosition({
    rules,
    history: turns.map((turn) => ({ guess: turn.split('=')[0], reply: turn.split('=')[1] })),
  });

test('a probe whose split looks worse is explained by what it gains', () => {
  const position = after(['0123=1b1c', '0245=1b1c']);
  const { guess, reason, expectedRemaining } = suggest(position);
  expect(guess).toBe('0567');
  expect(reason.rival.expectedRemaining).toBeLessThan(expectedRemaining);
  expect(reason.text).toBe(
    'It cannot win, but leads to the fewest guesses in all: 3.22 on average.',
  );
  const later = rankGuesses(position, { count: 8 }).slice(1);
  expect(later.filter((move) => move.reason.text.includes('fewest'))).toEqual([]);
});

test('under a limit a probe is explained by its chance', () => {
  const { reason } = suggest(after(['0123=3b0c', '0124=3b0c']), { maxGuesses: 4 });
  expect(reason.text).toMatch(/best chance to finish in time: 3 of the 5/);
});

test('a poor probe is not praised', () => {
  const strategy = { name: 'poor', choose: () => '0124' };
  expect(suggest(after(['0123=0b1c']), { strategy }).reason.text).toMatch(
    /^It cannot win, and splits/,
  );
});

test('the suspects of a long game among many codes are exact', () => {
  const rules = { length: 6, symbols: 11, repeats: true };
  const guesses = Array.from({ length: 25 }, (_, i) =>
    ((i + 1) * 70_001).toString(11).padStart(6, '0'),
  );
  const turns = guesses.map(
    (guess, i) => `${guess}=${i === 20 ? '5b0c' : replyOf('a09a37', guess)}`,
  );
  const advice = suggest(after(turns, rules));
  expect(advice.suspects).toMatchObject([{ turn: 21, remaining: 1 }]);
  expect(advice.exact).toBe(true);
});
