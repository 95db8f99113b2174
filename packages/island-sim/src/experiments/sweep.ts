import { unlessAborted } from '../abort.js';
import {
  badArgument,
  checkFunction,
  checkMethod,
  checkOptions,
  checkSignal,
  checkWhole,
  isRecord,
} from '../arguments.js';
import type { IslandSettings } from '../config/config.js';
import { mergeSettings, settingAt, type SettingValue } from '../config/merge.js';
import { badSetting, resolveConfig } from '../config/resolve.js';
import { IslandError, quote, reasonOf } from '../error.js';
import { LIMITS } from '../limits.js';
import { seedText } from '../random.js';
import { customNames, gatherSpecies } from '../species/registry.js';
import { runSweepUnit, type SweepRow, type SweepUnit, type SweepUnitOptions } from './unit.js';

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
  /** Each mix is run once with each of these. */
  readonly seeds: readonly (string | number)[];
  /** Does only every `count`th run, beginning with the run `index`, from 1. */
  readonly shard?: { readonly index: number; readonly count: number };
  /** Where the runs are done. By default one after another on the calling thread. */
  readonly pool?: SweepPool;
  /** Called before each row is yielded, with the rows so far and the rows in this shard. */
  readonly onProgress?: (progress: { readonly done: number; readonly total: number }) => unknown;
}

type Mix = Pick<SweepUnit, 'settings' | 'config'>;

/** Runs handed out ahead for each worker, so that one slow run does not idle the others. */
const QUEUED_PER_WORKER = 4;

function checkList(name: string, values: unknown): void {
  const simple = (value: unknown): boolean =>
    value === null || ['string', 'number', 'boolean'].includes(typeof value);
  if (Array.isArray(values) && values.length > 0 && values.every(simple)) return;
  throw badArgument(name, 'a list of one or more numbers, texts or booleans', values);
}

/** Every mix of the varied values, the last setting changing fastest, each one checked. */
function mixes({ config, vary = {}, seeds, species }: SweepOptions): Mix[] {
  if (!isRecord(vary)) throw badArgument('vary', 'an object of lists', vary);
  let all: Mix['settings'][] = [{}];
  for (const [path, values] of Object.entries(vary)) {
    checkList(`vary[${quote(path)}]`, values);
    if (path === 'seed') throw badSetting(path, 'cannot be varied like a setting; list the seeds.');
    if (all.length * values.length > LIMITS.sweepMixes) {
      throw new IslandError(
        'too-large',
        `A sweep has at most ${LIMITS.sweepMixes} mixes of settings.`,
      );
    }
    all = all.flatMap((settings) => values.map((value) => ({ ...settings, [path]: value })));
  }
  if (all.length * seeds.length > LIMITS.sweepRuns) {
    throw new IslandError('too-large', `A sweep has at most ${LIMITS.sweepRuns} runs.`);
  }
  return all.map((settings) => {
    const layers = Object.entries(settings).map(([path, value]) => settingAt(path, value));
    const mixed = mergeSettings(config, ...layers);
    if (resolveConfig(mixed, { species }).stop.ticks === null) {
      throw badSetting('stop.ticks', 'must be set in a sweep, or a run might never end.');
    }
    return { settings, config: mixed };
  });
}

function plan(options: SweepOptions): SweepUnit[] {
  const { shard = { index: 1, count: 1 } } = options;
  checkOptions(shard, ['index', 'count']);
  const count = checkWhole('shard.count', shard.count, 1, Infinity);
  const index = checkWhole('shard.index', shard.index, 1, count);
  checkList('seeds', options.seeds);
  const seeds = options.seeds.map((seed) => seedText(seed));
  const custom = customNames(gatherSpecies(options.species));
  const all = mixes(options);
  const units: SweepUnit[] = [];
  for (let i = index - 1; i < all.length * seeds.length; i += count) {
    const mix = all[Math.floor(i / seeds.length)];
    units.push({ run: i + 1, ...mix, seed: seeds[i % seeds.length], custom });
  }
  return units;
}

function inRun(error: unknown, { run, seed }: SweepUnit): Error {
  const { code = 'worker-failed', place = {} } = error instanceof IslandError ? error : {};
  const message = `Run ${run}, seed ${quote(seed)}: ${reasonOf(error)}`;
  return new IslandError(code, message, place, { cause: error });
}

/** Does one run. Whatever a pool throws or returns, this gives that run's row or names the run. */
async function rowOf(unit: SweepUnit, { pool, species, signal }: SweepOptions): Promise<SweepRow> {
  try {
    const row: unknown = await (pool ? pool.run(unit) : runSweepUnit(unit, { species, signal }));
    if (isRecord(row) && row.run === unit.run) return row as unknown as SweepRow;
    throw new Error(`The pool gave ${quote(row)} in place of this run's row from runSweepUnit.`);
  } catch (error) {
    throw inRun(error, unit);
  }
}

async function* inOrder(
  units: readonly SweepUnit[],
  options: SweepOptions,
): AsyncGenerator<SweepRow, void, void> {
  const { pool, signal, onProgress } = options;
  const ahead = pool ? pool.size * QUEUED_PER_WORKER : 1;
  const started: Promise<SweepRow>[] = [];
  for (let done = 0; done < units.length && !signal?.aborted; done++) {
    for (const unit of units.slice(done + started.length, done + ahead)) {
      const row = rowOf(unit, options);
      // A failure is reported when its turn comes.
      row.catch(() => undefined);
      started.push(row);
    }
    const row = await unlessAborted(started.shift(), signal);
    if (!row) return;
    try {
      await unlessAborted(onProgress?.({ done: done + 1, total: units.length }), signal);
    } catch (error) {
      // The run is finished, whatever became of the callback.
      yield row;
      throw error;
    }
    yield row;
  }
}

/**
 * Runs settings times seeds, and yields a row for each run in a fixed order, whatever the pool.
 * Every mix is checked before the first run starts. An abort ends it after the rows so far.
 */
export function sweep(options: SweepOptions): AsyncGenerator<SweepRow, void, void> {
  checkOptions(options, [
    'config',
    'vary',
    'seeds',
    'species',
    'shard',
    'pool',
    'signal',
    'onProgress',
  ]);
  checkSignal(options.signal);
  if (options.onProgress !== undefined) checkFunction('onProgress', options.onProgress);
  if (options.pool !== undefined) {
    checkMethod('pool', options.pool, 'run');
    checkWhole('pool.size', options.pool.size, 1, Infinity);
  }
  return inOrder(plan(options), options);
}
