import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkNotes, deriveNotes, listHints, review } from '../src/coach/index.js';
import { OPPONENTS } from '../src/game/index.js';
import { addTurn, createPosition, formatMessage, MASTERMIND, suggest } from '../src/index.js';
import {
  anyRules,
  bestInTime,
  fitting,
  guessesOf,
  openGames,
  perfectPlay,
  refusal,
  replyOf,
} from './reference.js';

const game = (secret, guesses, rules) =>
  createPosition({
    rules,
    history: guesses.split(' ').map((guess) => ({ guess, reply: replyOf(secret, guess) })),
  });

describe('review', () => {
  test('lost is what exhaustive play gives away', () => {
    fc.assert(
      fc.property(openGames(42, 3, anyRules), ({ rules, history }) => {
        const { total, totalAfter } = perfectPlay(rules);
        const { moves } = review(createPosition({ rules, history }), { strategy: 'optimal' });
        expect(moves).toHaveLength(history.length);
        moves.forEach((move, turn) => {
          const secrets = fitting(rules, history.slice(0, turn));
          const lost = Math.min(
            1,
            (totalAfter(secrets, move.guess) - total(secrets)) / secrets.length,
          );
          const remaining = fitting(rules, history.slice(0, turn + 1)).length;
          expect(move).toMatchObject({ lost, exact: true, before: secrets.length, remaining });
          expect(totalAfter(secrets, move.best)).toBe(total(secrets));
          const fits = ({ guess, reply }) => replyOf(move.guess, guess) === reply;
          expect(move.ignoredTurns.length === 0).toBe(history.slice(0, turn).every(fits));
        });
      }),
      { numRuns: 40 },
    );
  });

  test.each(['optimal', 'expected-size', 'minimax'])(
    '%s finds no fault with its own play',
    (strategy) => {
      let position = addTurn(createPosition(), '5678', replyOf('9035', '5678'));
      for (let guess; (guess = suggest(position, { strategy }).guess);) {
        position = addTurn(position, guess, replyOf('9035', guess));
      }
      expect(review(position, { strategy })).toMatchObject({
        status: 'won',
        lost: 0,
        skill: 100,
        exact: true,
      });
    },
  );

  test.each(['optimal', 'expected-size'])(
    'by %s, a guess that tells nothing loses exactly 1',
    (strategy) => {
      const { moves } = review(game('4567', '0123 3210'), { strategy });
      expect(moves[1]).toMatchObject({
        lost: 1,
        exact: true,
        skill: 0,
        luck: 50,
        ignoredTurns: [1],
      });
      expect(moves[1].remarks).toMatchObject([
        { kind: 'useless' },
        { kind: 'ignored', turn: 1, reply: { bulls: 0, cows: 4 } },
      ]);
    },
  );

  test("a person's classic game is judged exactly", () => {
    const { moves, exact } = review(game('9035', '1234 5678 1590 9015 9025 9045 9035'));
    expect(exact).toBe(true);
    expect(moves[1].lost).toBeGreaterThan(0);
    expect(moves[1].remarks[0].text).toContain(`${moves[1].best} was better`);
  });

  test('the best move can be marked by expected-size', () => {
    const position = game('9035', '0123 4567');
    const best = suggest(game('9035', '0123'), { strategy: 'expected-size' }).guess;
    expect(review(position, { strategy: 'expected-size' }).moves[1]).toMatchObject({
      best,
      exact: true,
    });
  });

  test("Mastermind's openings are told apart exactly", () => {
    // Knuth's opening is 77 guesses short of the best in all.
    const { moves } = review(game('3451', '0011', MASTERMIND));
    expect(moves[0]).toMatchObject({ best: '0012', lost: 77 / 1296, exact: true });
  });

  test('luck ranks the reply, whatever the skill', () => {
    const luckOf = (secret) => review(game(secret, '0123')).moves[0].luck;
    expect(['0123', '4567', '1456'].map(luckOf)).toEqual([100, 81, 14]);
  });

  test('a move whose reply was certain does not count towards the luck', () => {
    expect(review(game('4567', '0123 3210')).luck).toBe(81);
  });

  test('a best move is not told off for ignoring a reply', () => {
    const { ignoredTurns, remarks } = review(game('0129', '0123 0124 0567')).moves[2];
    expect(ignoredTurns).toEqual([1, 2]);
    expect(remarks.map(({ kind }) => kind)).toEqual(['probe']);
  });

  test('what is too large to work out is flagged as an estimate', () => {
    const { moves, exact } = review(game('90351', '01234 01235', { length: 5 }));
    expect(exact).toBe(false);
    expect(moves[1].lost).toBeGreaterThan(0.1);
    expect(moves[1].lost).toBeLessThan(1);
  });

  test('it stops before a reply that leaves no secret', () => {
    const result = review(addTurn(game('4567', '0123'), '0123', '1b0c'));
    expect(result).toMatchObject({ status: 'contradiction', moves: [{ turn: 1 }] });
  });
});

describe('under a limit', () => {
  test('the chances and the loss are those of exhaustive play', () => {
    fc.assert(
      fc.property(
        openGames(42, 3, anyRules),
        fc.integer({ min: 1, max: 4 }),
        ({ rules, history }, maxGuesses) => {
          const { best, after } = bestInTime(guessesOf(rules));
          // A game's view: a limit, and no secret.
          const { moves } = review({ ...createPosition({ rules, history }), maxGuesses });
          moves.forEach((move, turn) => {
            if (turn >= maxGuesses) return void expect(move.winChance).toBe(0);
            const secrets = fitting(rules, history.slice(0, turn));
            const least = best(secrets, maxGuesses - turn);
            const own = after(secrets, move.guess, maxGuesses - turn);
            expect(after(secrets, move.best, maxGuesses - turn)).toEqual(least);
            expect(move).toMatchObject({ exact: true, winChance: own.won / secrets.length });
            if (move.remarks[0].kind === 'useless') return;
            const gaps = [
              (own.total - least.total) / secrets.length,
              (least.won - own.won) / least.won,
            ];
            expect(move.lost).toBe(Math.min(1, Math.max(...gaps)));
            expect(move.bestWinChance).toBe(least.won / secrets.length);
          });
        },
      ),
      { numRuns: 80 },
    );
  });

  test('a last guess that cannot win gives everything away', () => {
    const position = game('0129', '0123 0124 0567');
    expect(review(position).moves[2]).toMatchObject({ lost: 0 });
    const last = review(position, { maxGuesses: 3 }).moves[2];
    expect(last).toMatchObject({ lost: 1, skill: 0, winChance: 0, bestWinChance: 0.2 });
    expect(last.remarks[0].text).toBe(
      '0125 had a better chance to finish in time: 1 of the 5 candidates, against 0.',
    );
  });

  test('hints that were followed are not marked down, and give the chance', () => {
    let position = game('9035', '1234');
    const options = { maxGuesses: 6 };
    const chances = [];
    for (let hint; (hint = listHints({ ...position, ...options }).at(-1));) {
      chances.push(hint.suggestion.winChance);
      position = addTurn(position, hint.suggestion.guess, replyOf('9035', hint.suggestion.guess));
    }
    const { moves, lost } = review(position, options);
    expect(lost).toBe(0);
    expect(moves.map(({ winChance }) => winChance)).toEqual([4990 / 5040, ...chances]);
  });

  test('a greedy strategy marks by its own chances', () => {
    const [opening] = review(game('9035', '0123'), {
      strategy: 'expected-size',
      maxGuesses: 6,
    }).moves;
    expect(opening).toMatchObject({ lost: 0, winChance: 4954 / 5040 });
  });
});

test('every book serves hints and reviews', () => {
  const rules = { symbols: 7, repeats: true };
  expect(listHints(createPosition({ rules })).at(-1).suggestion).toMatchObject({
    guess: '0012',
    exact: true,
  });
  const result = review(game('3456', '2210', rules));
  expect(result).toMatchObject({ strategy: 'optimal', lost: 0, exact: true });
});

test('a long game gets no more work than a short one', () => {
  const workOf = (turns) => {
    let work = 0;
    const choose = ({ candidates }, { maxWork }) => ((work += maxWork), candidates[0]);
    const guesses = Array.from({ length: turns }, (_, i) => (i + 1).toString(36).repeat(2));
    const history = guesses.map((guess) => ({ guess, reply: replyOf('00', guess) }));
    const position = createPosition({ rules: { length: 2, symbols: 36, repeats: true }, history });
    review(position, { strategy: { name: 'mine', choose }, maxWork: 960 });
    return work;
  };
  expect([workOf(4), workOf(8), workOf(32)]).toEqual([4 * 960, 8 * 960, 8 * 960]);
});

describe('remarks', () => {
  test('name the guess that could not be the secret', () => {
    const { remarks } = review(game('1456', '0123 4567')).moves[1];
    expect(remarks[1].text).toBe(
      '4567 could not be the secret: 0123 in turn 1 would then have scored 0b0c, not 0b1c.',
    );
    const inNotation = review({ ...game('1456', '0123 4567'), notation: 'ab' }).moves[1];
    expect(inNotation.remarks[1].text).toContain('0A0B, not 0A1B');
  });

  test('on luck fit what happened', () => {
    const lastRemark = (secret, guesses) =>
      review(game(secret, guesses)).moves.at(-1).remarks.at(-1).text;
    expect(lastRemark('0129', '0123 0124 0567 0128')).toBe(
      'Unlucky: it had one chance in 2, and missed.',
    );
    expect(lastRemark('1456', '0123')).toBe('Unlucky: 1440 left, against 931.4 on average.');
    expect(lastRemark('1032', '0123')).toBe('Lucky: 9 left, against 931.4 on average.');
    expect(lastRemark('0123', '0123')).toBe('Lucky: it was one of 5040 candidates.');
  });
});

test('all that the coach says can be formatted from its data alone', () => {
  const position = game('9035', '1234 5678 1590');
  const marks = ['1', '3', '7'].flatMap((symbol) => [
    { kind: 'in', symbol },
    { kind: 'not-at', symbol, place: 2 },
  ]);
  const said = [
    ...[createPosition(), game('1456', '0123'), position].flatMap((each) => listHints(each)),
    ...checkNotes(position, marks).verdicts,
    ...review(position).moves.flatMap(({ remarks }) => remarks),
  ];
  expect(new Set(said.map(({ key }) => key)).size).toBeGreaterThan(11);
  for (const { key, values, text } of said) {
    expect(formatMessage(JSON.parse(JSON.stringify({ key, values })))).toBe(text);
  }
});

describe('notes', () => {
  test('chances are the shares of the candidates, and every derived mark is proven', () => {
    fc.assert(
      fc.property(openGames(400, 3, anyRules), ({ rules, history }) => {
        const secrets = fitting(rules, history);
        const share = (holds) => secrets.filter(holds).length / secrets.length;
        const position = createPosition({ rules, history });
        const notes = deriveNotes(position);
        for (const { symbol, chance, places } of notes.chances) {
          expect(chance).toBe(share((secret) => secret.includes(symbol)));
          expect(places).toEqual(
            places.map((_, place) => share((secret) => secret[place] === symbol)),
          );
          expect([notes.in.includes(symbol), notes.out.includes(symbol)]).toEqual([
            chance === 1,
            chance === 0,
          ]);
        }
        const check = checkNotes(position, notes.marks);
        expect(check.verdicts.filter(({ verdict }) => verdict !== 'proven')).toEqual([]);
        expect(check).toMatchObject({ remaining: secrets.length, missed: [] });
      }),
      { numRuns: 50 },
    );
  });

  test("a player's marks are proven, unproven or wrong", () => {
    const position = game('4589', '0123 4567');
    expect(deriveNotes(position)).toMatchObject({ in: ['8', '9'], out: ['0', '1', '2', '3'] });
    const marks = [
      { kind: 'out', symbol: '0' },
      { kind: 'at', symbol: '4', place: 1 },
      { kind: 'at', symbol: '4', place: 2 },
    ];
    const { verdicts, remaining, missed } = checkNotes(position, marks);
    expect(verdicts.map(({ verdict, chance }) => [verdict, chance])).toEqual([
      ['proven', 1],
      ['unproven', 0.5],
      ['wrong', 0],
    ]);
    expect(remaining).toBe(0);
    expect(missed).toContainEqual({ kind: 'in', symbol: '8' });
    expect(() => checkNotes(position, [{ kind: 'at', symbol: '4', place: 0 }])).toThrow(
      refusal('invalid-argument', /Mark 1: place/),
    );
  });

  test('the verdict on a crossed-out symbol has no double negative', () => {
    const { verdicts } = checkNotes(game('4589', '0123 4567'), [
      { kind: 'out', symbol: '8' },
      { kind: 'not-at', symbol: '8', place: 1 },
    ]);
    expect(verdicts.map(({ text }) => text)).toEqual([
      'The replies show that 8 must be in the secret.',
      '8 may still be in place 1: the chance is 25%.',
    ]);
  });

  test('with repeats, a symbol that is pinned is still ruled out elsewhere', () => {
    const { marks } = deriveNotes(game('0345', '0000 0111', MASTERMIND));
    expect(marks).toContainEqual({ kind: 'at', symbol: '0', place: 1 });
    expect(marks).toContainEqual({ kind: 'not-at', symbol: '0', place: 2 });
  });

  test('what is nearly certain is not shown as certain', () => {
    const secrets = [...fitting({ length: 3, symbols: 8 }, []), '987'];
    const { verdicts } = checkNotes(createPosition({ rules: { secrets } }), [
      { kind: 'out', symbol: '9' },
    ]);
    expect(verdicts[0].text).toBe('9 may still be in the secret: the chance is 1%.');
  });

  test('nothing is certain when no secret fits', () => {
    expect(deriveNotes(addTurn(game('4567', '0123'), '0123', '1b0c'))).toMatchObject({
      remaining: 0,
      in: [],
      out: [],
      marks: [],
    });
  });
});

describe('hints', () => {
  test('go from a nudge to the move, which the review then approves', () => {
    const position = game('9035', '1234 5678');
    const hints = listHints(position);
    expect(hints.map(({ kind }) => kind)).toEqual(['count', 'facts', 'plan', 'symbols', 'move']);
    const { guess } = hints[4].suggestion;
    expect(hints[3].symbols).toEqual([...guess].sort());
    expect(review(addTurn(position, guess, replyOf('9035', guess))).moves[2]).toMatchObject({
      lost: 0,
      exact: true,
    });
  });

  test('state what is certain, or else what is likely', () => {
    expect(listHints(game('1456', '0123'))[1]).toMatchObject({
      kind: 'likely',
      symbol: '4',
      chance: 0.5,
    });
    expect(listHints(game('4589', '0123 4567'))[1].text).toBe(
      'This much is certain: 0, 1, 2 and 3 are not in the secret; 8 and 9 are in the secret.',
    );
  });

  test('give the true reason for a move whose split looks worse', () => {
    expect(listHints(game('0461', '0123 0245')).at(-1).text).toMatch(
      /^Play 0567\. .* fewest guesses in all/,
    );
  });

  test('do not give the last secret away at once', () => {
    const [count, facts] = listHints(game('0129', '0123 0124 0567 0128'));
    expect([count.remaining, facts.marks]).toEqual([1, [{ kind: 'in', symbol: '0' }]]);
  });

  test('count the symbols of the move that are new', () => {
    expect(listHints(game('1456', '0123'))[2]).toMatchObject({
      kind: 'plan',
      canWin: true,
      fresh: 3,
    });
  });

  test('end with the game', () => {
    expect(listHints(game('0123', '0123'))).toEqual([]);
  });
});

test('the perfect opponent marks and hints as optimal does', () => {
  const position = game('9035', '1234 5678');
  const options = { strategy: OPPONENTS.perfect };
  expect(review(position, options)).toEqual({ ...review(position), strategy: 'perfect' });
  expect(listHints(position, options).at(-1).text).toBe(listHints(position).at(-1).text);
});

test('the first steps of a hint do not ask the strategy', () => {
  const position = addTurn(createPosition(), '0123', '0b1c');
  const strategy = { name: 'unasked', choose: () => expect.unreachable() };
  const all = listHints(position);
  expect(listHints(position, { strategy, count: 1 })).toEqual(all.slice(0, 1));
  expect(listHints(position, { strategy, count: 2 })).toEqual(all.slice(0, 2));
  expect(listHints(position, { count: 4 })).toEqual(all.slice(0, 4));
});
