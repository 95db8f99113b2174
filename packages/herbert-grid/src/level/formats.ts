// The three level formats. Each is a grid, a character a cell, with figures below it.
//
//   uherbert        . floor  o white  * gray  A-O or x wall  u robot         points N, maxsize N
//   hoj             . floor  o white  * gray  x wall         u robot         the byte limit
//   herbert-python  . floor  w white  g gray  * wall         u r d l robot   points, the byte limit

/** The name of a level file format. */
export type LevelFormat = 'uherbert' | 'hoj' | 'herbert-python';

export const LEVEL_FORMATS: readonly LevelFormat[] = ['uherbert', 'hoj', 'herbert-python'];

/** The only size of grid on Herbert Online Judge. */
export const HOJ_SIDE = 25;

interface Alphabet {
  /** The characters of each cell, in the order of `CELLS`. */
  readonly cells: readonly string[];
  /** The robot's character for each heading that the format has, in the order of `HEADINGS`. */
  readonly robots: string;
}

export const ALPHABETS: Readonly<Record<LevelFormat, Alphabet>> = {
  uherbert: { cells: ['.', 'o', '*', 'xABCDEFGHIJKLMNO'], robots: 'u' },
  hoj: { cells: ['.', 'o', '*', 'x'], robots: 'u' },
  'herbert-python': { cells: ['.', 'w', 'g', '*'], robots: 'urdl' },
};
