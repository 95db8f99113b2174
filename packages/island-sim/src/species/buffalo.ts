import { Herbivore, type Traits } from '../model/index.js';

/** The largest grazer. It swims. */
export class Buffalo extends Herbivore {
  static override readonly traits: Traits = {
    name: 'buffalo',
    emoji: '🐃',
    weightKg: 700,
    maxPerCell: 10,
    speed: 3,
    fullMealKg: 100,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 1.5,
    burnPercent: 3.6,
    hiddenPerCell: 2,
    adultAge: 20,
    lifespan: 250,
    breedPercent: 3,
    crowdPerCell: 4.8,
    breedCoverPercent: 8,
    litterSize: 1,
    movePercent: 6,
    hungryPercent: 35,
    crossesRivers: true,
  };
}
