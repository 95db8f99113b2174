import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  calendarDate,
  createGame,
  createStatistics,
  dailySecret,
  giveUp,
  OPPONENTS,
  playGuess,
  recordGame,
  recordHint,
  setNotes,
  summarizeStatistics,
  toggleNote,
} from '../src/game/index.js';
import { countCandidates, formatReply, MASTERMIND, suggest } from '../src/index.js';
import { guessesOf, refusal, replyOf, secretsOf, smallRules } from './reference.js';

const dateAfter = (days) => new Date(Date.UTC(2027, 0, 1 + days)).toISOString().slice(0, 10);

describe('the host', () => {
  test('draws a secret from a seed, and reports the seed that it drew', () => {
    const game = createGame();
    expect(createGame({ seed: game.seed })).toEqual(game);
    expect(createGame({ seed: 1 })).toEqual(createGame({ seed: '1' }));
    const rules = { length: 2, symbols: 4, leadingZero: 'never' };
    const drawn = Array.from({ length: 100 }, (_, seed) => createGame({ rules, seed }).secret);
    expect([...new Set(drawn)].sort()).toEqual(secretsOf(rules));
  });

  test('answers, and ends the game at a win or at the limit', () => {
    const game = playGuess(createGame({ secret: '4271', maxGuesses: 2 }), '1234');
    expect(game).toMatchObject({ status: 'playing', history: [{ reply: { bulls: 1, cows: 2 } }] });
    expect(playGuess(game, '4271').status).toBe('won');
    expect(playGuess(game, '5678').status).toBe('lost');
    expect(() => playGuess(giveUp(game), '4271')).toThrow(refusal('game-over'));
    expect(() => playGuess(game, '1111')).toThrow(refusal('repeated-symbol'));
  });

  test('dodges without ever lying, and loses only to the last candidate', () => {
    fc.assert(
      fc.property(smallRules(400), fc.array(fc.nat(), { maxLength: 8 }), (rules, picks) => {
        const guesses = guessesOf(rules);
        let game = createGame({ mode: 'dodging', rules, seed: 1 });
        for (const pick of picks) {
          const before = countCandidates(game);
          game = playGuess(game, guesses[pick % guesses.length]);
          if (game.status === 'won') return void expect(before).toBe(1);
        }
        const { secret, history } = giveUp(game);
        expect(history.map(({ reply }) => formatReply(reply))).toEqual(
          history.map(({ guess }) => replyOf(secret, guess)),
        );
      }),
      { numRuns: 50 },
    );
  });

  test('keeps the most secrets open when it dodges', () => {
    const game = playGuess(createGame({ mode: 'dodging' }), '0123');
    expect([game.secret, countCandidates(game)]).toEqual([null, 1440]);
  });

  test('keeps notes and hints', () => {
    const out = { kind: 'out', symbol: '3' };
    const pin = { kind: 'at', symbol: '3', place: 1 };
    const noted = toggleNote(createGame(), out);
    expect(toggleNote(noted, out).notes).toEqual([]);
    expect(toggleNote(noted, pin).notes).toEqual([pin]);
    expect(setNotes(noted, []).notes).toEqual([]);
    expect(
      recordHint(playGuess(recordHint(recordHint(createGame({ secret: '4567' }))), '0123')).hints,
    ).toEqual([2, 1]);
  });

  test.each([
    [{ mode: 'daily' }, 'invalid-date'],
    [{ date: '2027-02-29' }, 'invalid-date'],
    [{ date: '2027-01-01', seed: 1, secret: '1234' }, 'invalid-argument'],
    [{ mode: 'dodging', secret: '0123' }, 'invalid-argument'],
    [{ seed: NaN }, 'invalid-argument'],
  ])('refuses %j', (options, code) => {
    expect(() => createGame(options)).toThrow(refusal(code));
  });
});

describe('the daily puzzle', () => {
  // These are promised to players. If this test fails, mend the code and never the answers.
  test.each([
    ['1969-12-31', {}, '8379'],
    ['2026-12-25', {}, '5023'],
    ['2027-01-01', {}, '0582'],
    ['2027-01-02', {}, '1230'],
    ['2028-02-29', {}, '7254'],
    ['2100-06-15', {}, '2380'],
    ['2027-01-01', { symbols: 6, repeats: true }, '2212'],
    ['2027-01-01', { length: 3 }, '068'],
    ['2027-01-01', { leadingZero: 'never' }, '7842'],
    ['2027-01-01', { leadingZero: 'guesses-only' }, '7842'],
    ['2027-01-01', { length: 5, symbols: 16 }, 'df3a9'],
    ['2027-01-01', { length: 6, repeats: true }, '895135'],
  ])('of %s under %j is %s for ever', (date, rules, secret) => {
    expect(dailySecret(date, rules)).toBe(secret);
    expect(createGame({ date, rules }).secret).toBe(secret);
  });

  test('uses every secret once before any comes again', () => {
    fc.assert(
      fc.property(smallRules(130), (rules) => {
        const secrets = secretsOf(rules);
        expect(secrets.map((_, day) => dailySecret(dateAfter(day), rules)).sort()).toEqual(secrets);
      }),
      { numRuns: 15 },
    );
  });

  test.each([
    ['2027-03-14T04:59:59Z', 'America/New_York', '2027-03-13'],
    ['2027-03-14T05:00:00Z', 'America/New_York', '2027-03-14'],
    ['2027-03-15T04:00:00Z', 'America/New_York', '2027-03-15'],
    ['2027-11-08T04:59:59Z', 'America/New_York', '2027-11-07'],
    ['2026-12-31T10:00:00Z', 'Pacific/Kiritimati', '2027-01-01'],
  ])('at %s in %s is that of %s', (instant, zone, date) => {
    expect(calendarDate(new Date(instant), zone)).toBe(date);
  });

  test('needs a real instant and zone', () => {
    expect(() => calendarDate(new Date('never'))).toThrow(refusal('invalid-date'));
    expect(() => calendarDate(Object.create(null))).toThrow(refusal('invalid-date'));
    expect(() => calendarDate(0, 'Mars/Olympus')).toThrow(refusal('invalid-date', /Mars/));
  });
});

describe('statistics', () => {
  const won = (day) => playGuess(createGame({ date: dateAfter(day) }), dailySecret(dateAfter(day)));
  const lost = (day) => giveUp(createGame({ date: dateAfter(day) }));
  const after = (...games) => games.reduce(recordGame, createStatistics());

  test('a streak stands until a day is missed or lost, in whatever order results come', () => {
    const statistics = after(won(4), won(-1), won(0), won(1), won(3));
    const streakOn = (day, record = statistics) =>
      summarizeStatistics(record, dateAfter(day)).streak;
    expect([streakOn(4), streakOn(5), streakOn(6)]).toEqual([2, 2, 0]);
    expect(streakOn(5, recordGame(statistics, lost(5)))).toBe(0);
    expect(summarizeStatistics(statistics, dateAfter(5))).toMatchObject({
      played: 5,
      won: 5,
      mean: 1,
      histogram: [5],
      longestStreak: 3,
      today: null,
    });
  });

  test('practice, unfinished and repeated games change nothing', () => {
    const statistics = after(lost(0));
    const practice = playGuess(createGame({ secret: '0123' }), '0123');
    for (const game of [
      practice,
      giveUp(createGame({ mode: 'dodging' })),
      createGame({ date: dateAfter(1) }),
      won(0),
    ]) {
      expect(recordGame(statistics, game)).toBe(statistics);
    }
  });
});

describe('opponents', () => {
  test('rise in strength, and play any rules', () => {
    const means = Object.values(OPPONENTS).map(({ mean }) => mean);
    expect(means).toEqual(means.toSorted((a, b) => b - a));
    for (const strategy of Object.values(OPPONENTS)) {
      let game = createGame({ rules: { ...MASTERMIND, leadingZero: 'never' }, seed: 1 });
      while (game.status === 'playing')
        game = playGuess(game, suggest(game, { strategy, seed: 2 }).guess);
      expect(game.status).toBe('won');
    }
  });
});
