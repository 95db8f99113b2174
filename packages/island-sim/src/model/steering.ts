// Ways to choose a direction that several classes share.
import { DIRECTIONS, type Direction, type Neighbour, type Turn } from './turn.js';

/** One of the island's directions, each as likely as the others. */
export function randomDirection(turn: Turn): Direction {
  const directions = turn.directions ?? DIRECTIONS;
  return directions[(turn.random() * directions.length) | 0];
}

/**
 * The way to the adjacent cell with the highest score, or null if none scores above `toBeat`.
 * Equal cells have equal chances, so that animals do not drift north.
 */
export function bestDirection(
  turn: Turn,
  score: (neighbour: Neighbour) => number,
  toBeat: number,
): Direction | null {
  const directions = turn.directions ?? DIRECTIONS;
  let best: Direction | null = null;
  let ties = 0;
  for (let i = 0; i < directions.length; i++) {
    const direction = directions[i];
    const neighbour = turn.look(direction);
    if (!neighbour) continue;
    const value = score(neighbour);
    if (value > toBeat) {
      best = direction;
      toBeat = value;
      ties = 1;
    } else if (best !== null && value === toBeat && turn.random() * ++ties < 1) {
      best = direction;
    }
  }
  return best;
}

/** A score for `bestDirection`: the more of its own species, the better. */
export const mostKin = (neighbour: Neighbour): number => neighbour.kin ?? 0;

/** Whether it is ready to breed, and has at most one other of its species with it. */
export function isCourting(turn: Turn): boolean {
  return turn.kin <= 2 && turn.traits.seeksMates === true && turn.adult && !turn.hungry;
}

/** One of a pair stays. One that is alone makes for its kin or, seeing none, searches at random. */
export function seekMate(turn: Turn): Direction | null {
  // If both of two neighbours always set out, they would swap cells for ever.
  if (turn.kin === 2 || turn.chance(50)) return null;
  return bestDirection(turn, mostKin, 0) ?? randomDirection(turn);
}
