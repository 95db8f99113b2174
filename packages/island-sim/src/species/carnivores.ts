// Each species lists the figures of the classic tables first. After the blank line come ours,
// tuned together so that all 15 last.
import { Carnivore } from '../model/carnivore.js';
import type { Traits } from '../model/traits.js';

/** Hunts most herbivores, and does so in packs when `packs` is on. */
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

    startPerCell: 1.5,
    burnPercent: 3,
    attempts: 1,
    adultAge: 15,
    lifespan: 180,
    breedPercent: 4,
    crowdPerCell: 3.2,
    litterSize: 2,
    movePercent: 25,
    packSize: 4,
  };
}

/** A slow swimmer that takes small prey, foxes included. */
export class Boa extends Carnivore {
  static override readonly traits: Traits = {
    name: 'boa',
    emoji: '🐍',
    weightKg: 15,
    maxPerCell: 30,
    speed: 1,
    fullMealKg: 3,
    eatsPercent: { fox: 15, rabbit: 20, mouse: 40, duck: 10 },

    startPerCell: 1.5,
    burnPercent: 1.5,
    attempts: 1,
    hiddenPerCell: 2,
    adultAge: 15,
    lifespan: 200,
    breedPercent: 5,
    crowdPerCell: 3.3,
    litterSize: 2,
    movePercent: 15,
    crossesRivers: true,
  };
}

/** Hunts small prey, and needs several attempts to fill up on mice. */
export class Fox extends Carnivore {
  static override readonly traits: Traits = {
    name: 'fox',
    emoji: '🦊',
    weightKg: 8,
    maxPerCell: 30,
    speed: 2,
    fullMealKg: 2,
    eatsPercent: { rabbit: 70, mouse: 90, duck: 60, caterpillar: 40 },

    startPerCell: 1.5,
    burnPercent: 3,
    attempts: 2,
    hiddenPerCell: 2,
    adultAge: 10,
    lifespan: 120,
    breedPercent: 5,
    crowdPerCell: 3.5,
    litterSize: 2,
    movePercent: 20,
  };
}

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

    startPerCell: 1.2,
    burnPercent: 2,
    attempts: 1,
    adultAge: 25,
    lifespan: 300,
    breedPercent: 4,
    crowdPerCell: 3,
    litterSize: 1,
    movePercent: 20,
    crossesRivers: true,
  };
}

/** Flies over rivers after small prey. */
export class Eagle extends Carnivore {
  static override readonly traits: Traits = {
    name: 'eagle',
    emoji: '🦅',
    weightKg: 6,
    maxPerCell: 20,
    speed: 3,
    fullMealKg: 1,
    eatsPercent: { fox: 10, rabbit: 90, mouse: 90, duck: 80 },

    startPerCell: 1.5,
    burnPercent: 3,
    attempts: 1,
    adultAge: 15,
    lifespan: 180,
    breedPercent: 5,
    crowdPerCell: 3.3,
    litterSize: 1,
    movePercent: 30,
    crossesRivers: true,
  };
}
