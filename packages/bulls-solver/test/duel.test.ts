import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  createDuel,
  createGame,
  formatDuel,
  giveUp,
  OPPONENTS,
  parseDuel,
  playDuel,
  playGuess,
  playOpponent,
  toggleNote,
  viewDuel,
} from '../src/game/index.js';
import { refusal } from './reference.js';

// The first side looks for 9035, and the second for 4271.
const sides = [{ secret: '4271' }, { secret: '9035' }];
const after = (...moves) => moves.reduce(playDuel, createDuel({ sides, maxGuesses: 2, seed: 1 }));

test.each([
  [[], 'playing', 0, null],
  [['9035'], 'playing', 1, null],
  [['9035', '0123'], 'won', null, 0],
  [['9035', '4271'], 'draw', null, null],
  [['0123', '4271'], 'won', null, 1],
  [['0123', '0123', '4567'], 'playing', 1, null],
  [['0123', '0123', '4567', '4567'], 'draw', null, null],
  [['0123', '0123', '4567', '4271'], 'won', null, 1],
  [['0123', '0123', '9035', '4567'], 'won', null, 0],
])('after %j it is %s, with side %j to move and %j the winner', (moves, status, next, winner) => {
  expect(after(...moves)).toMatchObject({ status, next, winner });
});

test('a note keeps the turn, and giving up loses', () => {
  const duel = after('0123');
  const { game } = duel.sides[1];
  const noted = playDuel(duel, toggleNote(game, { kind: 'in', symbol: '4' }));
  expect([noted.next, noted.sides[1].game.notes.length]).toEqual([1, 1]);
  expect(playDuel(duel, giveUp(game))).toMatchObject({ status: 'won', winner: 0 });
  expect(playDuel(after(), giveUp(after().sides[0].game)).winner).toBe(1);
});

test('nobody moves out of turn, twice or in another game', () => {
  const start = after();
  const twice = playGuess(playGuess(start.sides[0].game, '0123'), '4567');
  for (const game of [twice, createGame({ secret: '9035' })]) {
    expect(() => playDuel(start, game)).toThrow(refusal('invalid-argument', /not the game of/));
  }
  expect(() => playOpponent(start)).toThrow(/is a player/);
  expect(() => playDuel(createDuel({ sides: [{ opponent: 'casual' }, {}] }), '0123')).toThrow(
    /playOpponent/,
  );
  expect(() => playDuel(after('9035', '0123'), '0123')).toThrow(refusal('game-over'));
  expect(() => createDuel({ sides: [{}, { opponent: 'god' }] })).toThrow(/^sides\[1\]: opponent/);
});

test('opponents play to the end with equal turns, the same after each save', () => {
  const level = fc.constantFrom(...Object.keys(OPPONENTS));
  fc.assert(
    fc.property(
      level,
      level,
      fc.nat(),
      fc.integer({ min: 1, max: 6 }),
      (a, b, seed, maxGuesses) => {
        const rules = { length: 3, symbols: 6 };
        let duel = createDuel({
          sides: [{ opponent: a }, { opponent: b }],
          rules,
          seed,
          maxGuesses,
        });
        while (duel.status === 'playing') {
          const reloaded = playOpponent(parseDuel(formatDuel(duel)));
          duel = playOpponent(duel);
          expect(reloaded).toEqual(duel);
        }
        const [first, second] = duel.sides.map(({ game }) => game);
        expect(first.history.length).toBe(second.history.length);
        const winners = [0, 1].filter((side) => duel.sides[side].game.status === 'won');
        expect(duel.winner).toBe(winners.length === 1 ? winners[0] : null);
      },
    ),
    { numRuns: 40 },
  );
});

test('version 1 opens whole, and one with unequal turns is refused', () => {
  const text = readFileSync(new URL('fixtures/duel-v1.json', import.meta.url), 'utf8');
  expect(JSON.parse(formatDuel(parseDuel(text)))).toMatchObject(
    JSON.parse(text.replaceAll('"version":1', '"version":2')),
  );
  expect(playOpponent(parseDuel(text)).next).toBe(0);
  const swapped = { ...JSON.parse(text), sides: JSON.parse(text).sides.reverse() };
  expect(() => parseDuel(JSON.stringify(swapped))).toThrow(refusal('invalid-save', /equal turns/));
});

test('nobody takes a guess back, or swaps it for another', () => {
  const fresh = after().sides[0].game;
  for (const game of [fresh, playGuess(fresh, '9035')]) {
    expect(() => playDuel(after('0123', '0123'), game)).toThrow(/not the game of/);
  }
});

test('a saved duel has no guess after the round that ended it', () => {
  const ended = after('0123', '4271');
  const [first, second] = ended.sides;
  const late = { ...ended, sides: [{ ...first, game: playGuess(first.game, '9035') }, second] };
  expect(() => parseDuel(JSON.stringify(late))).toThrow(refusal('invalid-save', /equal turns/));
});

test('each side draws a secret of its own, and a refused one is named by its side', () => {
  const [first, second] = createDuel({ seed: 1 }).sides;
  expect(first.game.secret).not.toBe(second.game.secret);
  expect(() => createDuel({ sides: [{}, { secret: '1123' }] })).toThrow(
    refusal('repeated-symbol', /^sides\[1\]: The secret/),
  );
});

test('a move that names its side is refused out of turn', () => {
  const duel = after({ side: 0, guess: '0123' });
  expect(duel).toEqual(after('0123'));
  for (const move of [{ guess: '4567' }, { giveUp: true }]) {
    expect(() => playDuel(duel, { side: 0, ...move })).toThrow(refusal('out-of-turn'));
    expect(() => playDuel(duel, move)).toThrow(refusal('invalid-argument', /side/));
  }
  expect(playDuel(duel, { side: 1, giveUp: true }).winner).toBe(0);
  expect(() => playDuel(duel, { side: 1, guess: duel.sides[1].game })).toThrow(/must be a string/);
});

test('a game that a client makes up tests no secret', () => {
  const forged = (secret) => createGame({ secret, maxGuesses: 2 });
  expect(playDuel(after(), forged('9035'))).toEqual(after());
  expect(playDuel(after(), forged('1234'))).toEqual(after());
  expect(playDuel(after(), playGuess(forged('1234'), '1234'))).toEqual(after('1234'));
  const later = (secret) => playDuel(after('0123', '0123'), playGuess(forged(secret), '0123'));
  expect(later('4567')).toEqual(later('9035'));
});

test("a side's view has its own secret and notes, no seed, and the other secret at the end", () => {
  const start = createDuel({ sides, seed: 'hidden' });
  const noted = playDuel(start, toggleNote(start.sides[0].game, { kind: 'in', symbol: '9' }));
  const duel = playDuel(noted, '9035');
  expect(JSON.stringify(viewDuel(duel, 1))).not.toMatch(/hidden|seed|4271|"in"/);
  expect(viewDuel(noted, 0)).toMatchObject({
    side: 0,
    next: 0,
    sides: [{ secret: '4271', game: { secret: null, notes: [{ symbol: '9' }] } }, { secret: null }],
  });
  const ended = viewDuel(playDuel(duel, '0123'), 1);
  expect([ended.winner, ...ended.sides.map(({ secret }) => secret)]).toEqual([0, '4271', '9035']);
  expect(() => viewDuel(duel)).toThrow(refusal('invalid-argument', /side/));
});

test('a drawn seed has 128 bits', () => {
  expect(createDuel().seed + createGame().seed).toMatch(/^[0-9a-f]{64}$/);
});

test('version 2 opens whole', () => {
  const text = readFileSync(new URL('fixtures/duel-v2.json', import.meta.url), 'utf8');
  expect(parseDuel(text)).toMatchObject(JSON.parse(text));
  expect(parseDuel(text).sides[0].game.history[0].reply.places).toBe('g---y');
});
