import type { LevelDefinition } from './pack-level.js';

/** Easiest first: plain commands, loops and procedures, parameters, then growth and fractals. */
export const DEFINITIONS: readonly LevelDefinition[] = [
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
  {
    id: 'surveyor',
    title: 'The Surveyor',
    byteLimit: 17,
    hint: 'a(T):sa(T-1) takes T steps, because a call with 0 is skipped.',
    solution: 'a(T):sa(T-1)\na(19)ra(14)ra(17)ra(9)',
    picture: { edge: 'gray', pads: 'turns' },
  },
  {
    id: 'boomerang',
    title: 'Boomerang',
    byteLimit: 15,
    hint: 'What follows a recursive call runs on the way out, as often as the way in.',
    solution: 'a(T):srsla(T-1)slsr\na(9)',
    picture: { edge: 'gray', corners: false },
  },
  {
    id: 'whirlpool',
    title: 'Whirlpool',
    byteLimit: 16,
    hint: 'Count down: each side is shorter than the last.',
    solution: 'a(T):sa(T-1)\nb(T):a(T)rb(T-2)\nb(20)',
    picture: { edge: 'gray' },
  },
  {
    id: 'quilt',
    title: 'Quilt',
    byteLimit: 13,
    hint: 'A parameter can hold code: a(X):XXXX does anything four times.',
    solution: 'a(X):XXXX\na(a(a(ss)r)l)',
    picture: { edge: 'gray' },
  },
  {
    id: 'rosette',
    title: 'Rosette',
    byteLimit: 16,
    hint: 'A call can stand inside its own argument.',
    solution: 'a(X):XXX\na(a(a(a(s)r)ssa(ss)))',
    picture: { edge: 'gray' },
  },
  {
    id: 'windmill',
    title: 'Windmill',
    byteLimit: 18,
    hint: 'Every stretch is four or eight long, and there are four sails.',
    solution: 'a:ssss\nb:ra\nc:babbblac\nc',
    picture: { edge: 'gray' },
  },
  {
    id: 'spiral',
    title: 'Spiral',
    byteLimit: 8,
    hint: 'Pass along an argument that is one step longer each time.',
    solution: 'a(X):Xra(Xs)\na()',
    picture: { edge: 'gray', maxSteps: 208 },
  },
  {
    id: 'nested-squares',
    title: 'Nested Squares',
    byteLimit: 13,
    hint: 'Draw a whole square with the argument, then grow it.',
    solution: 'a(X):XXXXa(sssX)\na(r)',
    picture: { edge: 'gray', maxSteps: 263 },
  },
  {
    id: 'diamond',
    title: 'Diamond',
    byteLimit: 12,
    hint: 'A spiral again, but what grows is a stair.',
    solution: 'a(X):XXra(srslX)\na()',
    picture: { edge: 'gray', corners: false, maxSteps: 214 },
  },
  {
    id: 'organ-pipes',
    title: 'Organ Pipes',
    byteLimit: 17,
    hint: 'Out and back are the same length: use the argument twice.',
    solution: 'a(X):XrrXlssla(Xss)\na(ss)',
    picture: { edge: 'gray', maxSteps: 252 },
  },
  {
    id: 'arrowhead',
    title: 'Arrowhead',
    byteLimit: 19,
    hint: 'The turns swap on every row. Keep both, and swap the arguments.',
    solution: 'a(X,Y,Z):XYssYa(Xss,Z,Y)\na(s,r,l)',
    picture: { edge: 'gray', maxSteps: 160 },
  },
  {
    id: 'snowflake',
    title: 'Snowflake',
    byteLimit: 18,
    hint: 'Each line becomes five shorter lines with a bump, and it all happens four times.',
    solution: 'a(X):XlXrXrXlX\nb:a(a(s))rb\nb',
    picture: { edge: 'gray', corners: false, maxSteps: 197 },
  },
  {
    id: 'dragon',
    title: 'Dragon',
    byteLimit: 16,
    hint: 'Fold a strip in half again and again: the curve, a turn, then the curve with its middle turn reversed.',
    solution: 'a(X,T):a(r,T-1)Xssa(l,T-1)\na(,8)',
    picture: { edge: 'gray', corners: false, maxSteps: 189 },
  },
  {
    id: 'hilbert',
    title: 'Hilbert',
    byteLimit: 38,
    hint: 'Each quarter is the whole curve, smaller, and two of them are mirrored. Pass the turns as code.',
    solution: 'a(T,X,Y):Xa(T-1,Y,X)ssYa(T-1,X,Y)ssa(T-1,X,Y)Yssa(T-1,Y,X)X\na(3,r,l)',
    picture: { edge: 'gray' },
  },
];
