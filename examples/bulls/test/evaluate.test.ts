import { expect, test } from 'vitest';
import { bulls } from './run.js';

test('the reference bot needs 26551 guesses', () => {
  expect(bulls('evaluate --strategy expected-size --json').json).toMatchObject({
    secrets: 5040,
    total: 26551,
    mean: 26551 / 5040,
    max: 7,
    histogram: [1, 4, 59, 574, 2430, 1885, 87],
  });
});

test('draws the histogram', () => {
  const { stdout } = bulls('evaluate --strategy minimax --symbols 6 --repeats');
  expect(stdout).toMatch(/5 {2}694 █{40}\n/);
  expect(stdout).toContain('1296 secrets, 5801 guesses');
});

test.each([
  ['', { strategy: 'optimal', total: 26274, max: 7, exact: true }],
  [' --symbols 6 --repeats', { strategy: 'optimal', total: 5625, exact: true }],
])('perfect play is the default%s', (flags, figures) => {
  expect(bulls(`evaluate --json${flags}`).json).toMatchObject(figures);
});
