import type { LevelDefinition } from './pack-level.js';

/** Arguments that grow, and curves made of smaller copies of themselves. */
export const GROWTH: readonly LevelDefinition[] = [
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
