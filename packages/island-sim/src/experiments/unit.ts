import { checkOptions } from '../arguments.js';
import type { IslandConfig, IslandSettings } from '../config/config.js';
import type { SettingValue } from '../config/merge.js';
import type { SpeciesOptions } from '../config/resolve.js';
import { hashBytes } from '../engine/bytes.js';
import { createIsland } from '../island/create.js';
import type { StopReason } from '../island/run.js';
import type { SpeciesCounts } from '../island/stats.js';
import type { Scenario } from '../scenario/scenario.js';
import { checkSameSpecies, gatherSpecies } from '../species/registry.js';
import { RunFigures, type SpeciesFigures } from './figures.js';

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

/** How one run of a sweep went, and how it ended. */
export interface SweepResult extends SweepRow {
  /** Each species over the whole run. */
  readonly species: Readonly<Record<string, SpeciesFigures>>;
  /** A hash of all its settings and interventions but the seed. It tells rows of other sweeps apart. */
  readonly setup: string;
}

/** Options of `runSweepUnit`. */
export interface SweepUnitOptions extends SpeciesOptions {
  /** Ends the run early, with the reason `aborted`. */
  readonly signal?: AbortSignal;
}

/** A row's `setup`. It begins with a letter, so that no spreadsheet takes it for a number. */
export function setupOf(
  config: IslandConfig,
  scenario: Scenario,
  custom: readonly string[],
): string {
  const effects = scenario.map((entry) => ({ ...entry, label: undefined }));
  const text = JSON.stringify([{ ...config, seed: null, tickMs: 0 }, effects, custom]);
  const words = hashBytes(new TextEncoder().encode(text));
  return `s${words.map((word) => word.toString(16).padStart(8, '0')).join('')}`;
}

/** Does one run of a sweep, flat out on the calling thread. A pool's worker calls this. */
export async function runSweepUnit(
  unit: SweepUnit,
  options: SweepUnitOptions = {},
): Promise<SweepResult> {
  checkOptions(unit, ['run', 'settings', 'seed', 'config', 'scenario', 'custom']);
  checkOptions(options, ['species', 'signal']);
  const { run, settings, seed, config, scenario, custom } = unit;
  const { species, signal } = options;
  checkSameSpecies(custom, gatherSpecies(species), 'sweep');
  const island = await createIsland({ config: { ...config, tickMs: 0 }, seed, species, scenario });
  const figures = new RunFigures(island.stats);
  island.on('tick', (stats) => {
    figures.add(stats);
  });
  const { reason, stats } = await island.run({ signal });
  const { tick, plantsKg, population } = stats;
  return {
    run,
    settings,
    seed,
    tick,
    reason,
    speciesAlive: Object.values(population).filter((count) => count > 0).length,
    minAnimals: figures.minAnimals,
    plantsKg,
    population,
    digest: await island.digest(),
    species: figures.bySpecies(),
    setup: setupOf(island.config, island.scenario, custom),
  };
}
