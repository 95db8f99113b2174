// Both kinds of feedback, through every part of the solver, against plain exhaustive search.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { deriveNotes, listHints, review } from '../src/coach/index.js';
import { createBook, prove } from '../src/exact/index.js';
import {
  addTurn,
  createPosition,
  editReply,
  evaluate,
  findOtherRules,
  formatReply,
  listCandidates,
  parseReply,
  score,
  splitCandidates,
  suggest,
} from '../src/index.js';
import {
  anyRules,
  bestInTime,
  fitting,
  greedyGuess,
  guessesOf,
  marksOf,
  measures,
  openGames,
  perfectPlay,
  refusal,
  scorerOf,
  secretsOf,
} from './reference.js';
import { WORD_GAME } from './words.js';

describe.each(['counts', 'places'])('with %s', (feedback) => {
  const rulesOf = (maxCodes) => anyRules(maxCodes).map((rules) => ({ ...rules, feedback }));
  const games = (maxCodes, maxTurns) => openGames(maxCodes, maxTurns, rulesOf);
  const check = (arbitrary, numRuns, holds) =>
    fc.assert(fc.asyncProperty(arbitrary, holds), { numRuns });

  test('replies, candidates and greedy moves are those of the reference', () =>
    check(games(250, 3), 40, async ({ rules, secret, history }) => {
      const position = createPosition({ rules, history });
      const secrets = fitting(rules, history);
      expect(listCandidates(position)).toEqual(secrets);
      for (const { guess, reply } of history) {
        expect(formatReply(score(secret, guess, rules))).toBe(reply);
        expect(splitCandidates(position, guess).parts).toEqual([
          { reply: parseReply(reply, rules), count: secrets.length },
        ]);
      }
      for (const strategy of Object.keys(measures)) {
        expect(suggest(position, { strategy }).guess).toBe(greedyGuess(rules, secrets, strategy));
      }
    }));

  test('play, proofs and books reach the least total', () =>
    check(fc.tuple(rulesOf(40), fc.nat()), 30, async ([rules, pick]) => {
      const [secrets, guesses] = [secretsOf(rules), guessesOf(rules)];
      const { total, totalAfter } = perfectPlay(rules);
      const least = total(secrets);
      expect((await evaluate({ rules, strategy: 'optimal' })).total).toBe(least);
      const proof = await prove({ rules });
      expect(proof.total).toBe(least);
      const books = [createBook(proof)];
      expect((await evaluate({ rules, books, maxWork: 1, seed: pick })).total).toBe(least);

      const opening = guesses[pick % guesses.length];
      // The reference does not price a guess that tells nothing. It costs each secret one turn.
      const given = Math.min(totalAfter(secrets, opening), least + secrets.length);
      expect((await prove({ rules, opening })).total).toBe(given);
    }));

  test('play and proofs win the most in time', () =>
    check(
      fc.tuple(rulesOf(30), fc.integer({ min: 1, max: 4 })),
      30,
      async ([rules, maxGuesses]) => {
        const [secrets, guesses] = [secretsOf(rules), guessesOf(rules)];
        const { best, after } = bestInTime(guesses, scorerOf(rules));
        const { won } = best(secrets, maxGuesses);
        expect((await evaluate({ rules, maxGuesses })).won).toBe(won);
        expect((await prove({ rules, maxGuesses, mostWins: true })).won).toBe(won);
        const [opening] = guesses;
        const given = await prove({ rules, maxGuesses, mostWins: true, opening });
        expect(given.won).toBe(after(secrets, opening, maxGuesses).won);
      },
    ));

  test('a review prices each move, and a wrong reply is among the suspects', () =>
    check(games(40, 3), 30, async ({ rules, secret, history }) => {
      const position = createPosition({ rules, history });
      const { total, totalAfter } = perfectPlay(rules);
      for (const { turn, guess, lost } of review(position, { strategy: 'optimal' }).moves) {
        const secrets = fitting(rules, history.slice(0, turn - 1));
        const extra = (totalAfter(secrets, guess) - total(secrets)) / secrets.length;
        expect(lost).toBeCloseTo(Math.min(1, extra));
      }
      const ruledOut = secretsOf(rules).find((code) => !fitting(rules, history).includes(code));
      if (!ruledOut) return;
      const reply = score(ruledOut, ruledOut, rules);
      const { suspects } = suggest(addTurn(position, ruledOut, reply));
      const truth = { turn: history.length + 1, reply: score(secret, ruledOut, rules) };
      expect(suspects).toContainEqual(expect.objectContaining(truth));
    }));
});

test('bounds from what each place tells never hide a better guess among words', async () => {
  const secrets = secretsOf(WORD_GAME);
  const total = perfectPlay(WORD_GAME).total(secrets);
  expect((await prove({ rules: WORD_GAME })).total).toBe(total);
  expect(await evaluate({ rules: WORD_GAME })).toMatchObject({ strategy: 'optimal', total });
});

describe('marks', () => {
  const rules = { length: 5, symbols: 'abdeips', repeats: true, feedback: 'places' };

  test('go to exact matches first, and then from the left', () => {
    expect(score('abide', 'speed', rules)).toEqual({ bulls: 0, cows: 2, places: '--y-y' });
    expect(score('abide', 'eeeee', rules).places).toBe('----g');
  });

  test.each(['gy--g', 'GYBBG', 'g y x x g', '21002', '🟩🟨⬛⬜️🟩', '🟧🟦⬛⬛🟧', 'gy––g'])(
    'are read from %s',
    (text) => {
      expect(parseReply(text, rules)).toEqual({ bulls: 2, cows: 1, places: 'gy--g' });
    },
  );

  test.each([
    ['speed', '1b2c', 'invalid-reply', /each of the 5 places/],
    ['speed', '2b1bb', 'invalid-reply', /unclear/],
    ['speed', 'gy-g', 'invalid-reply', /each of the 5 places/],
    ['speed', { bulls: 1, cows: 2 }, 'invalid-reply', /places/],
    ['speed', 'ggggy', 'impossible-reply', /ggggy is impossible: the cow has no other place/],
    ['speed', '---y-', 'impossible-reply', /later e cannot be elsewhere/],
    ['speed', 'ggy-g', 'impossible-reply', /e has no other place/],
  ])('for %s, %j is refused', (guess, reply, code, message) => {
    const position = createPosition({ rules });
    expect(() => addTurn(position, guess, reply)).toThrow(refusal(code, message));
    const played = addTurn(position, guess, 'none');
    expect(() => editReply(played, 1, reply)).toThrow(refusal(code, message));
  });

  test('are refused exactly when no secret could give them', () => {
    const rules = { length: 4, symbols: 4, repeats: true, feedback: 'places' };
    const position = createPosition({ rules });
    const replies = secretsOf({ ...rules, symbols: 3 });
    for (const guess of ['0000', '0010', '0101', '0112', '2110']) {
      const accepted = replies.flatMap((reply) => {
        try {
          return addTurn(position, guess, reply).history[0].reply.places;
        } catch {
          return [];
        }
      });
      expect(new Set(accepted)).toEqual(
        new Set(secretsOf(rules).map((secret) => marksOf(secret, guess))),
      );
    }
  });

  test('reach the notes, the hints and the search for other rules', () => {
    const position = addTurn(createPosition({ rules: WORD_GAME }), 'cake', '-ggg');
    expect(deriveNotes(position).places.slice(1)).toEqual([['a'], ['k'], ['e']]);
    expect(listHints(position).at(-1).suggestion).toMatchObject({ remaining: 8, canWin: false });
    const history = [{ guess: 'tall', reply: '--yy' }];
    const lenient = createPosition({ rules: { ...WORD_GAME, secrets: ['loss', 'tall'] }, history });
    expect(findOtherRules(lenient)).toMatchObject([{ key: 'fits-place-by-place' }]);
  });
});
