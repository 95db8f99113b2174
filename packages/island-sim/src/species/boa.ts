import { Carnivore, type Direction, type Traits, type Turn } from '../model/index.js';

/** The fullness above which a meal keeps it still. */
const DIGESTING_ABOVE = 0.8;

/** A slow swimmer that takes small prey, foxes included, and lies still after a meal. */
export class Boa extends Carnivore {
  static override readonly traits: Traits = {
    name: 'boa',
    emoji: '🐍',
    weightKg: 15,
    maxPerCell: 30,
    speed: 1,
    fullMealKg: 3,
    eatsPercent: { fox: 15, rabbit: 20, mouse: 40, duck: 10 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 1.5,
    burnPercent: 0.5,
    attempts: 1,
    hiddenPerCell: 3,
    adultAge: 15,
    lifespan: 300,
    breedPercent: 2,
    crowdPerCell: 3.4,
    litterSize: 2,
    movePercent: 10,
    crossesRivers: true,
  };

  /** Does not move while it digests. */
  override chooseDirection(turn: Turn): Direction | null {
    const way = super.chooseDirection(turn);
    return this.fullness > DIGESTING_ABOVE ? null : way;
  }
}
