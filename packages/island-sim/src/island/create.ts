import { checkOptions } from '../arguments.js';
import type { IslandConfig, IslandSettings } from '../config/config.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { growingPlants } from '../engine/world.js';
import { Crew, type IslandPlan } from '../execution/crew.js';
import { createInlineExecutor, type Executor } from '../execution/executor.js';
import { seedText } from '../random.js';
import { customNames, gatherSpecies } from '../species/registry.js';
import { placeFounders } from './founders.js';
import { Island } from './island.js';
import type { Legend } from './stats.js';
import { Timeline } from './timeline.js';

/** Options of `createIsland`. */
export interface IslandOptions extends SpeciesOptions {
  /** Any settings that differ from the defaults. */
  readonly config?: IslandSettings;
  /** Overrides the config's seed. With neither, one is drawn and reported as `Island.seed`. */
  readonly seed?: string | number;
  /** Where the cells' work is done. By default on the calling thread. */
  readonly executor?: Executor;
}

function legendOf(config: IslandConfig): Legend {
  const species = Object.keys(config.species);
  return {
    species,
    plants: growingPlants(config).map(([name]) => name),
    hunts: (hunter, prey) => config.species[species[hunter]].eatsPercent[species[prey]] > 0,
  };
}

/** Checks the settings and brings an island to life at tick 0. */
export async function createIsland(options: IslandOptions = {}): Promise<Island> {
  checkOptions(options, ['config', 'seed', 'species', 'executor']);
  const classes = gatherSpecies(options.species);
  const config = resolveConfig(options.config, { species: classes });
  const seed = seedText(options.seed ?? config.seed);
  const terrain = new Uint8Array(config.width * config.height);
  const founders = placeFounders(config, terrain, seed);
  const plan = { config, seed, terrain, classes, custom: customNames(classes) };
  const origin: IslandPlan['origin'] = (first, end) => ({
    founders: founders.slice(first * classes.length, end * classes.length),
  });
  const crew = await Crew.start(options.executor ?? createInlineExecutor(), { ...plan, origin });
  const legend = legendOf(config);
  return new Island(plan, legend, new Timeline(crew, legend, 0, await crew.count()));
}
