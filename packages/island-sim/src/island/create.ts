import { checkOptions } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { Crew } from '../execution/crew.js';
import { createInlineExecutor, type Executor } from '../execution/executor.js';
import { seedText } from '../random.js';
import { customNames, gatherSpecies } from '../species/registry.js';
import { layTerrain } from '../terrain/generate.js';
import { placeFounders } from './founders.js';
import { Island } from './island.js';

/** Options of `createIsland`. */
export interface IslandOptions extends SpeciesOptions {
  /** Any settings that differ from the defaults. */
  readonly config?: IslandSettings;
  /** Overrides the config's seed. With neither, one is drawn and reported as `Island.seed`. */
  readonly seed?: string | number;
  /** Where the cells' work is done. By default on the calling thread. */
  readonly executor?: Executor;
}

/** Checks the settings and brings an island to life at tick 0. */
export async function createIsland(options: IslandOptions = {}): Promise<Island> {
  checkOptions(options, ['config', 'seed', 'species', 'executor']);
  const classes = gatherSpecies(options.species);
  const config = resolveConfig(options.config, { species: classes });
  const seed = seedText(options.seed ?? config.seed);
  const terrain = layTerrain(config, seed);
  const founders = placeFounders(config, terrain, seed);
  const plan = { config, seed, terrain, classes, custom: customNames(classes) };
  const [crew, tally] = await Crew.start(
    options.executor ?? createInlineExecutor(),
    plan,
    (first, end) => ({
      founders: founders.slice(first * classes.length, end * classes.length),
    }),
  );
  return new Island(plan, crew, 0, tally);
}
