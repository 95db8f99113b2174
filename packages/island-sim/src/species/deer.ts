import { Herbivore, type Traits } from '../model/index.js';

/** A fast, large grazer, and easy prey for a bear. */
export class Deer extends Herbivore {
  static override readonly traits: Traits = {
    name: 'deer',
    emoji: '🦌',
    weightKg: 300,
    maxPerCell: 20,
    speed: 4,
    fullMealKg: 50,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 2.5,
    burnPercent: 1.8,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 180,
    breedPercent: 4,
    crowdPerCell: 6,
    breedCoverPercent: 12,
    litterSize: 1,
    movePercent: 6,
  };
}
