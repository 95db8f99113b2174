import { expect, test } from 'vitest';
import { brokenPromises } from './promises.js';

test.each([
  ['// → 11', '11\n', []],
  ['// → 11', '110\n', ['11']],
  ['// → 11', '211\n', ['11']],
  ['// → 11', '11 bytes\n', ['11']],
  ['// → 11 …', '11 bytes\n', []],
  ['// → 11 …', '110 bytes\n', ['11 …']],
  ['// → 1.5', '125\n', ['1.5']],
  ['// → [ 1, 2 ]', 'before\n[\n  1,\n  2\n]\n', []],
  ['// → a\n// → b', 'b\na\n', ['b']],
  ['// → a\n// → a', 'a\n', ['a']],
])('%j against the output %j breaks %j', (code, output, broken) => {
  expect(brokenPromises(code, output)).toEqual(broken);
});
