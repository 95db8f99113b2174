// Each species lists the figures of the classic tables first. After the blank line come ours,
// tuned together so that all 15 last.
import { Herbivore } from '../model/herbivore.js';
import type { Direction, Turn } from '../model/turn.js';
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

    startPerCell: 2,
    burnPercent: 1.5,
    hiddenPerCell: 2,
    adultAge: 15,
    lifespan: 200,
    breedPercent: 6,
    crowdPerCell: 5,
    litterSize: 1,
    movePercent: 15,
    breedCoverPercent: 60,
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

    startPerCell: 2,
    burnPercent: 1.5,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 180,
    breedPercent: 8,
    crowdPerCell: 5,
    litterSize: 1,
    movePercent: 15,
    breedCoverPercent: 60,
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
    burnPercent: 4,
    hiddenPerCell: 3,
    adultAge: 4,
    lifespan: 70,
    breedPercent: 6,
    crowdPerCell: 16,
    litterSize: 3,
    movePercent: 10,
    breedCoverPercent: 30,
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

    startPerCell: 16,
    burnPercent: 4,
    attempts: 1,
    hiddenPerCell: 5,
    adultAge: 3,
    lifespan: 60,
    breedPercent: 4,
    crowdPerCell: 24,
    litterSize: 4,
    movePercent: 8,
    breedCoverPercent: 20,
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
    lifespan: 150,
    breedPercent: 5,
    crowdPerCell: 9,
    litterSize: 2,
    movePercent: 12,
    breedCoverPercent: 55,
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
    lifespan: 150,
    breedPercent: 5,
    crowdPerCell: 9,
    litterSize: 2,
    movePercent: 12,
    breedCoverPercent: 55,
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

    startPerCell: 2,
    burnPercent: 1.5,
    attempts: 2,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 180,
    breedPercent: 4,
    crowdPerCell: 5,
    litterSize: 2,
    movePercent: 12,
    breedCoverPercent: 60,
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

    startPerCell: 1.5,
    burnPercent: 1.2,
    hiddenPerCell: 2,
    adultAge: 20,
    lifespan: 250,
    breedPercent: 5,
    crowdPerCell: 4,
    litterSize: 1,
    movePercent: 12,
    breedCoverPercent: 60,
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
    burnPercent: 4,
    attempts: 2,
    hiddenPerCell: 3,
    adultAge: 5,
    lifespan: 90,
    breedPercent: 5,
    crowdPerCell: 10,
    litterSize: 3,
    movePercent: 12,
    breedCoverPercent: 30,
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

    startPerCell: 18,
    burnPercent: 3,
    hiddenPerCell: 16,
    adultAge: 2,
    lifespan: 80,
    breedPercent: 4,
    crowdPerCell: 24,
    litterSize: 3,
    breedCoverPercent: 5,
  };

  /** With a meal of 0 kg, any plant at all fills it. Given a real meal size, it grazes like the rest. */
  override eat(turn: Turn): void {
    if (turn.traits.fullMealKg > 0) super.eat(turn);
    else if (turn.hungry && turn.plantsKg > 0) this.fullness = 1;
  }

  /** Stays, without rolling the dice, unless a config gives it legs. */
  override chooseDirection(turn: Turn): Direction | null {
    return turn.traits.speed === 0 ? null : super.chooseDirection(turn);
  }
}
