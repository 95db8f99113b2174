import { checkOptions, isRecord } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import type { Origin } from '../engine/partition.js';
import { IslandError } from '../error.js';
import { Coordinator } from '../execution/coordinator.js';
import type { Executor } from '../execution/executor.js';
import { drawSeed, seedText } from '../random.js';
import { checkScenario } from '../scenario/check.js';
import type { Scenario } from '../scenario/scenario.js';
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
  /** Interventions by tick. Those of tick 0 have acted when the island is handed over. */
  readonly scenario?: Scenario;
}

/** `createIsland({ width: 40 })` is a common mistake, which a "did you mean" would not explain. */
function refuseLooseSettings(options: unknown): void {
  const loose = ['width', 'height', 'preset'].find((key) => isRecord(options) && key in options);
  if (loose === undefined) return;
  throw new IslandError('invalid-argument', `"${loose}" is a setting: put it inside "config".`);
}

/** Checks the settings and brings an island to life at tick 0. */
export async function createIsland(options: IslandOptions = {}): Promise<Island> {
  refuseLooseSettings(options);
  checkOptions(options, ['config', 'seed', 'species', 'executor', 'scenario']);
  const classes = gatherSpecies(options.species);
  const config = resolveConfig(options.config, { species: classes });
  const scenario = checkScenario(options.scenario ?? [], { config, classes });
  const seed = seedText(options.seed ?? config.seed ?? drawSeed());
  const terrain = layTerrain(config, seed);
  const founders = placeFounders(config, terrain, seed);
  const speciesCount = Object.keys(config.species).length;
  const plan = { config, seed, terrain, classes, custom: customNames(classes) };
  const origin = (first: number, end: number): Origin => ({
    founders: founders.slice(first * speciesCount, end * speciesCount),
  });
  const [coordinator, tally, measures] = await Coordinator.start(plan, origin, options.executor);
  const island = new Island(plan, coordinator, { tick: 0, tally, measures });
  if (scenario.length > 0) await island.setScenario(scenario);
  return island;
}
