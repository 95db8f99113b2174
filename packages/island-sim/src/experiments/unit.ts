import { checkOptions } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import type { SettingValue } from '../config/merge.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { createIsland } from '../island/create.js';
import type { StopReason } from '../island/run.js';
import { total, type SpeciesCounts } from '../island/stats.js';
import { checkSameSpecies, gatherSpecies } from '../species/registry.js';

/** One run of a sweep, as plain data for a worker. */
export interface SweepUnit {
  /** Its place in the whole sweep, from 1. */
  readonly run: number;
  /** The varied settings, by path. */
  readonly settings: Readonly<Record<string, SettingValue>>;
  /** Its seed. */
  readonly seed: string;
  /** All its settings, the varied ones included. */
  readonly config: IslandSettings;
  /** The species for which the worker needs a user's class. */
  readonly custom: readonly string[];
}

/** How one run of a sweep ended. */
export interface SweepRow extends Pick<SweepUnit, 'run' | 'settings' | 'seed'> {
  /** Its last tick. */
  readonly tick: number;
  /** Why it ended. */
  readonly reason: StopReason;
  /** The species with any animal left. */
  readonly speciesAlive: number;
  /** The fewest animals at any tick. */
  readonly minAnimals: number;
  /** All plants at the end. */
  readonly plantsKg: number;
  /** The living at the end. */
  readonly population: SpeciesCounts;
  /** The island's digest at the end. */
  readonly digest: string;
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
  checkOptions(unit, ['run', 'settings', 'seed', 'config', 'custom']);
  checkOptions(options, ['species', 'signal']);
  const { run, settings, seed, config } = unit;
  const { species, signal } = options;
  checkSameSpecies(unit.custom, gatherSpecies(species), 'sweep');
  const island = await createIsland({ config: { ...config, tickMs: 0 }, seed, species });
  let minAnimals = total(island.stats.population);
  island.on('tick', ({ population }) => (minAnimals = Math.min(minAnimals, total(population))));
  const { reason, stats } = await island.run({ signal });
  const { tick, plantsKg, population } = stats;
  const speciesAlive = Object.values(population).filter((count) => count > 0).length;
  const digest = await island.digest();
  return {
    run,
    settings,
    seed,
    tick,
    reason,
    speciesAlive,
    minAnimals,
    plantsKg,
    population,
    digest,
  };
}
