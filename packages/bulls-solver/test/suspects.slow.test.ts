import { expect, test } from 'vitest';
import { createPosition, suggest } from '../src/index.js';
import { allCodes } from './reference.js';

test('past their budget the suspects are still true ones, and say that they are not exact', () => {
  const idle = allCodes({ length: 6, symbols: 2, repeats: true }).map((guess) => ({
    guess,
    reply: '0b0c',
  }));
  const history = [...idle, { guess: '000000', reply: '1b0c' }];
  const rules = { length: 6, symbols: 11, repeats: true };
  expect(suggest(createPosition({ rules, history }))).toMatchObject({
    exact: false,
    suspects: [{ turn: 65, reply: { bulls: 0, cows: 0 } }],
  });
});
