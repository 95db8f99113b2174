import { freeze } from '../freeze.js';
import { Carnivore } from '../model/carnivore.js';
import type { Traits } from '../model/traits.js';
import type { Direction, Turn } from '../model/turn.js';

/** The fullness above which a meal keeps it still. */
const DIGESTING_ABOVE = 0.8;

/** A slow swimmer that takes small prey, foxes included, and lies still after a meal. */
export class Boa extends Carnivore {
  static override readonly traits: Traits = freeze({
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
  });

  /** Does not move while it digests. */
  override chooseDirection(turn: Turn): Direction | null {
    const way = super.chooseDirection(turn);
    return way !== null && turn.traits.habits && this.fullness > DIGESTING_ABOVE ? null : way;
  }
}
