import { Herbivore, type Traits, type Turn } from '../model/index.js';

/** The smallest walker. It also hunts caterpillars. */
export class Mouse extends Herbivore {
  static override readonly traits: Traits = {
    name: 'mouse',
    emoji: '🐁',
    weightKg: 0.05,
    maxPerCell: 500,
    speed: 1,
    fullMealKg: 0.01,
    eatsPercent: { caterpillar: 90, plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 26,
    burnPercent: 1.5,
    attempts: 1,
    hiddenPerCell: 28,
    adultAge: 3,
    lifespan: 200,
    breedPercent: 0.65,
    crowdPerCell: 44,
    breedCoverPercent: 2,
    litterSize: 4,
    movePercent: 1,
    startGroup: 35,
  };

  /** One caterpillar is a whole meal, so it turns to plants only when it catches none. */
  override eat(turn: Turn): void {
    if (turn.hungry && !turn.catchOne()) turn.graze();
  }
}
