import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkNotes, deriveNotes, listHints, review } from '../src/coach/index.js';
import { OPPONENTS } from '../src/game/index.js';
import { addTurn, createPosition, MASTERMIND, suggest } from '../src/index.js';
import { fitting, openGames, perfectPlay, refusal, replyOf } from './reference.js';

const game = (secret, guesses, rules) =>
  createPosition({
    rules,
    history: guesses.split(' ').map((guess) => ({ guess, reply: replyOf(secret, guess) })),
  });

describe('review', () => {
  test('lost is what exhaustive play gives away', () => {
    fc.assert(
      fc.property(openGames(42), ({ rules, history }) => {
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
          expect(move.ignoredTurns.length === 0).toBe(secrets.includes(move.guess));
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

describe('notes', () => {
  test('chances are the shares of the candidates, and every derived mark is proven', () => {
    fc.assert(
      fc.property(openGames(400), ({ rules, history }) => {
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
