// The shapes that are enumerated by filling in sketches.

import type { ShapeName } from '../../job/shape.js';
import { line, open, repeater } from '../../program/helpers.js';
import {
  ANY_NUMBER,
  GAP,
  type Procedure,
  type Program,
  UNKNOWN,
  call,
  mainLine,
  offset,
} from '../../program/tree.js';

const MAIN = open();
const COUNT_DOWN = call(1, offset(0, -ANY_NUMBER));
const TWO_CALLS: Procedure = { params: ['number'], body: [GAP, COUNT_DOWN, GAP, COUNT_DOWN, GAP] };

export const SKETCHES: readonly { name: ShapeName; sketches: readonly Program[] }[] = [
  { name: 'counted', sketches: [[MAIN, open('code', 'number')]] },
  { name: 'rhythm', sketches: [[MAIN, open('number')]] },
  { name: 'fractal', sketches: [[mainLine([GAP, call(1, UNKNOWN)]), TWO_CALLS]] },
  {
    name: 'helper',
    sketches: [
      [MAIN, open(), open()],
      [MAIN, open(), line(2)],
      ...[1, 2, 3, 4].map((drop) => [MAIN, open('number'), line(2, drop)]),
    ],
  },
  {
    name: 'repeater',
    sketches: [2, 3, 4].flatMap((times) => [
      [MAIN, open(), repeater(times)],
      [MAIN, open('code'), repeater(times)],
    ]),
  },
  { name: 'nested', sketches: [[MAIN, open('code')]] },
];
