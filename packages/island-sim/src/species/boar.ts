import { Herbivore, type Traits, type Turn } from '../model/index.js';

/** The plant cover above which its litters are larger. */
const PLENTY = 0.6;

/** An omnivore that roots for mice and caterpillars, and has large litters in times of plenty. */
export class Boar extends Herbivore {
  static override readonly traits: Traits = {
    name: 'boar',
    emoji: '🐗',
    weightKg: 400,
    maxPerCell: 50,
    speed: 2,
    fullMealKg: 50,
    eatsPercent: { mouse: 50, caterpillar: 90, plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 2.5,
    burnPercent: 1.8,
    attempts: 2,
    hiddenPerCell: 2,
    adultAge: 12,
    lifespan: 180,
    breedPercent: 1.4,
    crowdPerCell: 6,
    breedCoverPercent: 12,
    litterSize: 2,
    movePercent: 6,
  };

  /** Its prey is small, so it takes all that it can catch and then fills up on plants. */
  override eat(turn: Turn): void {
    if (turn.hungry && !turn.huntUntilFull()) turn.graze();
  }

  /** Has one more piglet where the plants stand high, as wild boar do in a year of many acorns. */
  override reproduce(turn: Turn): number {
    const litter = super.reproduce(turn);
    return litter > 0 && turn.plantCover > PLENTY ? litter + 1 : litter;
  }
}
