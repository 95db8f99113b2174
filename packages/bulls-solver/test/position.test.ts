import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  addTurn,
  countCandidates,
  createPosition,
  editReply,
  formatReply,
  listCandidates,
  splitCandidates,
  suggest,
  undoTurn,
} from '../src/index.js';
import { fitting, guessesOf, openGames, refusal, replyOf, secretsOf } from './reference.js';

const start = createPosition();

test('the opening splits the 5040 secrets as published', () => {
  const split = splitCandidates(start, '0123');
  expect(split.parts.map(({ count }) => count)).toEqual([
    360, 1440, 1260, 264, 9, 480, 720, 216, 8, 180, 72, 6, 24, 1,
  ]);
  expect(split.expectedRemaining).toBeCloseTo(931.4, 1);
  expect(split).toMatchObject({ canWin: true, worstRemaining: 1440 });
});

test('the candidates are those of the reference', () => {
  fc.assert(
    fc.property(openGames(800), ({ rules, history }) => {
      expect(listCandidates(createPosition({ rules, history }))).toEqual(fitting(rules, history));
    }),
  );
  expect(listCandidates(start, { maxCount: 2 })).toEqual(['0123', '0124']);
});

test('turns can be added, undone and edited, and survive JSON', () => {
  const one = addTurn(start, '0 1 2 3', '1A1B');
  const two = addTurn(JSON.parse(JSON.stringify(one)), '4567', { bulls: 0, cows: 1 });
  expect(one.history).toEqual([{ guess: '0123', reply: { bulls: 1, cows: 1 } }]);
  expect(undoTurn(two)).toEqual(one);
  expect(undoTurn(start)).toEqual(start);
  expect(countCandidates(undoTurn(editReply(two, 1, '0b0c')))).toBe(360);
  expect(editReply(two, 1, 'win').history).toHaveLength(1);
  expect(() => editReply(two, 3, '0b0c')).toThrow(refusal('invalid-argument', /from 1 to 2/));
});

test('a won game takes no more turns', () => {
  const won = addTurn(start, '0123', '4b0c');
  expect(suggest(won)).toEqual({ status: 'won', guess: null, remaining: 1, secret: '0123' });
  expect(() => addTurn(won, '4567', '0b0c')).toThrow(refusal('game-over', /Turn 2/));
});

test.each([
  [undefined, 'invalid-position'],
  [{ rules: {} }, 'invalid-position'],
  [{ rules: {}, history: [null] }, 'invalid-position'],
  [{ rules: {}, history: [{ guess: '0123', reply: { bulls: -1, cows: 0 } }] }, 'invalid-reply'],
  [{ rules: {}, history: Array(201).fill({ guess: '0123', reply: '0b0c' }) }, 'too-large'],
])('bad position %# is refused', (position, code) => {
  expect(() => suggest(position)).toThrow(refusal(code));
});

test('the suspects are exactly the single corrections that make a secret fit', () => {
  fc.assert(
    fc.property(openGames(400, 4), fc.nat(), fc.nat(), ({ rules, secret, history }, turn, pick) => {
      fc.pre(history.length > 1);
      const guesses = guessesOf(rules);
      const wrong = replyOf(secret, guesses[pick % guesses.length]);
      const told = history.with(turn % history.length, {
        ...history[turn % history.length],
        reply: wrong,
      });
      fc.pre(!wrong.startsWith(`${rules.length}b`) && fitting(rules, told).length === 0);
      const expected = told.flatMap(({ guess }, index) =>
        [...new Set(secretsOf(rules).map((other) => replyOf(other, guess)))]
          .sort()
          .map((reply) => ({
            turn: index + 1,
            reply,
            remaining: fitting(rules, told.with(index, { guess, reply })).length,
          }))
          .filter(({ remaining }) => remaining > 0),
      );
      const { suspects } = suggest(createPosition({ rules, history: told }));
      expect(
        suspects.map((suspect) => ({ ...suspect, reply: formatReply(suspect.reply) })),
      ).toEqual(expected);
    }),
    { numRuns: 50 },
  );
});

test('a turn is checked once and frozen, but is checked again under other rules', () => {
  const first = addTurn(createPosition(), '0189', '1b1c');
  const [turn] = addTurn(first, '4567', '0b1c').history;
  expect(turn).toBe(first.history[0]);
  expect([turn, turn.reply].every(Object.isFrozen)).toBe(true);
  expect(() => createPosition({ ...first, rules: { symbols: 6 } })).toThrow(
    refusal('unknown-symbol'),
  );
});
