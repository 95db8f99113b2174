import { freeze } from '../freeze.js';
import { Herbivore } from '../model/herbivore.js';
import type { Traits } from '../model/traits.js';
import type { Direction, Turn } from '../model/turn.js';

/** Never moves, and eats too little to weigh; yet without plants it starves. */
export class Caterpillar extends Herbivore {
  static override readonly traits: Traits = freeze({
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
    startGroup: 35,
  });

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
