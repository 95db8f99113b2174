/** Whole numbers only, so that the sum over partitions does not depend on how the island is cut. */
export interface Tally {
  readonly population: number[];
  readonly births: number[];
  readonly starved: number[];
  readonly aged: number[];
  readonly moves: number[];
  /** At `hunter * species + prey`. */
  readonly attempts: number[];
  /** At `hunter * species + prey`. */
  readonly kills: number[];
  /** By kind. */
  readonly plantGrams: number[];
}

/** A tally of zeros. */
export function emptyTally(species: number, plantKinds: number): Tally {
  const zeros = (length: number): number[] => new Array<number>(length).fill(0);
  return {
    population: zeros(species),
    births: zeros(species),
    starved: zeros(species),
    aged: zeros(species),
    moves: zeros(species),
    attempts: zeros(species * species),
    kills: zeros(species * species),
    plantGrams: zeros(plantKinds),
  };
}

/** Adds `part` into `sum`, and returns that. */
export function addTally(sum: Tally, part: Tally): Tally {
  for (const key of Object.keys(sum) as (keyof Tally)[]) {
    const counts = sum[key];
    part[key].forEach((count, i) => (counts[i] += count));
  }
  return sum;
}
