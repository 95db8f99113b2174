import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import * as named from '../src/books.js';
import sideLines from '../src/data/side-lines.json' with { type: 'json' };
import { createBook, prove, runProofUnit } from '../src/exact/index.js';
import {
  addTurn,
  bookApplies,
  countCandidates,
  createPosition,
  evaluate,
  formatBook,
  MASTERMIND,
  nextGuess,
  parseBook,
  STRATEGIES,
  suggest,
} from '../src/index.js';
import { refusal } from './reference.js';
import { WORD_GAME } from './words.js';

test.each([
  [{ length: 3 }, 3575],
  [{ length: 3, symbols: 9 }, 2337],
  [{ symbols: '123456789' }, 14914],
  [{ leadingZero: 'never' }, 23283],
  [{ symbols: 7, repeats: true }, 11228],
])('every secret of %j is played perfectly, with no import', async (rules, total) => {
  expect(await evaluate({ rules })).toMatchObject({ strategy: 'optimal', total, exact: true });
});

test.each([
  [{}, 6, { won: 4990 }],
  [MASTERMIND, 5, { won: 1296, total: 5626 }],
  [MASTERMIND, 4, { won: 768 }],
  [MASTERMIND, 3, { won: 132 }],
  [{ length: 3 }, 6, { won: 720, total: 3576 }],
  [{ length: 3 }, 5, { won: 563 }],
])('%j within %i guesses', async (rules, maxGuesses, figures) => {
  const result = await evaluate({ rules, maxGuesses, seed: 3 });
  expect(result).toMatchObject({ ...figures, exact: true });
  const { winChance } = suggest(createPosition({ rules }), { maxGuesses });
  expect(winChance).toBe(result.won / result.secrets);
});

test('a book serves its own rules alone', () => {
  const strategyFor = (rules, books) => suggest(createPosition({ rules }), { books }).strategy;
  expect(strategyFor({ symbols: 9, guessRepeats: true })).toBe('expected-size');
  expect(strategyFor({ symbols: 9, leadingZero: 'never' })).toBe('expected-size');
  expect(strategyFor({ symbols: 10, secrets: ['0123', '4567'] })).toBe('expected-size');
  expect(bookApplies(named.FOUR_OF_NINE_BOOK, { symbols: 9, feedback: 'places' })).toBe(false);
  expect(() => strategyFor({}, named.FOUR_OF_NINE_BOOK)).toThrow(
    refusal('invalid-argument', /books/),
  );
});

test('the books that have names can still be passed', () => {
  expect(named.CLASSIC_IN_FIVE_BOOK.lines[0]).toBe('0123 24410 lost=1751');
  const position = createPosition({ rules: { symbols: 7, repeats: true } });
  for (const books of Object.values(named)) {
    expect(nextGuess(position, { books: [books].flat() })).toBe('0012');
  }
});

test('nextGuess plays to win within the limit of a game', () => {
  const game = { ...addTurn(createPosition(), '0123', '0b1c'), maxGuesses: 6 };
  expect([nextGuess(game), nextGuess(game, { maxGuesses: Infinity })]).toEqual(['1245', '1456']);
});

test('the exported tables are frozen', () => {
  const tables = [MASTERMIND, STRATEGIES, ...Object.values(STRATEGIES), named.ALL_BOOKS];
  expect(tables.filter((table) => !Object.isFrozen(table))).toEqual([]);
});

// Proving every line takes minutes, and is what the script that writes them does.
test.each([
  [{}, sideLines[0]],
  [MASTERMIND, sideLines[1]],
])("a sample of the coach's lines for %j is proved again", (rules, { lines }) => {
  const small = lines
    .map((line) => {
      const turns = line.match(/\d+=\S+/g).map((turn) => turn.split('='));
      const [guess, total] = line.split(' ').slice(turns.length);
      const history = turns.map(([guess, reply]) => ({ guess, reply }));
      return { line, history, guess, total: Number(total) };
    })
    .filter(({ history }) => countCandidates(createPosition({ rules, history })) <= 130);
  const sample = small.filter((_, i) => i % Math.ceil(small.length / 30) === 0);
  expect(sample.length).toBeGreaterThan(1);
  for (const { line, history, guess, total } of sample) {
    const unit = { rules: JSON.stringify(rules), history, maxGuesses: null, maxWork: null };
    expect(runProofUnit({ ...unit, guess, bound: total + 1 }).tree?.total, line).toBe(total);
    expect(runProofUnit({ ...unit, guess: null, bound: total }).tree, line).toBeNull();
  }
});

describe("a host's own book", () => {
  const rules = WORD_GAME;
  const text = readFileSync(new URL('fixtures/book-v1.json', import.meta.url), 'utf8');
  // With a budget of 1, only the book can find a good move.
  const play = (book, options) => evaluate({ rules, books: [book], maxWork: 1, ...options });

  test('version 1 opens whole, and plays its plan with no search', async () => {
    const book = parseBook(text);
    expect(formatBook(book)).toBe(text);
    const { total } = await prove({ rules, maxGuesses: 6 });
    expect(await play(book, { maxGuesses: 6 })).toMatchObject({ total });
    expect((await evaluate({ rules, maxGuesses: 6, maxWork: 1 })).total).toBeGreaterThan(total);
    // The proof says nothing of longer games.
    expect(await play(book)).toMatchObject({ total, exact: false });
  });

  test('is not applied to other lists, rules or limits', () => {
    const book = parseBook(text);
    expect(bookApplies(book, { ...rules, secrets: rules.secrets.toReversed() }, 6)).toBe(true);
    expect(bookApplies(book, { ...rules, secrets: rules.secrets.slice(1) }, 6)).toBe(false);
    expect(bookApplies(book, { ...rules, guesses: undefined }, 6)).toBe(false);
    expect(bookApplies(book, { ...rules, feedback: 'counts' }, 6)).toBe(false);
    expect(bookApplies(book, rules, book.longest - 1)).toBe(false);
  });

  test('comes before a built-in one, and does not call a given opening perfect', async () => {
    const rules = { ...MASTERMIND, symbols: ['red', 'green', 'blue', 'pink', 'black', 'white'] };
    const proof = await prove({ rules, opening: 'red red green green' });
    expect(proof.total).toBe(5702);
    const books = [parseBook(formatBook(createBook(proof)))];
    const advice = suggest(createPosition({ rules }), { books });
    expect(advice).toMatchObject({ guess: 'red red green green', exact: false });
    expect((await evaluate({ rules, books })).total).toBe(5702);
  });

  test('of a stopped proof claims no perfect move', async () => {
    const rules = { symbols: 8 };
    const proof = await prove({ rules, maxWork: 20_000_000 });
    expect(proof.status).toBe('stopped');
    expect(createBook(proof).lines.filter((line) => !line.endsWith('unproved'))).toEqual([]);
  });

  test.each([
    [{ version: 2 }, 'unsupported-version', /newer/],
    [{ format: 'kit/bulls-game' }, 'invalid-save', /kit\/bulls-book/],
    [{ lines: ['cat 12', 'cat'] }, 'invalid-save', /lines\[1\]/],
    [{ longest: 'six' }, 'invalid-save', /longest/],
  ])('with %j is refused', (change, code, message) => {
    const changed = JSON.stringify({ ...JSON.parse(text), ...change });
    expect(() => parseBook(changed)).toThrow(refusal(code, message));
  });
});
