import type { IslandConfig } from '../config/config.js';
import type { LifeForm } from '../species/registry.js';
import { World } from './world.js';

/** The settings in force in each cell. A zone is all the cells that have the same ones. */
export interface Zones {
  readonly configs: readonly IslandConfig[];
  /** For each cell of the island, an index into `configs`. */
  readonly ofCell: Uint8Array;
}

/** The world of each cell, by its index on the island. */
export function worldsOf(
  zones: Zones,
  classes: readonly LifeForm[],
  terrain: Uint8Array,
): (cell: number) => World {
  const worlds = zones.configs.map((config) => new World(config, classes, terrain));
  return (cell) => worlds[zones.ofCell[cell]];
}
