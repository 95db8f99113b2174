import { IslandError, reasonOf } from '../error.js';
import { messageOf } from '../format-message.js';
import type { World } from './world.js';

/** Wraps what the code of a species or a kind of plant threw, with the place where it happened. */
export function speciesFailed(
  cause: unknown,
  { name }: { readonly name: string },
  { grid }: World,
  index: number,
): IslandError {
  const cell = grid.placeOf(index);
  const reason = reasonOf(cause);
  // Instances are sealed against new fields, and the runtime's message does not say what to do.
  const advice = reason.includes('not extensible') ? '. Keep its data in "state".' : '';
  return new IslandError(
    'species-failed',
    messageOf('species-failed', { species: name, ...cell, reason: reason + advice }),
    { species: name, cell },
    { cause },
  );
}

/** Refuses an async method, whose work would be done on some later turn. */
export function checkDone(method: string, result: unknown): void {
  if (typeof result !== 'object' || !(result instanceof Promise)) return;
  // The run fails with the error below. A second, unhandled one would end the host's process.
  result.catch(() => undefined);
  throw new TypeError(`${method}() cannot be async`);
}
