import type { PlantConfig } from '../model/plant.js';
import type { SpeciesConfig } from '../model/traits.js';
import type { TerrainConfig } from '../terrain/generate.js';

/** The name of a built-in set of settings. */
export type PresetName =
  'classic' | 'wild' | 'pocket' | 'boom-and-bust' | 'no-carnivores' | 'steady' | 'empty';

/** When a run ends by itself. */
export interface StopConfig {
  /** The tick to stop at, or null for none. */
  readonly ticks: number | null;
  /** `all-dead`, `any-gone` (a species died out), a species' name (that one did), or `never`. */
  readonly when: string;
}

/** Every setting of an island, checked and complete. */
export interface IslandConfig {
  /** The version of these settings. Those of version 1 are laid over the preset `steady`. */
  readonly version: 1 | 2 | 3;
  /** Cells from west to east. */
  readonly width: number;
  /** Cells from north to south. */
  readonly height: number;
  /** The seed, unless the `seed` option gives one. With neither, one is drawn. */
  readonly seed: string | number | null;
  /** The length of a tick on the clock. At 0 the run goes flat out. */
  readonly tickMs: number;
  /** When a run ends by itself. */
  readonly stop: StopConfig;
  /** Whether species with a `packSize` above 1 hunt and move in packs. */
  readonly packs: boolean;
  /** Whether opposite edges are joined, in place of the sea. */
  readonly wrap: boolean;
  /** The cells that are adjacent to one: with 8, animals also look and go diagonally. */
  readonly neighbours: 4 | 8;
  /** The ground. */
  readonly terrain: TerrainConfig;
  /** The kinds of plant, by name. */
  readonly plants: Readonly<Record<string, PlantConfig>>;
  /** The species, by name. */
  readonly species: Readonly<Record<string, SpeciesConfig>>;
}

/** `T` with every key optional, at every depth. */
export type Partly<T> = T extends object ? { readonly [Key in keyof T]?: Partly<T[Key]> } : T;

/** Settings as a user writes them: any part of a config, not yet checked. */
export interface IslandSettings extends Partly<IslandConfig> {
  /** The preset that the other settings are laid over. */
  readonly preset?: PresetName;
}
