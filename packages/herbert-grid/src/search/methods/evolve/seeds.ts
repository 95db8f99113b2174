import { countedRepeater, line, repeater, stride } from '../../program/helpers.js';
import {
  type Code,
  LEFT,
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
} from '../../program/tree.js';
import type { Random } from '../../work/random.js';

const [X, Y, Z] = [PARAM, PARAM + 1, PARAM + 2];
const define = (params: ParamType[], body: Code): Procedure => ({ params, body });

/** A small program in the way players begin one: a driver, and up to two helpers. */
export function seedProgram(random: Random): Program {
  const count = literal(random.between(2, 12));
  const change = random.pick([-2, -1, 1, 2]);
  const less = offset(1, -1);
  const drivers: Program[] = [
    [mainLine([call(1)]), define([], [STEP, call(1)])],
    [mainLine([call(1, [])]), define(['code'], [X, RIGHT, call(1, [STEP, X])])],
    [mainLine([call(1, [])]), define(['code'], [X, RIGHT, call(1, [STEP, X])])],
    [mainLine([call(1, [], [])]), define(['code', 'code'], [X, call(1, [X, Y], [STEP, Y])])],
    [mainLine([call(1, [], [STEP])]), define(['code', 'code'], [X, call(1, [Y], [X, Y])])],
    [
      mainLine([call(1, [], count)]),
      define(['code', 'number'], [X, call(1, [STEP, X], less), RIGHT]),
    ],
    [mainLine([call(1, count)]), define(['number'], [STEP, call(1, offset(0, -1)), RIGHT])],
    [mainLine([call(1, count)]), define(['number'], [RIGHT, call(1, offset(0, change))])],
    [
      mainLine([call(1, [], [RIGHT])]),
      define(['code', 'code'], [X, Y, call(1, [STEP, X], [Y, LEFT, LEFT])]),
    ],
    [
      mainLine([call(1, [], [RIGHT], [LEFT])]),
      define(['code', 'code', 'code'], [X, Y, call(1, [STEP, X], [Z], [Y])]),
    ],
    [
      mainLine([call(1, [RIGHT], count)]),
      define(['code', 'number'], [call(1, [RIGHT], less), X, STEP, call(1, [LEFT], less)]),
    ],
    [mainLine([call(1, [call(1, [STEP])])]), repeater(random.between(2, 4))],
  ];
  const program = [...random.pick(drivers)];
  for (let n = random.pick([0, 0, 0, 1, 1, 1, 2]); n > 0; n--) {
    const self = program.length;
    const helpers = [
      stride(random.between(2, 4)),
      repeater(random.between(2, 4)),
      repeater(4),
      line(self),
      countedRepeater(self),
    ];
    const helper = random.pick(helpers);
    const { params, body } = program[1];
    const number = params.includes('number') ? offset(params.indexOf('number'), 0) : count;
    const args = helper.params.map((type) => (type === 'code' ? [STEP] : number));
    program[1] = define([...params], [call(self, ...args), ...body]);
    program.push(helper);
  }
  return program;
}
