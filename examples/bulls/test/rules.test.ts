// The flags for limits, lists and variants.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { bulls, expectRefusal, scratchFolder } from './run.js';

function listFile(content) {
  const path = join(scratchFolder(), 'list.txt');
  writeFileSync(path, content);
  return path;
}

test('every book is used', () => {
  expect(bulls('evaluate --symbols 9 --json').json).toMatchObject({ total: 14914, exact: true });
  expect(bulls('hint --no-leading-zero --any-guess --json').json.expectedGuesses).toBe(
    23283 / 4536,
  );
});

test('with a limit, hint gives the chance and evaluate the wins', () => {
  expect(bulls('hint --max-guesses 6').stdout).toContain('99% to finish in time');
  expect(bulls('hint 0123=3b0c 0124=3b0c --max-guesses 3 --json').json).toMatchObject({
    canWin: true,
    winChance: 0.2,
  });
  expect(bulls('evaluate --mastermind --max-guesses 5').stdout).toContain(
    'Found within 5 guesses: 1296 of 1296.',
  );
});

test('prove finds the most wins, on threads too', () => {
  const args = 'prove --length 2 --symbols 5 --max-guesses 2';
  expect(bulls(args)).toMatchObject({ status: 1, stdout: expect.stringContaining('--most-wins') });
  // Each of the five replies to the first guess leaves one win for the second.
  expect(bulls(`${args} --most-wins --workers 1 --json`).json).toMatchObject({
    status: 'proved',
    won: 5,
  });
  expectRefusal(bulls('prove --most-wins'), /needs --max-guesses/);
});

test('a guess may have dashes, and with --guess-repeats a symbol twice', () => {
  expect(bulls('hint 4-0-6=3b0c --length 3 --json').json.secret).toBe('406');
  expectRefusal(bulls('hint 1122=1b1c'), /repeats 1/);
  expect(bulls('hint 0000=0b0c --guess-repeats --json').json.remaining).toBe(9 * 8 * 7 * 6);
});

test('lists are read as people save them', () => {
  const secrets = listFile(Buffer.from('\uFEFFCrane\r\n\r\nSLATE\r\ncrème\r\n', 'utf16le'));
  const guesses = listFile('react\n');
  const hint = (...args) => bulls(['hint', '--secrets', secrets, ...args, '--json']);
  expect(hint('REACT=1b3c', '--guesses', guesses).json).toMatchObject({
    guess: 'crane',
    remaining: 1,
  });
  expectRefusal(hint('react=1b3c'), /"react" is not in the list/);
  expectRefusal(
    hint('--guesses', listFile('\nfour\n')),
    /list\.txt: Line 2: .*"four" has length 4/,
  );
  expectRefusal(bulls(['hint', '--guesses', guesses]), /needs --secrets/);
  expect(bulls(['prove', '--secrets', secrets, '--workers', '1', '--json']).json.total).toBe(5);
});

test('a dictionary loads with --length, and the refusal without it says so', () => {
  const args = ['hint', '--secrets', listFile('cat\nhorse\nsheep\nyo-yo\n'), '--json'];
  expect(bulls([...args, '--length', '5'])).toMatchObject({
    json: { remaining: 2 },
    stderr: expect.stringMatching(/Left out 2 lines .* "cat" in line 1/),
  });
  expectRefusal(bulls(args), /Line 1: .* With --length N/);
});

test('a review under a limit shows the chance of each move', () => {
  const { stdout } = bulls('review --secret 0129 0123 0124 0125 --max-guesses 3');
  expect(stdout).toMatch(/luck +in time\n/);
  expect(stdout).toMatch(/0125 .* 20%\n/);
});
