import type { LevelDefinition } from './pack-level.js';

/** Plain commands, then loops and procedures. */
export const LOOPS: readonly LevelDefinition[] = [
  {
    id: 'first-steps',
    title: 'First Steps',
    byteLimit: 4,
    hint: 'Each s is one step forward.',
    solution: 'ssss',
    picture: { edge: 'wall', pads: 'turns' },
  },
  {
    id: 'corner',
    title: 'The Corner',
    byteLimit: 7,
    hint: 'l and r turn on the spot.',
    solution: 'sssrsss',
    picture: { edge: 'wall', pads: 'turns' },
  },
  {
    id: 'detour',
    title: 'Detour',
    byteLimit: 10,
    hint: 'Gray pads are bad news. Go round.',
    solution: 'slsrssrsls',
    picture: `
      .o.
      .o.
      .*.
      .o.
      .u.`,
  },
  {
    id: 'long-road',
    title: 'The Long Road',
    byteLimit: 4,
    hint: 'A procedure that ends by calling itself never stops: a:…a',
    solution: 'a:sa\na',
    picture: { edge: 'gray', maxSteps: 20 },
  },
  {
    id: 'staircase',
    title: 'Staircase',
    byteLimit: 7,
    hint: 'Find the piece that repeats, and loop it.',
    solution: 'a:srsla\na',
    picture: { edge: 'gray', corners: false, maxSteps: 71 },
  },
  {
    id: 'courtyard',
    title: 'Courtyard',
    byteLimit: 9,
    hint: 'A step into a wall does nothing, so one stride fits both sides.',
    solution: 'a:sssssra\na',
    picture: `
      xxxxxxxx
      xoooooox
      xo****ox
      xo****ox
      xuooooox
      xxxxxxxx`,
  },
  {
    id: 'battlements',
    title: 'Battlements',
    byteLimit: 15,
    hint: 'One loop, with two turns to each side.',
    solution: 'a:ssrssrsslssla\na',
    picture: { edge: 'gray', maxSteps: 62 },
  },
  {
    id: 'plus',
    title: 'Plus',
    byteLimit: 15,
    hint: 'A loop that turns a quarter in all draws the same thing four times.',
    solution: 'a:sssrsssrsssla\na',
    picture: { edge: 'gray', maxSteps: 46 },
  },
  {
    id: 'ring-road',
    title: 'Ring Road',
    byteLimit: 13,
    hint: 'Name a short stride, and use it several times.',
    solution: 'b:ssss\na:bbbbra\na',
    picture: `
      *******************
      *o...............o*
      *.***************.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.*.............*.*
      *.***************.*
      *u...............o*
      *******************`,
  },
  {
    id: 'octagon',
    title: 'Octagon',
    byteLimit: 18,
    hint: 'A slope is a small stair. Name it.',
    solution: 'b:srsl\na:sssssbbbbra\na',
    picture: { edge: 'gray', maxSteps: 84 },
  },
];
