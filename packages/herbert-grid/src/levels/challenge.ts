import { SIDE, type LevelDefinition } from './pack-level.js';

/** A band of white pads six wide, corner to corner, edged with gray. The robot starts in its foot. */
function cellOf(x: number, y: number): string {
  const last = SIDE - 1;
  const offDiagonal = x + y - last;
  if (offDiagonal < -4 || offDiagonal > 3) return '.';
  if (y === last) return x === 0 ? 'u' : '*';
  return offDiagonal === -4 || offDiagonal === 3 ? '*' : 'o';
}

/** The figure is that of level 3 in uHerbert's second pack, known from Code Golf question 120262. */
export function challenge(): LevelDefinition {
  const line = Array.from({ length: SIDE }, (_, index) => index);
  return {
    id: 'challenge',
    title: 'The Challenge',
    byteLimit: 13,
    hint: 'Do not plan a route. Grow an argument that wanders the band and never strays from it.',
    solution: 'a(X):XsXa(ssrX)\na()',
    picture: line.map((y) => line.map((x) => cellOf(x, y)).join('')).join('\n'),
  };
}
