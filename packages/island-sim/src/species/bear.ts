import { Carnivore, type Traits } from '../model/index.js';

/** The largest hunter, and the only one of the boa. It swims. */
export class Bear extends Carnivore {
  static override readonly traits: Traits = {
    name: 'bear',
    emoji: '🐻',
    weightKg: 500,
    maxPerCell: 5,
    speed: 2,
    fullMealKg: 80,
    eatsPercent: {
      boa: 80,
      horse: 40,
      deer: 80,
      rabbit: 80,
      mouse: 90,
      goat: 70,
      sheep: 70,
      boar: 50,
      buffalo: 20,
      duck: 10,
    },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 1.8,
    burnPercent: 1.1,
    attempts: 1,
    hiddenPerCell: 1,
    adultAge: 25,
    lifespan: 300,
    breedPercent: 2.2,
    crowdPerCell: 3.6,
    litterSize: 1,
    movePercent: 8,
    crossesRivers: true,
  };
}
