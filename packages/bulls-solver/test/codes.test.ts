import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countCodes } from '../src/index.js';
import { secretsOf, smallRules } from './reference.js';

test('countCodes counts the secrets', () => {
  expect(countCodes()).toBe(5040);
  fc.assert(
    fc.property(smallRules(500), (rules) => {
      expect(countCodes(rules)).toBe(secretsOf(rules).length);
    }),
  );
});
