// The helper procedures that players reach for first. `self` is the helper's index in its program.

import type { Random } from '../work/random.js';
import {
  type Argument,
  type Code,
  MAX_PARAMS,
  PARAM,
  type ParamType,
  type Procedure,
  type Program,
  STEP,
  call,
  mapBodies,
  mapCalls,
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

/** `b(X,T):Xb(X,T-1)`, or the same with an argument that gains some code. */
export const countedRepeater = (self: number, gain: Code = []): Procedure => ({
  params: ['code', 'number'],
  body: [PARAM, call(self, [...gain, PARAM], offset(1, -1))],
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
    countedRepeater(self, [STEP]),
  ];
  return [...program, random.pick(stock)];
}

/** Gives a procedure one more parameter, for which its own calls pass `inner` and others `outer`. */
export function withParameter(
  program: Program,
  index: number,
  type: ParamType,
  inner: Argument,
  outer: Argument,
): Program | undefined {
  const { params } = program[index];
  if (params.length === MAX_PARAMS) return undefined;
  const passed = mapBodies(program, (body, owner) =>
    mapCalls(body, (callee, args) =>
      callee === index ? [...args, owner === index ? inner : outer] : args,
    ),
  );
  return passed.with(index, { params: [...params, type], body: passed[index].body });
}
