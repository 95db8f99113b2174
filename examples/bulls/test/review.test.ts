import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bulls, expectRefusal, scratchFolder } from './run.js';

test('judges each move', () => {
  const { status, json } = bulls('review --secret 4567 0123 3210 4567 --json');
  expect(status).toBe(0);
  expect(json.moves).toMatchObject([
    { guess: '0123', reply: '0b0c', remaining: 360, best: '0123', lost: 0, skill: 100, luck: 81 },
    { guess: '3210', reply: '0b0c', remaining: 360, best: '4567', lost: 1, skill: 0, luck: 50 },
    { guess: '4567', reply: '4b0c', remaining: 1, lost: 0, skill: 100, luck: 100 },
  ]);
});

test('takes replies in place of the secret, and names a mistaken one', () => {
  const { status, stdout } = bulls('review 0123=0b0c 4567=0b0c --strategy expected-size');
  expect(status).toBe(1);
  expect(stdout).toMatch(/1 +0123 +0b0c +5040 +360[^]*Against expected-size[^]*No secret fits/);
});

test.each([
  ['review 0123', /--secret/],
  ['review --secret 0123 0123 4567', /Turn 2: The game is already won/],
  ['review --game - --repeats', /cannot be used with/],
])('%j is refused', (args, message) => {
  expectRefusal(bulls(args), message);
});

test('a missing file, an empty file and a folder are refused', () => {
  const folder = scratchFolder();
  const path = join(folder, 'game.json');
  expectRefusal(bulls(['review', '--game', path]), /game\.json: no such file/);
  writeFileSync(path, '');
  expectRefusal(bulls(['review', '--game', path]), /It is empty/);
  expectRefusal(bulls(['review', '--game', folder]), /it is a folder/);
});
