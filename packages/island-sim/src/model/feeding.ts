// Ways to hunt that several classes share. They are functions, as a new method of `Animal` could
// collide with one of the same name in a user's subclass.
import type { Turn } from './turn.js';

/** Hunts until a catch or the last of its `attempts`, and says whether it caught anything. */
export function catchOne(turn: Turn): boolean {
  for (let left = turn.traits.attempts; left > 0; left--) {
    const outcome = turn.hunt();
    if (outcome !== 'missed') return outcome === 'caught';
  }
  return false;
}

/** Hunts until it is full or has used its `attempts`, and says whether a catch filled it. */
export function huntUntilFull(hunter: { readonly fullness: number }, turn: Turn): boolean {
  for (let left = turn.traits.attempts; left > 0; left--) {
    const outcome = turn.hunt();
    if (outcome === 'no-prey') break;
    if (outcome === 'caught' && hunter.fullness === 1) return true;
  }
  return false;
}
