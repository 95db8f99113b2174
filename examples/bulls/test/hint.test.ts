import library from '@kit/bulls-solver/package.json' with { type: 'json' };
import { expect, test } from 'vitest';
import { bulls, expectRefusal } from './run.js';

test('gives a guess and counts the secrets that fit', () => {
  const { status, json } = bulls('hint 0123=0A0B --strategy expected-size --json');
  expect(status).toBe(0);
  expect(json).toMatchObject({ guess: '4567', remaining: 360, exact: true });
  expect(json.parts[0]).toEqual({ reply: '0b2c', count: 84 });
});

test('explains itself to people, without colour in a pipe', () => {
  const { stdout } = bulls('hint 0123=2b2c --top 2');
  expect(stdout).toContain('6 secrets fit: 0132, 0213, 0321, 1023, 2103, 3120');
  expect(stdout).toContain('mean left');
  expect(stdout).not.toContain('\x1b');
});

test('gives no guess after a win', () => {
  expect(bulls('hint 0123=4b0c --json').json).toMatchObject({ guess: null, secret: '0123' });
});

test('names the suspects when no secret fits', () => {
  const { status, json } = bulls('hint 0123=0b0c 0123=1b0c --json');
  expect(status).toBe(1);
  expect(json.suspects).toEqual([
    { turn: 1, reply: '1b0c' },
    { turn: 2, reply: '0b0c' },
  ]);
});

test('--no-leading-zero binds guesses unless --any-guess is given', () => {
  expect(bulls('hint 0123=0b0c --no-leading-zero').status).toBe(2);
  expect(bulls('hint 0123=1b0c --no-leading-zero --any-guess --json').json.remaining).toBe(360);
});

test('--symbols 012 is three symbols, not twelve', () => {
  expect(bulls('hint --symbols 012 --length 2 --json').json.remaining).toBe(6);
});

test('--version is that of the library', () => {
  expect(bulls('--version')).toMatchObject({ status: 0, stdout: `${library.version}\n` });
});

test.each([
  ['hint 0113=1b0c', /Turn 1: The guess "0113" repeats 1/],
  ['hint 0123=0b0c 456=0b0c', /Turn 2: .* has length 3/],
  ['hint 0123=3b1c', /3b1c is impossible/],
  ['hint 0123', /GUESS=REPLY/],
  ['hint \x1b[2J', /"�\[2J" has no reply/],
  ['hint --length 6 --symbols 36', /the limit is 2000000/],
  ['hint --symbols 1-6 --repeats', /range out in full/],
  ['play --save=', /name of a file/],
  ['hint --length -1', /whole number/],
  ['evaluate --strategy psychic', /Allowed choices/],
  ['dance', /unknown command/],
])('%j is refused', (args, message) => {
  expectRefusal(bulls(args), message);
});
