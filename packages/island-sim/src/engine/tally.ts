import type { World } from './world.js';

/** Whole numbers only, so that the sum over partitions does not depend on how the island is cut. */
export interface Tally {
  readonly population: number[];
  readonly births: number[];
  readonly starved: number[];
  readonly aged: number[];
  /** Empty unless a species overrides `causeOfDeath`. */
  readonly other: number[];
  readonly moves: number[];
  /** At `hunter * species + prey`. */
  readonly attempts: number[];
  /** At `hunter * species + prey`. */
  readonly kills: number[];
  /** By kind. */
  readonly plantGrams: number[];
}

export const zeros = (length: number): number[] => new Array<number>(length).fill(0);

/** A tally of zeros. */
export function emptyTally(world: World): Tally {
  const species = world.species.length;
  return {
    population: zeros(species),
    births: zeros(species),
    starved: zeros(species),
    aged: zeros(species),
    other: zeros(world.species.some(({ hasOwnDeath }) => hasOwnDeath) ? species : 0),
    moves: zeros(species),
    attempts: zeros(species * species),
    kills: zeros(species * species),
    plantGrams: zeros(world.plants.length),
  };
}

/** Adds `part` into `sum`, and returns that. */
export function addTally<Sum extends Record<keyof Sum, number[]>>(sum: Sum, part: Sum): Sum {
  for (const key of Object.keys(part) as (keyof Sum)[]) {
    const counts = sum[key];
    part[key].forEach((count, i) => (counts[i] += count));
  }
  return sum;
}
