import { countedRepeater, line, repeater, stride } from '../../program/helpers.js';
import {
  type Code,
  LEFT,
  MAX_NUMBER,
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

/** `a(T):…b(T)…a(T+1)` with `b(T):sb(T-k)`, which draws figures with sloping edges. */
function slopes(random: Random): Program {
  const drop = random.between(1, random.pick([1, 4, 12]));
  const turn = random.pick([LEFT, RIGHT]);
  const side = [call(2, offset(0, 0)), turn];
  const sides = Array.from({ length: random.pick([1, 2, 2, 4]) }, () => side).flat();
  const rises = random.chance(0.65);
  const change = random.between(1, random.pick([1, 1, 4])) * (rises ? 1 : -1);
  const first = random.between(1, rises ? 2 * drop : Math.min(MAX_NUMBER, 25 * drop));
  return [
    mainLine([call(1, literal(first))]),
    define(['number'], [...sides, call(1, offset(0, change))]),
    line(2, drop),
  ];
}

/** `a(T):sa(T-4)ra(T+41)`, and the same with two calls that count down. */
function rhythm(random: Random): Program {
  const drop = random.between(1, 12);
  const second = random.chance(0.5) ? random.between(1, 6 * drop) : -random.between(1, 12);
  const turn = random.pick([LEFT, RIGHT]);
  const body = [STEP, call(1, offset(0, -drop)), turn, call(1, offset(0, second))];
  return [mainLine([call(1, literal(random.between(1, 8 * drop)))]), define(['number'], body)];
}

/** A small program in the way players begin one: a driver, and up to two helpers. */
export function seedProgram(random: Random): Program {
  if (random.chance(0.25)) return random.chance(0.7) ? slopes(random) : rhythm(random);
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
    [
      mainLine([call(1)]),
      define([], [call(2, [call(2, [STEP])]), RIGHT, call(1)]),
      define(['code'], [X, LEFT, X, RIGHT, X]),
    ],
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
