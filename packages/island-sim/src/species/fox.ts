import { Carnivore, type Traits, type Turn } from '../model/index.js';

/** Hunts small prey, and kills more than it needs. */
export class Fox extends Carnivore {
  static override readonly traits: Traits = {
    name: 'fox',
    emoji: '🦊',
    weightKg: 8,
    maxPerCell: 30,
    speed: 2,
    fullMealKg: 2,
    eatsPercent: { rabbit: 70, mouse: 90, duck: 60, caterpillar: 40 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 2.5,
    burnPercent: 1.5,
    attempts: 2,
    hiddenPerCell: 6,
    adultAge: 10,
    lifespan: 250,
    breedPercent: 2.2,
    crowdPerCell: 6.5,
    litterSize: 2,
    movePercent: 4,
  };

  /** Once it has begun to hunt, a full stomach does not stop it. */
  override eat(turn: Turn): void {
    if (!turn.hungry) return;
    for (let left = turn.traits.attempts; left > 0; left--) turn.hunt();
    turn.graze();
  }
}
