import { checkOptions } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import type { SettingValue } from '../config/merge.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { createIsland } from '../island/create.js';
import type { StopReason } from '../island/run-result.js';
import type { SpeciesCounts } from '../island/stats.js';
import type { Scenario } from '../scenario/scenario.js';
import { checkSameSpecies, gatherSpecies } from '../species/registry.js';
import { RunRecorder, type RunFigures } from './figures.js';

/** The version of the rows that a sweep gives. Those of version 1 have no `version`. */
export const ROW_VERSION = 2;

/** One run of a sweep, as plain data for a worker. */
export interface SweepUnit {
  /** Its place in the whole sweep, from 1. */
  readonly run: number;
  /** The varied settings, by path, and the name of a varied scenario under `scenario`. */
  readonly settings: Readonly<Record<string, SettingValue>>;
  /** Its seed. */
  readonly seed: string;
  /** All its settings, the varied ones included. */
  readonly config: IslandSettings;
  /** Its interventions, if it has any. */
  readonly scenario?: Scenario;
  /** The names whose value at every tick its row keeps. */
  readonly series?: readonly string[];
  /** The species for which the worker needs a user's class. */
  readonly custom: readonly string[];
}

/** How one run of a sweep went. */
export interface SweepRow extends Pick<SweepUnit, 'run' | 'settings' | 'seed'>, RunFigures {
  /** Its last tick. */
  readonly tick: number;
  /** Why it ended. */
  readonly reason: StopReason;
  /** The species with any animal left. */
  readonly speciesAlive: number;
  /** All plants at the end. */
  readonly plantsKg: number;
  /** The living at the end. */
  readonly population: SpeciesCounts;
  /** The island's digest at the end. */
  readonly digest: string;
}

/** A run's row, with what it says about its sweep. A stored row of version 1 has only `setup`. */
export interface SweepResult extends SweepRow {
  /** The version of this format. */
  readonly version?: typeof ROW_VERSION;
  /** A hash that the shards of one sweep share, and the number of its runs. */
  readonly sweep?: { readonly id: string; readonly runs: number };
  /** What all runs share, by path: the settings that are no defaults, and hashes of the scenario and classes. */
  readonly shared?: Readonly<Record<string, SettingValue>>;
  /** A hash of all its settings and interventions but the seed. */
  readonly setup: string;
}

/** Options of `runSweepUnit`. */
export interface SweepUnitOptions extends SpeciesOptions {
  /** Ends the run early, with the reason `aborted`. */
  readonly signal?: AbortSignal;
}

/** Does one run of a sweep, flat out on the calling thread. A pool's worker calls this. */
export async function runSweepUnit(
  unit: SweepUnit,
  options: SweepUnitOptions = {},
): Promise<SweepRow> {
  checkOptions(unit, ['run', 'settings', 'seed', 'config', 'scenario', 'series', 'custom']);
  checkOptions(options, ['species', 'signal']);
  const { run, settings, seed, config, scenario, series = [], custom } = unit;
  const { species, signal } = options;
  checkSameSpecies(custom, gatherSpecies(species), 'sweep');
  const island = await createIsland({ config: { ...config, tickMs: 0 }, seed, species, scenario });
  const recorder = new RunRecorder(island.stats, series);
  island.on('tick', (stats) => {
    recorder.add(stats);
  });
  const { reason, stats } = await island.run({ signal });
  const { tick, plantsKg, population } = stats;
  const lastTick = reason === 'all-dead' ? (island.config.stop.ticks ?? tick) : tick;
  const { minAnimals, ...figures } = recorder.figures(lastTick);
  return {
    run,
    settings,
    seed,
    tick,
    reason,
    speciesAlive: Object.values(population).filter((count) => count > 0).length,
    minAnimals,
    plantsKg,
    population,
    digest: await island.digest(),
    ...figures,
  };
}
