// A sweep's options, checked and turned into a list of runs.
import { badArgument, checkOptions, checkWhole, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { mergeSettings, settingAt, type SettingValue } from '../config/merge.js';
import { badSetting, resolveConfig } from '../config/resolve.js';
import { IslandError, printable, quote, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { LIMITS } from '../limits.js';
import { seedText } from '../random.js';
import { checkScenario } from '../scenario/check.js';
import type { Scenario } from '../scenario/scenario.js';
import { customNames, gatherSpecies } from '../species/registry.js';
import { differences, hashOf, setupOf, sharedOf, type Shared } from './identity.js';
import type { SweepOptions } from './options.js';
import { ROW_VERSION, type SweepResult, type SweepRow, type SweepUnit } from './unit.js';

/** One combination of the varied values, which is run once for each seed. */
export interface Mix extends Pick<SweepUnit, 'settings' | 'config'> {
  readonly scenario: Scenario;
  readonly setup: string;
}

/** The runs of a sweep. */
export interface Plan {
  /** Those that are still to do, in order. */
  readonly units: readonly SweepUnit[];
  /** How many of this shard's were finished before. */
  readonly skipped: number;
  /** Adds to a run's row what it says about the sweep. */
  readonly complete: (row: SweepRow) => SweepResult;
}

/** Sees each mix with its complete config, which is too large to keep for all of them. */
export type MixVisitor = (mix: Mix, config: IslandConfig) => void;

function checkList(name: string, values: unknown): void {
  const simple = (value: unknown): boolean =>
    value === null || ['string', 'number', 'boolean'].includes(typeof value);
  if (Array.isArray(values) && values.length > 0 && values.every(simple)) return;
  throw badArgument(name, 'a list of one or more numbers, texts or booleans', values);
}

/** The values of each thing that is varied, with the scenarios' names first. */
function axesOf({
  vary = {},
  scenario,
  scenarios,
}: SweepOptions): [string, readonly SettingValue[]][] {
  if (!isRecord(vary)) throw badArgument('vary', 'an object of lists', vary);
  const axes = Object.entries(vary);
  for (const [path, values] of axes) {
    checkList(`vary[${quote(path)}]`, values);
    if (path === 'seed') throw badSetting(path, 'varied-seed');
    if (path === 'scenario') {
      throw new IslandError('invalid-config', 'scenario is varied with the option "scenarios".');
    }
  }
  if (scenarios === undefined) return axes;
  if (scenario !== undefined) {
    throw new IslandError('invalid-argument', 'Give "scenario" or "scenarios", not both.');
  }
  if (!isRecord(scenarios) || Object.keys(scenarios).length === 0) {
    throw badArgument('scenarios', 'an object of one or more scenarios, by name', scenarios);
  }
  return [['scenario', Object.keys(scenarios)], ...axes];
}

/** Every combination of the varied values, with the last setting changing fastest. */
function combinations(design: SweepOptions): Mix['settings'][] {
  let all: Mix['settings'][] = [{}];
  for (const [path, values] of axesOf(design)) {
    if (all.length * values.length > LIMITS.sweepMixes) {
      const message = messageOf('too-many-mixes', { limit: LIMITS.sweepMixes });
      throw new IslandError('too-large', message);
    }
    all = all.flatMap((settings) => values.map((value) => ({ ...settings, [path]: value })));
  }
  if (all.length * design.seeds.length > LIMITS.sweepRuns) {
    throw new IslandError('too-large', messageOf('too-many-runs', { limit: LIMITS.sweepRuns }));
  }
  return all;
}

function scenarioOf(
  design: SweepOptions,
  settings: Mix['settings'],
  config: IslandConfig,
): Scenario {
  const scenario = design.scenarios?.[String(settings.scenario)] ?? design.scenario ?? [];
  const classes = gatherSpecies(design.species);
  try {
    return checkScenario(scenario, { config, classes, tick: 0, past: [] });
  } catch (error) {
    const varied = Object.entries(settings).map(([path, value]) => `${path} ${quote(value)}`);
    if (!(error instanceof IslandError) || varied.length === 0) throw error;
    throw within(error, messageOf('at-mix', { settings: varied.join(', ') }));
  }
}

function checkedMixes(design: SweepOptions, visit: MixVisitor): Mix[] {
  return combinations(design).map((settings) => {
    const layers = Object.entries(settings)
      .filter(([path]) => path !== 'scenario')
      .map(([path, value]) => settingAt(path, value));
    const config = mergeSettings(design.config, ...layers);
    const complete = resolveConfig(config, { species: design.species });
    if (complete.stop.ticks === null) {
      throw badSetting('stop.ticks', 'endless-sweep');
    }
    if ((design.series?.length ?? 0) * complete.stop.ticks > LIMITS.seriesValues) {
      throw new IslandError(
        'too-large',
        messageOf('series-too-long', { limit: LIMITS.seriesValues }),
      );
    }
    const scenario = scenarioOf(design, settings, complete);
    const mix = { settings, config, scenario, setup: setupOf(complete, scenario) };
    visit(mix, complete);
    return mix;
  });
}

/** What is left of a seed after it has been written to CSV and read back. */
function asInCsv(seed: string): string {
  return printable(seed).trim();
}

/** The numbers of the finished runs. A row of another sweep is refused: it would mix two studies. */
function finishedRuns(
  rows: readonly SweepResult[],
  mixes: readonly Mix[],
  seeds: readonly string[],
  shared: Shared,
): Set<number> {
  const given: unknown = rows;
  if (!Array.isArray(given) || !given.every(isRecord)) {
    throw badArgument('finished', "a list of a sweep's rows", rows);
  }
  const runs = new Set<number>();
  for (const { run, seed, setup, reason, version = 1, ...row } of rows) {
    const index = checkWhole("A finished row's run", run, 1, Infinity) - 1;
    const mix = mixes.at(Math.floor(index / seeds.length));
    const total = mixes.length * seeds.length;
    const stored = { ...row.shared, seed: asInCsv(seed) };
    const expected = { ...shared, seed: asInCsv(seeds[index % seeds.length]) };
    if (version !== ROW_VERSION)
      throw new IslandError('invalid-argument', messageOf('old-rows', {}));
    const found = mix
      ? differences(stored, expected)
      : [`runs (${row.sweep?.runs ?? run}, ${total})`];
    if (found.length === 0 && setup !== mix?.setup) found.push('its varied values or scenario');
    if (found.length > 0) {
      throw new IslandError(
        'invalid-argument',
        messageOf('foreign-run', { run, differences: found }),
      );
    }
    if (reason !== 'aborted') runs.add(index + 1);
  }
  return runs;
}

/** Checks every mix, and lists the runs of this shard that are not finished. */
export function planSweep(design: SweepOptions, visit: MixVisitor): Plan {
  const { shard = { index: 1, count: 1 }, finished: earlier = [], series } = design;
  if (series !== undefined) checkList('series', series);
  checkOptions(shard, ['index', 'count']);
  const step = checkWhole('shard.count', shard.count, 1, Infinity);
  const first = checkWhole('shard.index', shard.index, 1, step);
  checkList('seeds', design.seeds);
  const seeds = design.seeds.map((seed) => seedText(seed));
  const custom = customNames(gatherSpecies(design.species));
  const mixes = checkedMixes(design, visit);
  const shared = sharedOf(design, mixes[0].scenario);
  const finished = finishedRuns(earlier, mixes, seeds, shared);
  const runs = mixes.length * seeds.length;
  const mixOf = (run: number): Mix => mixes[Math.floor((run - 1) / seeds.length)];
  const units: SweepUnit[] = [];
  let skipped = 0;
  for (let run = first; run <= runs; run += step) {
    const { settings, config, scenario } = mixOf(run);
    const unit = { run, settings, config, seed: seeds[(run - 1) % seeds.length], series, custom };
    if (finished.has(run)) skipped++;
    else units.push(scenario.length > 0 ? { ...unit, scenario } : unit);
  }
  // A sweep that is resumed with more seeds or values is still the same one.
  const id = earlier.at(0)?.sweep?.id ?? hashOf([mixes.map(({ setup }) => setup), seeds]);
  const about = { version: ROW_VERSION, sweep: { id, runs }, shared } as const;
  const complete: Plan['complete'] = (row) => ({ ...row, ...about, setup: mixOf(row.run).setup });
  return { units, skipped, complete };
}
