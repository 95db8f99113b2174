// Each species lists the figures of the classic tables first. After the blank line come ours,
// tuned together so that all 15 last.
import { Herbivore } from '../model/herbivore.js';
import type { Direction, Surroundings } from '../model/surroundings.js';
import type { Traits } from '../model/traits.js';

/** A fast, large grazer. */
export class Horse extends Herbivore {
  static override readonly traits: Traits = {
    name: 'horse',
    emoji: '🐎',
    weightKg: 400,
    maxPerCell: 20,
    speed: 4,
    fullMealKg: 60,
    eatsPercent: { plant: 100 },

    startPerCell: 1.5,
    burnPercent: 1.2,
    hiddenPerCell: 2,
    adultAge: 15,
    lifespan: 180,
    breedPercent: 10,
    crowdPerCell: 4,
    litterSize: 1,
    movePercent: 30,
  };
}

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

    startPerCell: 1.5,
    burnPercent: 1.2,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 150,
    breedPercent: 12,
    crowdPerCell: 4,
    litterSize: 1,
    movePercent: 30,
  };
}

/** Breeds fast and feeds every carnivore. */
export class Rabbit extends Herbivore {
  static override readonly traits: Traits = {
    name: 'rabbit',
    emoji: '🐇',
    weightKg: 2,
    maxPerCell: 150,
    speed: 2,
    fullMealKg: 0.45,
    eatsPercent: { plant: 100 },

    startPerCell: 8,
    burnPercent: 5,
    hiddenPerCell: 4,
    adultAge: 4,
    lifespan: 50,
    breedPercent: 15,
    crowdPerCell: 16,
    litterSize: 3,
    movePercent: 20,
  };
}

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

    startPerCell: 15,
    burnPercent: 8,
    attempts: 1,
    hiddenPerCell: 6,
    adultAge: 3,
    lifespan: 30,
    breedPercent: 12,
    crowdPerCell: 28,
    litterSize: 4,
    movePercent: 15,
  };
}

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

    startPerCell: 3,
    burnPercent: 2,
    hiddenPerCell: 2,
    adultAge: 10,
    lifespan: 120,
    breedPercent: 12,
    crowdPerCell: 6,
    litterSize: 2,
    movePercent: 25,
  };
}

/** A middling grazer with a larger stomach than the goat. */
export class Sheep extends Herbivore {
  static override readonly traits: Traits = {
    name: 'sheep',
    emoji: '🐑',
    weightKg: 70,
    maxPerCell: 140,
    speed: 3,
    fullMealKg: 15,
    eatsPercent: { plant: 100 },

    startPerCell: 3,
    burnPercent: 2,
    hiddenPerCell: 2,
    adultAge: 10,
    lifespan: 120,
    breedPercent: 12,
    crowdPerCell: 6,
    litterSize: 2,
    movePercent: 25,
  };
}

/** A large grazer that also hunts mice and caterpillars. */
export class Boar extends Herbivore {
  static override readonly traits: Traits = {
    name: 'boar',
    emoji: '🐗',
    weightKg: 400,
    maxPerCell: 50,
    speed: 2,
    fullMealKg: 50,
    eatsPercent: { mouse: 50, caterpillar: 90, plant: 100 },

    startPerCell: 1.5,
    burnPercent: 1.2,
    attempts: 2,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 150,
    breedPercent: 6,
    crowdPerCell: 4,
    litterSize: 2,
    movePercent: 25,
  };
}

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

    startPerCell: 1.2,
    burnPercent: 1,
    hiddenPerCell: 2,
    adultAge: 20,
    lifespan: 220,
    breedPercent: 7,
    crowdPerCell: 3.5,
    litterSize: 1,
    movePercent: 25,
    crossesRivers: true,
  };
}

/** Swims and flies, and also hunts caterpillars. */
export class Duck extends Herbivore {
  static override readonly traits: Traits = {
    name: 'duck',
    emoji: '🦆',
    weightKg: 1,
    maxPerCell: 200,
    speed: 4,
    fullMealKg: 0.15,
    eatsPercent: { caterpillar: 90, plant: 100 },

    startPerCell: 5,
    burnPercent: 5,
    attempts: 2,
    hiddenPerCell: 3,
    adultAge: 5,
    lifespan: 70,
    breedPercent: 10,
    crowdPerCell: 11,
    litterSize: 3,
    movePercent: 25,
    crossesRivers: true,
  };
}

/** Never moves, and eats too little to weigh; yet without plants it starves. */
export class Caterpillar extends Herbivore {
  static override readonly traits: Traits = {
    name: 'caterpillar',
    emoji: '🐛',
    weightKg: 0.01,
    maxPerCell: 1000,
    speed: 0,
    fullMealKg: 0,
    eatsPercent: { plant: 100 },

    startPerCell: 20,
    burnPercent: 10,
    hiddenPerCell: 14,
    adultAge: 2,
    lifespan: 30,
    breedPercent: 20,
    crowdPerCell: 36,
    litterSize: 4,
    breedCoverPercent: 10,
  };

  /** With a meal of 0 kg, any plant at all fills it. Given a real meal size, it grazes like the rest. */
  override eat(here: Surroundings): void {
    if (here.traits.fullMealKg > 0) super.eat(here);
    else if (this.isHungry(here) && here.plantsKg > 0) this.fullness = 1;
  }

  /** Stays, without rolling the dice, unless a config gives it legs. */
  override chooseDirection(here: Surroundings): Direction | null {
    return here.traits.speed === 0 ? null : super.chooseDirection(here);
  }
}
