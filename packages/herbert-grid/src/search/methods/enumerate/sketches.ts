// The shapes that are enumerated by filling in sketches.

import type { ShapeName } from '../../job/shape.js';
import { line, open, repeater } from '../../program/helpers.js';
import type { Program } from '../../program/tree.js';

const MAIN = open();

export const SKETCHES: readonly { name: ShapeName; sketches: readonly Program[] }[] = [
  { name: 'counted', sketches: [[MAIN, open('code', 'number')]] },
  { name: 'rhythm', sketches: [[MAIN, open('number')]] },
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
