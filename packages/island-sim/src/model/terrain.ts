/** The ground of a cell. */
export type Terrain = 'grass' | 'forest' | 'rock' | 'river';

/** The terrains in the order of their codes in `Island.terrain`. */
export const TERRAINS: readonly Terrain[] = Object.freeze(['grass', 'forest', 'rock', 'river']);

export const GRASS = 0;
export const FOREST = 1;
export const ROCK = 2;
export const RIVER = 3;
