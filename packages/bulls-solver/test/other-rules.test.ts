import { expect, test } from 'vitest';
import { countCandidates, createPosition, findOtherRules, MASTERMIND } from '../src/index.js';

const position = (rules, turns) =>
  createPosition({
    rules,
    history: turns.split(' ').map((turn) => ({ guess: turn.slice(0, 4), reply: turn.slice(5) })),
  });

test.each([
  [{}, '5678=2b1c 8765=2b0c', []],
  [{}, '0123=0b0c 4567=0b0c', [['fits-with-repeats', '8888']]],
  [
    { leadingZero: 'guesses-only' },
    '0123=3b0c 0456=1b0c 0789=1b1c',
    [['fits-with-leading-zero', '0127']],
  ],
  [MASTERMIND, '0000=1b3c', [['fits-place-by-place', '0111']]],
  [
    { secrets: ['lamp', 'pole'], guesses: ['loll'] },
    'loll=1b2c',
    [['fits-place-by-place', 'lamp']],
  ],
])('under %j, %s would fit by %j', (rules, turns, expected) => {
  expect(countCandidates(position(rules, turns))).toBe(0);
  const found = findOtherRules(position(rules, turns));
  expect(found.map(({ key, values }) => [key, values.secret])).toEqual(expected);
});

test('there is no advice while a secret fits', () => {
  expect(findOtherRules(position({}, '0123=1b0c'))).toEqual([]);
});
