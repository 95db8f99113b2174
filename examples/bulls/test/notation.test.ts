import { expect, test } from 'vitest';
import { bulls } from './run.js';

test('--notation reads and writes replies', () => {
  expect(bulls('hint 0123=2B --notation ab --json').json.remaining).toBe(1260);
  expect(bulls('hint 0123=2B --notation bc --json').json.remaining).toBe(180);
  expect(bulls('hint 0123=- --notation plus-minus --json').json.remaining).toBe(1440);
  expect(bulls('hint 0123=1 --notation sb').stderr).toContain('1S2B');
  expect(bulls('hint 0123=3S --notation sb').stdout).toMatch(/^ +1S1B +\d+/m);
});

test('a game keeps to one notation', () => {
  const remaining = (turns) => bulls(`hint ${turns} --json`).json.remaining;
  expect(remaining('0123=AB 4567=BB')).toBe(remaining('0123=1b1c 4567=0b2c'));
});

test('a dialogue says how it read each reply', () => {
  const { stdout } = bulls('guess', { input: '1A1B\nBB\n' });
  expect(stdout).toMatch(/Read as 1 bull and 1 cow\.[^]*Read as 0 bulls and 2 cows\./);
});

test('other rules are suggested only if a secret would fit them', () => {
  expect(bulls('hint 5678=2b1c 8765=2b0c').stdout).not.toContain('repeat');
  expect(bulls('hint 0123=0b0c 4567=0b0c').stdout).toContain(
    '8888 would fit. That needs --repeats',
  );
  expect(bulls('hint --mastermind 0121=3b1c').stderr).toMatch(/impossible.*place by place/);
});

test.each([
  ['review --secret 9035 1234 5678 9035', ''],
  ['play --secret 9035', '1234\n5678\n9035\n'],
  ['play --duel --secret 9035 --seed 1', '1234\n5678\n9035\n'],
])('the remarks of %s keep to --notation', (line, input) => {
  expect(bulls(`${line} --notation ab`, { input }).stdout).toContain('scored 0A0B, not 1A0B');
});
