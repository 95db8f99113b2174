import { checkOptions } from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { mergeSettings } from '../config/merge.js';
import { resolveConfig, type SpeciesOptions } from '../config/resolve.js';
import { damaged } from '../engine/bytes.js';
import type { Origin } from '../engine/partition.js';
import type { Tally } from '../engine/tally.js';
import { reasonOf } from '../error.js';
import { Coordinator } from '../execution/coordinator.js';
import type { Executor } from '../execution/executor.js';
import { TERRAINS } from '../model/terrain.js';
import { checkScenario } from '../scenario/check.js';
import { zonesAfter } from '../scenario/zones.js';
import { checkSameSpecies, gatherSpecies } from '../species/registry.js';
import { Island } from './island.js';
import { openSnapshot } from './snapshot.js';
import type { Outcome } from './stats.js';

/** Options of `restoreIsland`. `species` must be the classes that the saved island was given. */
export interface RestoreOptions extends SpeciesOptions {
  /** Where the cells' work is done. It need not be what the saved island used. */
  readonly executor?: Executor;
  /** Overrides the two settings that do not change the course of a run. */
  readonly config?: Pick<IslandSettings, 'stop' | 'tickMs'>;
}

/** Runs a check on a part of the header. What it refuses is damage to the snapshot. */
function checkSaved<T>(check: () => T): T {
  try {
    return check();
  } catch (error) {
    throw damaged(reasonOf(error).replace(/[.?]$/, ''));
  }
}

function agree(saved: Tally, outcome: Outcome | undefined, counted: Tally): boolean {
  const bySpecies = outcome ? [outcome.added, outcome.removed, outcome.unplaced] : [];
  const keys = Object.keys(counted) as (keyof Tally)[];
  return (
    bySpecies.every(({ length }) => length === counted.population.length) &&
    keys.every((key) => saved[key].length === counted[key].length) &&
    saved.population.every((count, i) => count === counted.population[i])
  );
}

/** Brings a saved island back. From there on it equals the run that was never broken. */
export async function restoreIsland(
  snapshot: Uint8Array | ArrayBuffer,
  options: RestoreOptions = {},
): Promise<Island> {
  checkOptions(options, ['species', 'executor', 'config']);
  checkOptions(options.config ?? {}, ['stop', 'tickMs']);
  const classes = gatherSpecies(options.species);
  const { version, seed, tick, custom, outcome, terrain, takeCells, ...saved } =
    openSnapshot(snapshot);
  checkSameSpecies(custom, classes, 'snapshot');
  const savedSettings: object = { version, ...saved.config };
  const settings = mergeSettings(
    checkSaved(() => resolveConfig(savedSettings, { species: classes })),
    options.config,
  );
  const config = resolveConfig(settings, { species: classes });
  if (
    terrain.length !== config.width * config.height ||
    terrain.some((code) => code >= TERRAINS.length)
  ) {
    throw damaged('its terrain does not fit its settings');
  }
  const scenario = checkSaved(() => checkScenario(saved.scenario ?? [], { config, classes }));
  const past = scenario.filter((entry) => entry.tick <= tick);
  const zones = past.some(({ set }) => set) ? zonesAfter(past, config) : undefined;
  const plan = { config, seed, terrain, zones, classes, custom };
  const origin = (first: number, end: number): Origin => ({ saved: takeCells(end - first) });
  const [coordinator, counted, measures] = await Coordinator.start(plan, origin, options.executor);
  // A class may have gained or lost its `causeOfDeath` since.
  const tally = {
    ...saved.tally,
    other: counted.other.map((_, i) => saved.tally.other.at(i) ?? 0),
  };
  if (agree(tally, outcome, counted)) {
    return new Island(plan, coordinator, { tick, tally, outcome, measures }, scenario);
  }
  await coordinator.close();
  throw damaged('its statistics do not fit its cells');
}
