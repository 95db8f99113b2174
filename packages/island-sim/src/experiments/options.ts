import type { IslandSettings } from '../config/config.js';
import type { SettingValue } from '../config/merge.js';
import type { IslandWarning } from '../config/warnings.js';
import type { Scenario } from '../scenario/scenario.js';
import type { SweepResult, SweepRow, SweepUnit, SweepUnitOptions } from './unit.js';

/** Workers of your own that call `runSweepUnit`. */
export interface SweepPool {
  /** How many runs it does at once. */
  readonly size: number;
  /** Hands a run to a worker. It must queue what it cannot start yet. */
  run(unit: SweepUnit): Promise<SweepRow>;
}

/** Options of `sweep`. */
export interface SweepOptions extends SweepUnitOptions {
  /** The settings that all runs share. They, or `vary`, must set `stop.ticks`. */
  readonly config?: IslandSettings;
  /** The values to try, by path: `{ 'species.wolf.litterSize': [1, 2, 3] }`. Every mix is run. */
  readonly vary?: Readonly<Record<string, readonly SettingValue[]>>;
  /** The interventions in every run. */
  readonly scenario?: Scenario;
  /** In place of `scenario`, several to try, by name. Rows have the name as `settings.scenario`. */
  readonly scenarios?: Readonly<Record<string, Scenario>>;
  /** Each mix is run once with each of these. */
  readonly seeds: readonly (string | number)[];
  /** The species, plants and measures whose value at every tick a row keeps: `['wolf', 'herb']`. */
  readonly series?: readonly string[];
  /** Does only every `count`th run, beginning with the run `index`, from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** The rows that this sweep gave before it was cut off. Their runs are skipped. */
  readonly finished?: readonly SweepResult[];
  /** Where the runs are done. By default one after another on the calling thread. */
  readonly pool?: SweepPool;
  /** Called before each row is yielded, with the rows so far and the rows in this shard. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => unknown;
  /** Told of a varied setting that does nothing: before the runs if that can be known, or after. */
  readonly onWarning?: (warning: IslandWarning) => unknown;
}
