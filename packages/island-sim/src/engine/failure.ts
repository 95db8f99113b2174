import { IslandError, reasonOf } from '../error.js';
import type { Species, World } from './world.js';

/** Wraps what a species' code threw, with the place where it happened. */
export function speciesFailed(
  cause: unknown,
  { name }: Species,
  { width }: World,
  index: number,
): IslandError {
  const cell = { x: index % width, y: Math.floor(index / width) };
  return new IslandError(
    'species-failed',
    `Species "${name}" failed in cell (${cell.x}, ${cell.y}): ${reasonOf(cause)}`,
    { species: name, cell },
    { cause },
  );
}
