import {
  Herbivore,
  type Direction,
  type Neighbour,
  type Traits,
  type Turn,
} from '../model/index.js';

/** The chance in a tick that a rabbit in danger bolts. */
const BOLT_PERCENT = 5;

/** Whether there are hunters about, and more rabbits than can hide from them. */
const isInDanger = (turn: Turn): boolean =>
  turn.kin > turn.traits.hiddenPerCell && turn.hunters > 0;

/** The way to an adjacent cell with a free burrow or, failing that, with fewer hunters. */
function toSafety(turn: Turn): Direction | null {
  const { hiddenPerCell } = turn.traits;
  const safety = ({ kin, hunters }: Neighbour): number => (kin < hiddenPerCell ? 0 : -hunters);
  return turn.bestDirection(safety, -turn.hunters);
}

/** Breeds fast, feeds every carnivore, and flees from them. */
export class Rabbit extends Herbivore {
  static override readonly traits: Traits = {
    name: 'rabbit',
    emoji: '🐇',
    weightKg: 2,
    maxPerCell: 150,
    speed: 2,
    fullMealKg: 0.45,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 7,
    burnPercent: 1.5,
    hiddenPerCell: 7,
    adultAge: 4,
    lifespan: 200,
    breedPercent: 1.8,
    crowdPerCell: 13,
    breedCoverPercent: 2,
    litterSize: 3,
    movePercent: 1.5,
  };

  /** In danger it may bolt for the safest adjacent cell. */
  override chooseDirection(turn: Turn): Direction | null {
    if (!isInDanger(turn) || !turn.chance(BOLT_PERCENT)) return super.chooseDirection(turn);
    return toSafety(turn);
  }

  /** It stops in the cell that it saw to be safer. */
  override chooseDistance(turn: Turn): number {
    return isInDanger(turn) ? 1 : super.chooseDistance(turn);
  }
}
