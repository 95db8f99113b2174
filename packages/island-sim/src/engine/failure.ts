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
  const reason = reasonOf(cause);
  // Animals are sealed against new fields, and the runtime's message does not say what to do.
  const mend = reason.includes('not extensible') ? `. Keep an animal's data in "state".` : '';
  return new IslandError(
    'species-failed',
    `Species "${name}" failed in cell (${cell.x}, ${cell.y}): ${reason}${mend}`,
    { species: name, cell },
    { cause },
  );
}
