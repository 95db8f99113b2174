import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkNotes, listHints, review } from '../src/coach/index.js';
import {
  checkPartialGuess,
  createGame,
  createPracticeStatistics,
  createStatistics,
  dailySecret,
  describeOutcome,
  formatGame,
  formatPracticeStatistics,
  formatShareText,
  giveUp,
  mergeStatistics,
  OPPONENTS,
  parseGame,
  parsePracticeStatistics,
  parseStatistics,
  playGuess,
  recordGame,
  recordHint,
  recordPracticeGame,
  summarizePracticeStatistics,
  summarizeStatistics,
  toggleNote,
  viewGame,
} from '../src/game/index.js';
import { createPosition, suggest, undoTurn } from '../src/index.js';
import { guessesOf, refusal, smallRules } from './reference.js';

const play = (options, ...guesses) => guesses.reduce(playGuess, createGame(options));
const dateOf = (day) => new Date(day * 86_400_000).toISOString().slice(0, 10);

describe("a host's own daily", () => {
  test('counts for the streak, by a secret or by a seed', () => {
    const first = play({ date: '2027-01-01', secret: '4271' }, '4271');
    const secret = dailySecret('2027-01-02', {}, { seed: 'ours' });
    const second = parseGame(formatGame(play({ date: '2027-01-02', seed: 'ours' }, secret)));
    const statistics = [first, second].reduce(recordGame, createStatistics());
    expect(summarizeStatistics(statistics, '2027-01-02')).toMatchObject({ won: 2, streak: 2 });
  });

  test('counts when it is tomorrow’s, for a player who flew west', () => {
    const games = ['2027-01-01', '2027-01-02'].map((date) =>
      play({ date, secret: '4271' }, '4271'),
    );
    const statistics = games.reduce(recordGame, createStatistics());
    expect(summarizeStatistics(statistics, '2027-01-01').streak).toBe(2);
  });

  test('keeps its seed out of the game', () => {
    expect(formatGame(createGame({ date: '2027-01-01', seed: 'private' }))).not.toContain(
      'private',
    );
  });

  test('never changes', () => {
    const secrets = ['ours', 'theirs', 7].map(
      (seed) => createGame({ date: '2027-01-01', seed }).secret,
    );
    expect(secrets).toEqual(['9576', '9714', '7389']);
  });

  test('uses every secret before any comes again', () => {
    const rules = { length: 3, symbols: 5 };
    const days = Array.from({ length: 60 }, (_, day) =>
      dailySecret(dateOf(day), rules, { seed: 1 }),
    );
    expect(new Set(days).size).toBe(60);
  });

  test.each([{ seed: undefined }, { seed: '' }, { seed: null }, { secret: undefined }])(
    'is never the public one by accident: %j',
    (source) => {
      expect(() => createGame({ date: '2027-01-01', ...source })).toThrow(
        refusal('invalid-argument'),
      );
    },
  );

  test('needs a true date', () => {
    expect(() => createGame({ date: '2027-02-30', secret: '4271' })).toThrow(
      refusal('invalid-date'),
    );
  });
});

describe('a view', () => {
  const game = play({ seed: 'hidden', maxGuesses: 8 }, '0123', '4567');
  const view = JSON.parse(JSON.stringify(viewGame(game)));

  test('has no seed, and no secret until the end', () => {
    expect(JSON.stringify(view)).not.toMatch(new RegExp(`hidden|${game.secret}`));
    expect(viewGame(giveUp(game)).secret).toBe(game.secret);
  });

  test('gets the same notes, hints and review as its game', () => {
    const mark = { kind: 'out', symbol: '9' };
    const [noted, notedView] = [game, view].map((each) => recordHint(toggleNote(each, mark)));
    expect(notedView).toEqual(viewGame(noted));
    expect(checkNotes(notedView, notedView.notes)).toEqual(checkNotes(noted, [mark]));
    expect(listHints(view)).toEqual(listHints(game));
    expect(review(view)).toEqual(review(game));
  });

  test('counts in the statistics', () => {
    const won = viewGame(play({ date: '2027-01-01', secret: '4271' }, '4271'));
    expect(recordGame(createStatistics(), won).days).toHaveProperty(['2027-01-01', 'won'], true);
  });

  test('takes no guess, and a position no note, and both say what is needed', () => {
    expect(() => playGuess(view, '8901')).toThrow(/got a view, which has no secret/);
    expect(() => playGuess(undoTurn(game), '8901')).toThrow(/^This needs a game from createGame/);
    expect(() => toggleNote(createPosition(), { kind: 'in', symbol: '1' })).toThrow(
      /^This needs a game/,
    );
  });
});

describe('practice statistics', () => {
  const games = [
    play({ secret: '4271' }, '0123', '4271'),
    play({ secret: '9035' }, '0123', '4567', '8901', '9035'),
    giveUp(play({ secret: '9035' })),
  ];
  const practice = games.reduce(recordPracticeGame, createPracticeStatistics());

  test('count wins and losses', () => {
    expect(summarizePracticeStatistics(practice)).toEqual({
      played: 3,
      won: 2,
      mean: 3,
      histogram: [0, 1, 0, 1],
    });
  });

  test('count a game again if another came between', () => {
    expect(summarizePracticeStatistics(recordPracticeGame(practice, games[0])).played).toBe(4);
  });

  test('merge with dailies and older totals, in any order and any number of times', () => {
    const fixture = (name) =>
      readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
    const records = [
      ...['practice-v1', 'statistics-v1'].map((name) => parseStatistics(fixture(name))),
      recordPracticeGame(createStatistics(), play({ secret: '0123' }, '0123')),
      recordGame(createStatistics(), play({ date: '2027-01-02', secret: '0123' }, '0123')),
    ];
    const all = records.reduce(mergeStatistics);
    expect(summarizePracticeStatistics(all)).toMatchObject({ played: 4, histogram: [1, 1, 0, 1] });
    expect(summarizeStatistics(all, '2027-01-02')).toMatchObject({ played: 2, streak: 2 });
    expect(parseStatistics(fixture('statistics-v2'))).toEqual(all);
    fc.assert(
      fc.property(fc.shuffledSubarray([...records, ...records], { minLength: 8 }), (order) => {
        expect(order.reduce(mergeStatistics)).toEqual({ ...all, last: expect.any(String) });
      }),
      { numRuns: 20 },
    );
  });

  test('leave out dailies, open games and the last game once more', () => {
    const daily = play({ date: '2027-01-01', secret: '4271' }, '4271');
    for (const game of [daily, play({ secret: '4271' }, '0123'), games[2]]) {
      expect(recordPracticeGame(practice, game)).toBe(practice);
    }
  });

  test('open from version 1, and are refused if damaged', () => {
    const text = readFileSync(new URL('fixtures/practice-v1.json', import.meta.url), 'utf8');
    const opened = parsePracticeStatistics(`\ufeff${text}`);
    expect(summarizePracticeStatistics(opened)).toEqual(summarizePracticeStatistics(practice));
    expect(recordPracticeGame(opened, games[2])).toBe(opened);
    expect(parsePracticeStatistics(formatPracticeStatistics(opened))).toEqual(opened);
    expect(() => parsePracticeStatistics(text.replace('[0', '[-1'))).toThrow(
      refusal('invalid-save', /wins/),
    );
  });
});

describe('a half-typed guess', () => {
  const words = { secrets: ['lamp', 'pole'], guesses: ['loll'] };
  const colours = { length: 2, symbols: ['red', 'green', 'blue', 'black'] };
  const numbers = { length: 2, symbols: ['1', '2', '10'] };

  test.each([
    ['', {}, null, null],
    ['1 2', {}, null, null],
    ['1-2-3-4', {}, '1234', null],
    [['1', '', '1', ''], {}, null, 'entry-repeats'],
    ['11', { guessRepeats: true }, null, null],
    ['12345', {}, null, 'entry-too-long'],
    ['1x', {}, null, 'code-unknown-symbol'],
    [['x'], {}, null, 'unknown-symbol'],
    ['0', { leadingZero: 'never' }, null, 'entry-leading-zero'],
    ['0', { leadingZero: 'guesses-only' }, null, null],
    [['', 'O', '', 'l'], words, null, null],
    ['pa', words, null, 'entry-not-listed'],
    ['LOLL', words, 'loll', null],
    [['1', ' ', '3 '], {}, null, null],
    ['red GR', colours, null, null],
    ['blue bl', colours, null, null],
    ['red gr ', colours, null, 'code-unknown-symbol'],
    ['red re', colours, null, 'code-unknown-symbol'],
    ['1 1', numbers, null, null],
    ['2 1', numbers, '2 1', null],
  ])('%j under %j gives %j and %j', (typed, rules, guess, key) => {
    const checked = checkPartialGuess(typed, rules);
    expect([checked.guess, checked.problem?.key ?? null]).toEqual([guess, key]);
  });

  test('takes no number for a symbol, as 0 would pass for a gap', () => {
    expect(() => checkPartialGuess([0, '1'])).toThrow('typed must be a string, not 0.');
  });

  test('has a problem exactly when no guess fills its gaps', () => {
    const picks = fc.array(fc.option(fc.nat()), { minLength: 8, maxLength: 8 });
    fc.assert(
      fc.property(smallRules(400), picks, (options, numbers) => {
        const { rules } = createGame({ rules: options, seed: 1 });
        // Without repeats, taking every other symbol can leave only a zero for the first place.
        fc.pre(rules.leadingZero !== 'never' || numbers[0] !== null);
        const places = numbers
          .slice(0, rules.length)
          .map((n) => (n === null ? '' : rules.symbols[n % rules.symbols.length]));
        const canBeFilled = guessesOf(options).some((code) =>
          places.every((symbol, at) => symbol === '' || symbol === code[at]),
        );
        expect(checkPartialGuess(places, rules).problem === null).toBe(canBeFilled);
      }),
    );
  });
});

test('the share text has the replies, and neither guesses nor the secret', () => {
  const game = playGuess(recordHint(play({ date: '2027-01-01', secret: '4271' }, '1234')), '4271');
  expect(formatShareText(game)).toBe(
    'Bulls and Cows · 2027-01-01\nCracked in 2 guesses, with 1 hint\n🟠⭕⭕➖\n🟠🟠🟠🟠',
  );
  expect(formatShareText(viewGame(game), { title: 'A', outcome: 'B', link: 'C' })).toMatch(
    /^A\nB\n[^]*\nC$/,
  );
  expect(() => formatShareText(game, { outcome: describeOutcome(game) })).toThrow(
    'outcome must be a string, not an object.',
  );
});

test.each([
  [play({ secret: '4271', maxGuesses: 1 }, '0123'), 'Out of guesses'],
  [giveUp(play({ secret: '4271' }, '0123')), 'Gave up after 1 guess'],
  [
    play({ mode: 'dodging', rules: { secrets: ['ab', 'ba'] } }, 'ab', 'ba'),
    'Cornered in 2 guesses',
  ],
  [play({ secret: '4271' }), 'Still playing after 0 guesses'],
])('an outcome is worded: %#', (game, text) => {
  expect(describeOutcome(game).text).toBe(text);
});

test('the opponents are frozen', () => {
  expect([OPPONENTS, ...Object.values(OPPONENTS)].every(Object.isFrozen)).toBe(true);
});

describe('a game with a mark for each place', () => {
  const rules = { secrets: ['abide', 'speed', 'erase', 'crane'], feedback: 'places' };

  test('is answered, shared and saved, and a moved mark is damage', () => {
    const game = play({ rules, date: '2027-01-01', secret: 'abide' }, 'speed', 'abide');
    expect(game.history[0].reply).toEqual({ bulls: 0, cows: 2, places: '--y-y' });
    expect(formatShareText(game, { title: '', outcome: '' })).toBe('⬛⬛🟨⬛🟨\n🟩🟩🟩🟩🟩');
    expect(parseGame(formatGame(game))).toEqual(game);
    expect(() => parseGame(formatGame(game).replace('--y-y', 'y---y'))).toThrow(/does not fit/);
  });

  test.each([rules, { length: 3, symbols: 5, repeats: true, feedback: 'places' }])(
    'is won by every opponent against a host that dodges: %j',
    (each) => {
      for (const strategy of Object.values(OPPONENTS)) {
        let game = createGame({ mode: 'dodging', rules: each, seed: 1 });
        while (game.status === 'playing') game = playGuess(game, suggest(game, { strategy }).guess);
        expect(parseGame(formatGame(game)).status).toBe('won');
      }
    },
  );
});
