import { expect, test } from 'vitest';
import { ALL_BOOKS } from '../src/books.js';
import { bookApplies, evaluate, MASTERMIND } from '../src/index.js';

const GAMES = [
  {},
  MASTERMIND,
  { length: 3 },
  { length: 3, symbols: 9 },
  { symbols: 9 },
  { symbols: 7, repeats: true },
  { leadingZero: 'never' },
  { leadingZero: 'guesses-only' },
];

test.each(ALL_BOOKS)(
  'playing every secret gives the figures of $rules within $maxGuesses',
  async (book) => {
    const maxGuesses = book.maxGuesses ?? undefined;
    const rules = GAMES.find((each) => bookApplies(book, each, maxGuesses));
    const [, total, lost = 0] = /^\d+ (\d+)(?: lost=(\d+))?$/.exec(book.lines[0]);
    for (const limit of new Set([maxGuesses, maxGuesses ?? book.longest])) {
      const { histogram, secrets, won = secrets } = await evaluate({ rules, maxGuesses: limit });
      // A lost game counts the guesses that it was allowed.
      const costs = histogram.map((wins, index) => wins * Math.min(index + 1, limit ?? Infinity));
      expect([costs.reduce((a, b) => a + b), secrets - won]).toEqual([+total, +lost]);
    }
  },
);
