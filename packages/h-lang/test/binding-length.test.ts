import { expect, test } from 'vitest';
import { createDebugger } from '../src/index.js';

function afterCalls(source, count) {
  const run = createDebugger(source);
  while (run.calls < count || !run.call) run.stepInto();
  return run;
}

test.each([
  ['commands', 'a(X):a(Xs)\na()', 100, 99, 100],
  ['calls', 'b(T):s\na(X,T):a(Xb(T),T)\na(,12)', 100, 495, 500],
  ['more than a word counts', 'a(X):a(XX)\na(s)', 41, 2 ** 40, 2 ** 41],
])('an argument that is cut off has its length: %s', (_, source, calls, held, passed) => {
  const run = afterCalls(source, calls);
  expect([run.stack()[0].args[0].length, run.call.args[0].length]).toEqual([held, passed]);
});

test.each([
  ['shown whole', 'a(X):a(Xs)\na()', 10],
  ['past 2^53', 'a(X):a(XX)\na(s)', 60],
  ['too deep', 'b:s\na(X):a(Xb)\na()', 5000],
])('an argument has no length if it is %s', (_, source, calls) => {
  expect(Object.keys(afterCalls(source, calls).stack()[0].args[0])).toEqual(['name', 'value']);
});
