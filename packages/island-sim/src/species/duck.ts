import { Herbivore, type Traits, type Turn } from '../model/index.js';

/** Swims and flies, and takes caterpillars as well as plants. */
export class Duck extends Herbivore {
  static override readonly traits: Traits = {
    name: 'duck',
    emoji: '🦆',
    weightKg: 1,
    maxPerCell: 200,
    speed: 4,
    fullMealKg: 0.15,
    eatsPercent: { caterpillar: 90, plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 5,
    burnPercent: 1.5,
    attempts: 2,
    hiddenPerCell: 6,
    adultAge: 5,
    lifespan: 200,
    breedPercent: 1.3,
    crowdPerCell: 11,
    breedCoverPercent: 2,
    litterSize: 3,
    movePercent: 1.5,
    crossesRivers: true,
  };

  /** Takes caterpillars before plants. A growing duckling snaps them up even when it is not hungry. */
  override eat(turn: Turn): void {
    if (turn.hungry) {
      if (!turn.huntUntilFull()) turn.graze();
    } else if (!turn.adult) {
      turn.catchOne();
    }
  }
}
