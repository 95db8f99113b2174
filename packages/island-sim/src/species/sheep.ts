import { Herbivore, type Direction, type Traits, type Turn } from '../model/index.js';

/** A lone sheep seeks a mate like any animal, and a flock spreads out once it is half a crowd. */
const isFlocking = (turn: Turn): boolean => !turn.hungry && turn.kin > 1 && turn.crowding < 0.5;

/** A middling grazer that flocks. */
export class Sheep extends Herbivore {
  static override readonly traits: Traits = {
    name: 'sheep',
    emoji: '🐑',
    weightKg: 70,
    maxPerCell: 140,
    speed: 3,
    fullMealKg: 15,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 4,
    burnPercent: 3.5,
    hiddenPerCell: 4,
    adultAge: 10,
    lifespan: 150,
    breedPercent: 2.4,
    crowdPerCell: 22,
    breedCoverPercent: 10,
    litterSize: 2,
    movePercent: 18,
  };

  /** A fed sheep that sets out makes for the largest flock in sight, or stays if that is its own. */
  override chooseDirection(turn: Turn): Direction | null {
    if (!isFlocking(turn)) return super.chooseDirection(turn);
    if (!turn.chance(turn.traits.movePercent)) return null;
    return turn.bestDirection(({ kin }) => kin, turn.kin);
  }

  /** It stops at the flock that it saw. */
  override chooseDistance(turn: Turn): number {
    return isFlocking(turn) ? 1 : super.chooseDistance(turn);
  }
}
