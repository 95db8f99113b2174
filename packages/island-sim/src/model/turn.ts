import type { Terrain } from './terrain.js';
import type { SpeciesConfig } from './traits.js';

/** A way to go. North is towards row 0. The diagonals exist on an island with eight `neighbours`. */
export type Direction =
  'north' | 'north-east' | 'east' | 'south-east' | 'south' | 'south-west' | 'west' | 'north-west';

/** The four directions that every island has, clockwise from north. */
export const DIRECTIONS: readonly Direction[] = Object.freeze(['north', 'east', 'south', 'west']);

/** How an attempt on prey ended. */
export type HuntOutcome = 'caught' | 'missed' | 'no-prey';

/** An adjacent cell, as it was before any animal acted in this tick. */
export interface Neighbour {
  /** Its ground. */
  readonly terrain: Terrain;
  /** The plants there that the onlooker eats. */
  readonly plantsKg: number;
  /** The animals there that the onlooker eats. */
  readonly prey: number;
  /** The animals there that eat the onlooker. */
  readonly hunters: number;
  /** The animals of the onlooker's own species there. */
  readonly kin: number;
  /** The animals of one species there. */
  count(species: string): number;
}

/** Chance that repeats with the seed. */
export interface Dice {
  /** The next number of the cell's seeded stream, from 0 up to 1. Use it, never `Math.random`. */
  random(): number;
  /** True `percent` times in a hundred. */
  chance(percent: number): boolean;
}

/** What an animal can see and do on its turn. It is reused: do not keep it past the call. */
export interface Turn extends Dice {
  /** The settings of the animal's own species on this island. */
  readonly traits: SpeciesConfig;
  /** Whether its stomach is below `hungryPercent`. */
  readonly hungry: boolean;
  /** Whether it has reached `adultAge`. */
  readonly adult: boolean;
  /** The tick under way, from 1. */
  readonly tick: number;
  /** The cell's column, from 0. */
  readonly x: number;
  /** The cell's row, from 0. */
  readonly y: number;
  /** The cell's ground. */
  readonly terrain: Terrain;
  /** The animals of its own species in the cell, itself included. */
  readonly kin: number;
  /** `kin` as a share of the crowd that stops breeding: `crowdPerCell`, plus a pack's followers. */
  readonly crowding: number;
  /** The animals in the cell that it eats. */
  readonly prey: number;
  /** The animals in the cell that eat it. */
  readonly hunters: number;
  /** The four or eight ways to go on this island, clockwise from north. */
  readonly directions: readonly Direction[];
  /** The plants in the cell that it eats. */
  readonly plantsKg: number;
  /** `plantsKg` as a share, from 0 to 1, of what the cell can hold; 0 on barren ground. */
  readonly plantCover: number;
  /** The animals of one species in the cell now, with the young born so far in this tick. */
  count(species: string): number;
  /** The adjacent cell, or null if the animal cannot enter it: the sea, or a river. */
  look(direction: Direction): Neighbour | null;
  /** One of `directions`, each as likely as the others. */
  randomDirection(): Direction;
  /** The way to the adjacent cell that scores highest, or null if none scores above `toBeat`. */
  bestDirection(score: (neighbour: Neighbour) => number, toBeat: number): Direction | null;
  /**
   * Makes one attempt at the table's rate, and eats the catch. Without a name, prey is picked in
   * proportion to the food to be expected from it. Only while eating.
   */
  hunt(prey?: string): HuntOutcome;
  /** Hunts until a catch or the last of its `attempts`, and says whether it caught anything. */
  catchOne(): boolean;
  /** Hunts until it is full or has used its `attempts`, and says whether a catch filled it. */
  huntUntilFull(): boolean;
  /** Eats plants until the animal is full or they are gone, and returns the kg. Only while eating. */
  graze(): number;
}
