// The helper procedures that players reach for first. `self` is the helper's index in its program.

import type { Random } from '../work/random.js';
import {
  type Code,
  PARAM,
  type Procedure,
  type Program,
  STEP,
  call,
  offset,
  repeated,
} from './tree.js';

/** `b:sss`. */
export const stride = (steps: number): Procedure => ({ params: [], body: repeated(STEP, steps) });

/** `b(X):XXX`. */
export const repeater = (times: number): Procedure => ({
  params: ['code'],
  body: repeated(PARAM, times),
});

/** `b(T):sb(T-1)`, or the same with another phrase or a larger drop. */
export const line = (self: number, drop = 1, phrase: Code = [STEP]): Procedure => ({
  params: ['number'],
  body: [...phrase, call(self, offset(0, -drop))],
});

/** `b(X,T):Xb(X,T-1)`. */
export const countedRepeater = (self: number): Procedure => ({
  params: ['code', 'number'],
  body: [PARAM, call(self, [PARAM], offset(1, -1))],
});

/** The program with one of them added, unless it has plenty. */
export function addStock(random: Random, program: Program): Program {
  if (program.length > 8) return program;
  const self = program.length;
  const times = random.between(2, 5);
  const stock = [
    stride(times),
    repeater(times),
    repeater(times),
    line(self),
    countedRepeater(self),
  ];
  return [...program, random.pick(stock)];
}
