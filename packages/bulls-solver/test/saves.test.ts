// Saves and views that name their lists by a hash, and the names of rules.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import {
  createDuel,
  createGame,
  formatDuel,
  formatGame,
  formatRules,
  parseDuel,
  parseDuelView,
  parseGame,
  parseGameView,
  playDuel,
  playGuess,
  viewDuel,
  viewGame,
} from '../src/game/index.js';
import { createPosition, createRules, listCandidates, MASTERMIND } from '../src/index.js';
import { refusal } from './reference.js';

const secrets = listCandidates(createPosition({ rules: { length: 5, symbols: 'abcdef' } }));
const rules = createRules({ secrets, guesses: ['aaaaa'] });
const game = secrets.slice(0, 6).reduce(playGuess, createGame({ rules, secret: 'fedcb' }));
const sides = [{ secret: 'fedcb' }, { secret: 'fedca' }];
const duel = secrets.slice(0, 12).reduce(playDuel, createDuel({ rules, sides }));

test.each([
  ['game', game, formatGame, parseGame],
  ['view', viewGame(game), formatGame, parseGameView],
  ['duel', duel, formatDuel, parseDuel],
  ["duel's view", viewDuel(duel, 1), formatDuel, parseDuelView],
])('given its rules, a %s is under 1 KB and opens with no others', (_, value, format, parse) => {
  const [short, whole] = [format(value, { rules }), format(value)];
  expect(short.length).toBeLessThan(1000);
  const shuffled = { secrets: secrets.toReversed(), guesses: ['AAAAA'] };
  expect(parse(short, { rules: shuffled })).toEqual(value);
  expect(parse(whole, { rules })).toEqual(value);
  expect(parse(whole)).toEqual(value);
  expect(() => parse(short)).toThrow(refusal('invalid-save', /without its lists/));
  for (const other of [
    { secrets },
    { secrets: [...secrets, 'aaaaa'] },
    { ...rules, feedback: 'places' },
    {},
  ]) {
    const refused = refusal('invalid-save', /other rules or lists/);
    expect(() => parse(short, { rules: other })).toThrow(refused);
    expect(() => parse(whole, { rules: other })).toThrow(refused);
    expect(() => format(value, { rules: other })).toThrow(refused);
  }
});

test('a stored hash keeps its meaning', () => {
  const text = readFileSync(new URL('fixtures/hashed-game-v2.json', import.meta.url), 'utf8');
  expect(parseGame(text, { rules })).toEqual(game);
});

// Statistics are kept under these names, so they must never change.
test.each([
  [{}, undefined, '4-of-10'],
  [{ leadingZero: 'guesses-only', repeats: true }, undefined, '4-of-10-repeats-no-leading-zero'],
  [{ feedback: 'places' }, 'digits', '4-of-10-digits-places'],
  [MASTERMIND, 'colours', '4-of-6-colours-repeats'],
  [{ secrets: ['φως', 'πως', 'σαν'] }, undefined, 'list-dd68889114dd'],
])('%j with the label %j is %s', (options, label, name) => {
  expect(formatRules(options, { label })).toBe(name);
});
