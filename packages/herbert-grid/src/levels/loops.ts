import type { LevelDefinition } from './pack-level.js';

/** Plain commands, then loops and procedures. */
export const LOOPS: readonly LevelDefinition[] = [
  {
    id: 'first-steps',
    title: 'First Steps',
    byteLimit: 4,
    hint: 'Each s is one step forward.',
    solution: 'ssss',
    picture: `
      xxx
      xox
      x.x
      x.x
      x.x
      xux
      xxx`,
  },
  {
    id: 'corner',
    title: 'The Corner',
    byteLimit: 7,
    hint: 'l and r turn on the spot.',
    solution: 'sssrsss',
    picture: `
      xxxxxx
      xo..ox
      x.xxxx
      x.x...
      xux...
      xxx...`,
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
    picture: `
      ***
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *o*
      *u*
      ***`,
  },
  {
    id: 'staircase',
    title: 'Staircase',
    byteLimit: 7,
    hint: 'Find the piece that repeats, and loop it.',
    solution: 'a:srsla\na',
    picture: `
      ..................**.
      .................*oo*
      ................*oo*.
      ...............*oo*..
      ..............*oo*...
      .............*oo*....
      ............*oo*.....
      ...........*oo*......
      ..........*oo*.......
      .........*oo*........
      ........*oo*.........
      .......*oo*..........
      ......*oo*...........
      .....*oo*............
      ....*oo*.............
      ...*oo*..............
      ..*oo*...............
      .*oo*................
      *oo*.................
      *u*..................
      .*...................`,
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
    picture: `
      ***********************
      *ooo*ooo*ooo*ooo*ooo*o*
      *o*o*o*o*o*o*o*o*o*o*o*
      *u*ooo*ooo*ooo*ooo*ooo*
      ***********************`,
  },
  {
    id: 'plus',
    title: 'Plus',
    byteLimit: 15,
    hint: 'A loop that turns a quarter in all draws the same thing four times.',
    solution: 'a:sssrsssrsssla\na',
    picture: `
      ...******...
      ...*oooo*...
      ...*o**o*...
      ****o**o****
      *ooou**oooo*
      *o********o*
      *o********o*
      *oooo**oooo*
      ****o**o****
      ...*o**o*...
      ...*oooo*...
      ...******...`,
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
    picture: `
      ...**********...
      ..**oooooooo**..
      .**oo******oo**.
      **oo**....**oo**
      *oo**......**oo*
      *o**........**o*
      *o*..........*o*
      *o*..........*o*
      *o*..........*o*
      *o*..........*o*
      *u**........**o*
      *oo**......**oo*
      **oo**....**oo**
      .**oo******oo**.
      ..**oooooooo**..
      ...**********...`,
  },
];
