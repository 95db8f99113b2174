import { Herbivore, type Direction, type Traits, type Turn } from '../model/index.js';

/** The plant cover below which a pasture counts as grazed down. */
const GRAZED_DOWN = 0.05;

const seeksPasture = (turn: Turn): boolean => turn.plantCover < GRAZED_DOWN;

/** A fast, large grazer that moves on to fresh pasture. */
export class Horse extends Herbivore {
  static override readonly traits: Traits = {
    name: 'horse',
    emoji: '🐎',
    weightKg: 400,
    maxPerCell: 20,
    speed: 4,
    fullMealKg: 60,
    eatsPercent: { plant: 100 },

    // The figures above are the assignment's, and those below are ours.
    startPerCell: 2,
    burnPercent: 1.8,
    hiddenPerCell: 2,
    adultAge: 15,
    lifespan: 200,
    breedPercent: 3,
    crowdPerCell: 6,
    breedCoverPercent: 12,
    litterSize: 1,
    movePercent: 6,
  };

  /** Where the plants are grazed down it leaves before it goes hungry, for the best cell in sight. */
  override chooseDirection(turn: Turn): Direction | null {
    const way = seeksPasture(turn)
      ? turn.bestDirection((neighbour) => this.appeal(neighbour), turn.plantsKg)
      : null;
    return way ?? super.chooseDirection(turn);
  }

  /** It stops at the pasture that it saw. */
  override chooseDistance(turn: Turn): number {
    return seeksPasture(turn) ? 1 : super.chooseDistance(turn);
  }
}
