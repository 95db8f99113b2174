import { Herbivore, type Traits } from '../model/index.js';

/** Never moves, and eats too little to weigh: any plant fills it, and without plants it starves. */
export class Caterpillar extends Herbivore {
  static override readonly traits: Traits = {
    name: 'caterpillar',
    emoji: '🐛',
    weightKg: 0.01,
    maxPerCell: 1000,
    speed: 0,
    fullMealKg: 0,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 32,
    burnPercent: 1,
    hiddenPerCell: 34,
    adultAge: 2,
    lifespan: 200,
    breedPercent: 0.7,
    crowdPerCell: 60,
    breedCoverPercent: 2,
    litterSize: 3,
    movePercent: 30,
    startGroup: 35,
  };
}
