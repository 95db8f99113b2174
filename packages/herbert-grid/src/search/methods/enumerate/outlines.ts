// The families that the general enumerator goes through. An empty body is one that it fills in.

import { line, repeater } from '../../program/helpers.js';
import type { ParamType, Procedure } from '../../program/tree.js';
import type { Outline } from './choices.js';

const open = (...params: ParamType[]): Procedure => ({ params, body: [] });
const MAIN = open();

export const PLAIN: readonly Outline[] = [{ program: [MAIN], recursive: false, nested: false }];

/** One code parameter, with calls anywhere: `a(X):Xa(a(X)s)`. */
export const NESTED: readonly Outline[] = [
  { program: [MAIN, open('code')], recursive: true, nested: true },
];

/** `a(X):XsX` / `a(a(a(sr)))`, and a loop or a growing argument that uses `XX`, `XXX` or `XXXX`. */
export const REPEATERS: readonly Outline[] = [
  { program: [MAIN, open('code')], recursive: false, nested: true },
  ...[2, 3, 4].flatMap((times) => {
    return [
      { program: [MAIN, repeater(times)], recursive: false, nested: true },
      { program: [MAIN, open(), repeater(times)], recursive: true, nested: true },
      { program: [MAIN, open('code'), repeater(times)], recursive: true, nested: true },
    ];
  }),
];

/** `a(X,T):Xa(sX,T-1)X` / `a(r,10)`. */
export function counted(maxNumber: number): Outline[] {
  const numbers = { literal: maxNumber, down: 1, up: 0 };
  return [{ program: [MAIN, open('code', 'number')], recursive: true, nested: false, numbers }];
}

/** `a(T):sa(T-4)ra(T+41)` / `a(44)`. */
export function rhythms(maxNumber: number): Outline[] {
  const numbers = { literal: maxNumber, down: maxNumber, up: maxNumber };
  return [{ program: [MAIN, open('number')], recursive: true, nested: false, numbers }];
}

/** A loop with any fixed phrase as its helper; a loop or a counter with `b(T):sb(T-k)`. */
export function helpers(maxNumber: number): Outline[] {
  const numbers = { literal: maxNumber, down: 4, up: 4 };
  return [
    [MAIN, open(), open()],
    [MAIN, open(), line(2)],
    ...[1, 2, 3, 4].map((drop) => [MAIN, open('number'), line(2, drop)]),
  ].map((program) => ({ program, recursive: true, nested: false, numbers }));
}
