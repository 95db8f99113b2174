import { Herbivore, type Traits } from '../model/index.js';

/** A middling grazer. */
export class Goat extends Herbivore {
  static override readonly traits: Traits = {
    name: 'goat',
    emoji: '🐐',
    weightKg: 60,
    maxPerCell: 140,
    speed: 3,
    fullMealKg: 10,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 5,
    burnPercent: 3.5,
    hiddenPerCell: 2,
    adultAge: 10,
    lifespan: 150,
    breedPercent: 2.4,
    crowdPerCell: 22,
    breedCoverPercent: 10,
    litterSize: 2,
    movePercent: 18,
  };
}
