import { describe, expect, test } from 'vitest';
import { ALL_BOOKS, FOUR_OF_NINE_BOOK } from '../src/books/index.js';
import { coachBooks } from '../src/coach/books.js';
import { runProofUnit } from '../src/exact/index.js';
import {
  addTurn,
  countCandidates,
  createPosition,
  createRules,
  evaluate,
  MASTERMIND,
  nextGuess,
  splitCandidates,
  STRATEGIES,
  suggest,
} from '../src/index.js';
import { books } from '../src/strategies/books.js';
import { limitBooks } from '../src/strategies/limit-books.js';
import { refusal } from './reference.js';

function entriesOf({ length, symbols, repeats, noLeadingZero, lines }) {
  const rules = createRules({
    length,
    symbols,
    repeats,
    leadingZero: noLeadingZero ? 'never' : 'allowed',
  });
  return lines
    .trim()
    .split('\n')
    .map((line) => {
      const words = line.split(' ');
      const turns = words.filter((word) => /^\d+=/.test(word)).map((turn) => turn.split('='));
      const [guess, total] = words.slice(turns.length);
      const history = turns.map(([guess, reply]) => ({ guess, reply }));
      const lost = Number(/lost=(\d+)/.exec(line)?.[1] ?? 0);
      return {
        line,
        position: createPosition({ rules, history }),
        guess,
        total: Number(total),
        lost,
      };
    });
}

test.each([
  [{ length: 3 }, undefined, 3575],
  [{ length: 3, symbols: 9 }, undefined, 2337],
  [{ symbols: '123456789' }, [FOUR_OF_NINE_BOOK], 14914],
  [{ leadingZero: 'never' }, ALL_BOOKS, 23283],
  [{ leadingZero: 'guesses-only' }, ALL_BOOKS, 23283],
  [{ symbols: 7, repeats: true }, ALL_BOOKS, 11228],
])('every secret of %j is played perfectly', async (rules, books, total) => {
  expect(await evaluate({ rules, books })).toMatchObject({
    strategy: 'optimal',
    total,
    exact: true,
  });
});

test.each([
  [{}, 6, undefined, { won: 4990, exact: true }],
  [{}, 7, undefined, { won: 5040, total: 26274 }],
  [{}, 5, ALL_BOOKS, { won: 3289, exact: true }],
  [MASTERMIND, 5, undefined, { won: 1296, total: 5626, exact: true }],
])('%j within %i guesses', async (rules, maxGuesses, books, figures) => {
  const result = await evaluate({ rules, maxGuesses, books, seed: 3 });
  expect(result).toMatchObject(figures);
  const { winChance } = suggest(createPosition({ rules }), { maxGuesses, books });
  expect(winChance).toBe(result.won / result.secrets);
});

test('a book serves its own rules alone', () => {
  const strategyFor = (rules, books) => suggest(createPosition({ rules }), { books }).strategy;
  expect(strategyFor({ symbols: 9 })).toBe('expected-size');
  expect(strategyFor({ symbols: 9, guessRepeats: true }, ALL_BOOKS)).toBe('expected-size');
  expect(strategyFor({ symbols: 9, leadingZero: 'never' }, ALL_BOOKS)).toBe('expected-size');
  expect(strategyFor({ symbols: 10, secrets: ['0123', '4567'] }, ALL_BOOKS)).toBe('expected-size');
  expect(() => strategyFor({}, FOUR_OF_NINE_BOOK)).toThrow(refusal('invalid-argument', /books/));
});

test('nextGuess takes books too', () => {
  const position = createPosition({ rules: { symbols: 7, repeats: true } });
  expect([nextGuess(position), nextGuess(position, { books: ALL_BOOKS })]).toEqual([
    '0123',
    '0012',
  ]);
});

test('the exported tables are frozen', () => {
  const tables = [MASTERMIND, STRATEGIES, ...Object.values(STRATEGIES), ALL_BOOKS, ...ALL_BOOKS];
  expect(tables.filter((table) => !Object.isFrozen(table))).toEqual([]);
});

test.each([...books, ...limitBooks, ...ALL_BOOKS])(
  'the figures of book %# are the sums of their branches',
  (book) => {
    const options = { books: [book], maxGuesses: book.mostWins ? book.maxGuesses : undefined };
    // The largest books take seconds to add up in full, and every secret is played above.
    const entries = entriesOf(book);
    for (const { line, position, guess, total, lost } of entries.filter(
      (_, i) => i % Math.ceil(entries.length / 40) === 0,
    )) {
      const sums = { total: 0, lost: 0 };
      for (const { reply, count } of splitCandidates(position, guess).parts) {
        const { expectedGuesses = 0, winChance = 1 } = suggest(
          addTurn(position, guess, reply),
          options,
        );
        sums.total += Math.round(count * (1 + expectedGuesses));
        sums.lost += Math.round(count * (1 - winChance));
      }
      expect(sums, line).toEqual({ total, lost });
    }
  },
);

describe.each([0, 1])('book %i', (index) => {
  // Proving every line takes minutes, and is what the script that writes them does.
  test("a sample of the coach's lines is proved again", () => {
    const small = entriesOf(coachBooks()[index]).filter(
      ({ position }) => countCandidates(position) <= 130,
    );
    const sample = small.filter((_, i) => i % Math.ceil(small.length / 30) === 0);
    expect(sample.length).toBeGreaterThan(2);
    for (const { line, position, guess, total } of sample) {
      const unit = { position, maxGuesses: null, maxWork: null };
      expect(runProofUnit({ ...unit, guess, bound: total + 1 }).tree?.total, line).toBe(total);
      expect(runProofUnit({ ...unit, guess: null, bound: total }).tree, line).toBeNull();
    }
  });
});
