import type { LevelDefinition } from './pack-level.js';

/** Parameters that count, then parameters that hold code. */
export const PARAMETERS: readonly LevelDefinition[] = [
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
];
