import type { Random } from './random.js';

/** The work done in a turn, and the turn's random numbers. */
export interface Budget {
  work: number;
  readonly spent: boolean;
  readonly random: Random;
}
