import {
  type Code,
  PARAM,
  type ParamType,
  type Procedure,
  type Program,
  RIGHT,
  STEP,
  call,
  literal,
  mainLine,
  offset,
  repeated,
} from '../program/tree.js';
import type { Random } from '../random.js';

const [X, Y] = [PARAM, PARAM + 1];
const define = (params: ParamType[], body: Code): Procedure => ({ params, body });

/** A small program in the way players begin one: a driver that recurs, and up to two helpers. */
export function seedProgram(random: Random): Program {
  const count = literal(random.between(2, 12));
  const drivers: Program[] = [
    [mainLine([call(1)]), define([], [STEP, call(1)])],
    [mainLine([call(1, [])]), define(['code'], [X, RIGHT, call(1, [STEP, X])])],
    [mainLine([call(1, [])]), define(['code'], [X, RIGHT, call(1, [STEP, X])])],
    [mainLine([call(1, [], [])]), define(['code', 'code'], [X, call(1, [X, Y], [STEP, Y])])],
    [mainLine([call(1, [], [STEP])]), define(['code', 'code'], [X, call(1, [Y], [X, Y])])],
    [
      mainLine([call(1, [], count)]),
      define(['code', 'number'], [X, call(1, [STEP, X], offset(1, -1)), RIGHT]),
    ],
    [mainLine([call(1, count)]), define(['number'], [STEP, call(1, offset(0, -1)), RIGHT])],
  ];
  const program = [...random.pick(drivers)];
  for (let n = random.pick([0, 1, 1, 1, 2]); n > 0; n--) {
    const self = program.length;
    const helpers = [
      define([], repeated(STEP, random.between(2, 4))),
      define(['code'], repeated(X, random.between(2, 4))),
      define(['code'], repeated(X, 4)),
      define(['number'], [STEP, call(self, offset(0, -1))]),
      define(['code', 'number'], [X, call(self, [X], offset(1, -1))]),
    ];
    const helper = random.pick(helpers);
    const args = helper.params.map((type) => (type === 'code' ? [STEP] : count));
    program[1] = define([...program[1].params], [call(self, ...args), ...program[1].body]);
    program.push(helper);
  }
  return program;
}
