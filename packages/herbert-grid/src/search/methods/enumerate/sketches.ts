// The shapes that are enumerated by filling in sketches.

import type { ShapeName } from '../../job/shape.js';
import { line, open, repeater } from '../../program/helpers.js';
import { GAP, type Program, UNKNOWN, call, mainLine, offset } from '../../program/tree.js';

const MAIN = open();
/** How far a fractal's two calls count down. `rhythm` gets to other pairs in time. */
const DROPS = [
  [1, 1],
  [1, 2],
  [2, 1],
  [1, 3],
  [3, 1],
  [2, 3],
  [3, 2],
];

const fractal = ([first, second]: number[]): Program => [
  mainLine([GAP, call(1, UNKNOWN)]),
  {
    params: ['number'],
    body: [GAP, call(1, offset(0, -first)), GAP, call(1, offset(0, -second)), GAP],
  },
];

export const SKETCHES: readonly { name: ShapeName; sketches: readonly Program[] }[] = [
  { name: 'counted', sketches: [[MAIN, open('code', 'number')]] },
  { name: 'rhythm', sketches: [[MAIN, open('number')]] },
  { name: 'fractal', sketches: DROPS.map(fractal) },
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
