import {
  Carnivore,
  type Direction,
  type Neighbour,
  type Traits,
  type Turn,
} from '../model/index.js';

/** Hunts most herbivores, and keeps to a pack. With `packs` on, a pack also shares its kills. */
export class Wolf extends Carnivore {
  static override readonly traits: Traits = {
    name: 'wolf',
    emoji: '🐺',
    weightKg: 50,
    maxPerCell: 30,
    speed: 3,
    fullMealKg: 8,
    eatsPercent: {
      horse: 10,
      deer: 15,
      rabbit: 60,
      mouse: 80,
      goat: 60,
      sheep: 70,
      boar: 15,
      buffalo: 10,
      duck: 40,
    },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 1.2,
    burnPercent: 8.7,
    attempts: 1,
    hiddenPerCell: 1,
    adultAge: 22,
    lifespan: 200,
    breedPercent: 2.2,
    crowdPerCell: 20,
    litterSize: 3,
    movePercent: 65,
    hungryPercent: 32,
    packSize: 4,
  };

  /** A fed wolf stays with its pack, and leaves it only to join a larger one that has room. */
  override chooseDirection(turn: Turn): Direction | null {
    const { packSize, movePercent } = turn.traits;
    const inPack = turn.kin > 1 && turn.kin <= packSize;
    if (turn.hungry || !inPack) return super.chooseDirection(turn);
    if (turn.kin === packSize || !turn.chance(movePercent)) return null;
    const packWithRoom = ({ kin }: Neighbour): number => (kin < packSize ? kin : 0);
    return turn.bestDirection(packWithRoom, turn.kin);
  }

  /** Only hunger makes it travel far. */
  override chooseDistance(turn: Turn): number {
    return turn.hungry ? super.chooseDistance(turn) : 1;
  }
}
