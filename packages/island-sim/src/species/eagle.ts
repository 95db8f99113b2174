import { Carnivore, type Direction, type Traits, type Turn } from '../model/index.js';

/** Flies over rivers, and ranges to wherever its prey is thickest. */
export class Eagle extends Carnivore {
  static override readonly traits: Traits = {
    name: 'eagle',
    emoji: '🦅',
    weightKg: 6,
    maxPerCell: 20,
    speed: 3,
    fullMealKg: 1,
    eatsPercent: { fox: 10, rabbit: 90, mouse: 90, duck: 80 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 3,
    burnPercent: 1.4,
    attempts: 1,
    hiddenPerCell: 1,
    adultAge: 15,
    lifespan: 300,
    breedPercent: 2.4,
    crowdPerCell: 7,
    litterSize: 1,
    movePercent: 12,
    crossesRivers: true,
  };

  /** Setting out hungry, it scans every adjacent cell for one with more prey than its own. */
  override chooseDirection(turn: Turn): Direction | null {
    if (!turn.hungry) return super.chooseDirection(turn);
    if (!turn.chance(turn.traits.movePercent)) return null;
    const { prey } = turn;
    const way = turn.bestDirection((neighbour) => this.appeal(neighbour), prey);
    return way ?? (prey === 0 ? turn.randomDirection() : null);
  }

  /** It comes down on prey that it has seen, and flies as far as it can from an empty cell. */
  override chooseDistance(turn: Turn): number {
    if (!turn.hungry) return super.chooseDistance(turn);
    return turn.prey === 0 ? turn.traits.speed : 1;
  }
}
