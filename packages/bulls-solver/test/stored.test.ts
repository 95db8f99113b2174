import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  formatGame,
  parseDuel,
  parseGame,
  parseStatistics,
  playGuess,
  summarizeStatistics,
} from '../src/game/index.js';
import { BullsError } from '../src/index.js';
import { refusal } from './reference.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const [game, dodging, statistics] = ['game-v1', 'dodging-game-v1', 'statistics-v1'].map(fixture);

test('version 1 opens whole, and play goes on', () => {
  for (const text of [game, dodging]) {
    expect(JSON.parse(formatGame(parseGame(text)))).toMatchObject({
      ...JSON.parse(text),
      version: 2,
    });
  }
  expect(parseStatistics(statistics).days).toEqual(JSON.parse(statistics).days);
  expect(playGuess(parseGame(game), JSON.parse(game).secret)).toMatchObject({
    status: 'won',
    hints: [0, 1, 0, 0],
  });
  expect(summarizeStatistics(parseStatistics(statistics), '2027-01-03')).toMatchObject({
    played: 2,
    won: 1,
  });
});

test('a file reads the same however an editor saved it', () => {
  const pretty = `\ufeff\r\n${JSON.stringify(JSON.parse(dodging), null, 2).replaceAll('\n', '\r\n')}`;
  const wide = Buffer.from(pretty, 'utf16le');
  for (const input of [pretty, Buffer.from(pretty), wide, Buffer.from(wide).swap16()]) {
    expect(parseGame(input)).toEqual(parseGame(dodging));
  }
});

test('a count written as -0 is 0', () => {
  expect(parseGame(game.replace(/("hints":\s*\[\s*)0/, '$1-0')).hints).toEqual([0, 1, 0]);
});

const edited = (changes) => JSON.stringify({ ...JSON.parse(game), ...changes });

test.each([
  ['', 'invalid-save', /empty/],
  [game.slice(0, 50), 'invalid-save', /not valid JSON/],
  [statistics, 'invalid-save', /format must be "kit\/bulls-game"/],
  [edited({ version: 3 }), 'unsupported-version', /newer/],
  [edited({ secret: '9876' }), 'invalid-save', /Turn \d: The reply does not fit/],
  [edited({ status: 'won' }), 'invalid-save', /status/],
  [edited({ notes: [{ kind: 'in', symbol: 'x' }] }), 'invalid-save', /Mark 1/],
  [Uint8Array.of(0x7b, 0xc3, 0x28), 'invalid-save', /not valid JSON/],
  [new Uint8Array(100_000_001), 'too-large', /100 MB/],
])('damaged game %# is refused with the cause', (input, code, message) => {
  expect(() => parseGame(input)).toThrow(refusal(code, message));
});

test('any change to a stored value gives a result or our own error', () => {
  const samples = fc.constantFrom(
    [parseGame, game],
    [parseGame, dodging],
    [parseStatistics, statistics],
    [parseStatistics, fixture('statistics-v2')],
    [parseStatistics, fixture('practice-v1')],
    [parseDuel, fixture('duel-v1')],
  );
  fc.assert(
    fc.property(
      samples,
      fc.nat(70),
      fc.jsonValue({ maxDepth: 2 }),
      ([parse, text], target, value) => {
        let seen = 0;
        const changed = JSON.stringify(JSON.parse(text), (_, old) =>
          seen++ === target ? value : old,
        );
        try {
          parse(changed);
        } catch (error) {
          expect(error).toBeInstanceOf(BullsError);
        }
      },
    ),
    { numRuns: 1500 },
  );
});
