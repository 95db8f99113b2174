// A sweep's options, checked and turned into a list of runs.
import { badArgument, checkList, checkOptions, checkWhole, isRecord } from '../arguments.js';
import type { IslandConfig } from '../config/config.js';
import { mergeSettings, settingAt, type SettingValue } from '../config/merge.js';
import { badSetting, resolveConfig } from '../config/resolve.js';
import { IslandError, locating, printable, quote, refusal, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { checkLimit, LIMITS } from '../limits.js';
import { seedText } from '../random.js';
import { checkScenario } from '../scenario/check.js';
import type { Scenario } from '../scenario/scenario.js';
import { customNames, gatherSpecies } from '../species/registry.js';
import {
  differences,
  hashOf,
  setupOf,
  sharedOf,
  version1SetupOf,
  type Shared,
} from './identity.js';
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
  /** A finished run of an earlier release. Others can join it if it still ends as it did. */
  readonly witness?: { readonly unit: SweepUnit; readonly row: SweepResult };
  /** Adds to a run's row what it says about the sweep. */
  readonly complete: (row: SweepRow) => SweepResult;
}

/** Sees each mix with its complete config, which is too large to keep for all of them. */
export type MixVisitor = (mix: Mix, config: IslandConfig) => void;

/** A row of version 1 has only a hash to go by. */
const OLD_DIFFERENCES = 'its settings, ticks or scenario, or in defaults that have changed since';

function checkValues(name: string, values: unknown): void {
  const simple = (value: unknown): boolean =>
    value === null || ['string', 'number', 'boolean'].includes(typeof value);
  if (Array.isArray(values) && values.length > 0 && values.every(simple)) return;
  throw badArgument(name, 'a list of one or more numbers, texts or booleans', values);
}

/** The values of each thing that is varied, with the scenarios' names first. */
function axesOf(design: SweepOptions): [string, readonly SettingValue[]][] {
  const { vary = {}, scenario, scenarios } = design;
  if (!isRecord(vary)) throw badArgument('vary', 'an object of lists', vary);
  const axes = Object.entries(vary);
  for (const [path, values] of axes) {
    checkValues(`vary[${quote(path)}]`, values);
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
    checkLimit('too-many-mixes', all.length * values.length, LIMITS.sweepMixes);
    all = all.flatMap((settings) => values.map((value) => ({ ...settings, [path]: value })));
  }
  checkLimit('too-many-runs', all.length * design.seeds.length, LIMITS.sweepRuns);
  return all;
}

function scenarioOf(
  design: SweepOptions,
  settings: Mix['settings'],
  config: IslandConfig,
): Scenario {
  const scenario = design.scenarios?.[String(settings.scenario)] ?? design.scenario ?? [];
  const classes = gatherSpecies(design.species);
  const varied = Object.entries(settings).map(([path, value]) => `${path} ${quote(value)}`);
  const mix = messageOf('at-mix', { settings: varied.join(', ') });
  return locating(
    () => checkScenario(scenario, { config, classes }),
    (error) => (varied.length > 0 ? within(error, mix) : error),
  );
}

function checkedMixes(design: SweepOptions, hash: typeof setupOf, visit: MixVisitor): Mix[] {
  return combinations(design).map((settings) => {
    const layers = Object.entries(settings)
      .filter(([path]) => path !== 'scenario')
      .map(([path, value]) => settingAt(path, value));
    const config = mergeSettings(design.config, ...layers);
    const complete = resolveConfig(config, { species: design.species });
    const { ticks } = complete.stop;
    if (ticks === null) throw badSetting('stop.ticks', 'endless-sweep');
    checkLimit('series-too-long', (design.series?.length ?? 0) * ticks, LIMITS.seriesValues);
    const scenario = scenarioOf(design, settings, complete);
    const mix = { settings, config, scenario, setup: hash(complete, scenario) };
    visit(mix, complete);
    return mix;
  });
}

/** What is left of a seed after it has been written to CSV and read back. */
function asInCsv(seed: string): string {
  return printable(seed).trim();
}

/** What shows that a finished row is of another sweep, with which this one must not be mixed. */
function differencesFrom(row: SweepResult, expected: Shared, setup: string): string[] {
  const found = differences({ ...row.shared, seed: asInCsv(row.seed) }, expected);
  if (found.length > 0 || row.setup === setup) return found;
  return [row.shared ? 'its varied values or scenario' : OLD_DIFFERENCES];
}

/** Checks every mix, and lists the runs of this shard that are not finished. */
export function planSweep(design: SweepOptions, visit: MixVisitor): Plan {
  const { shard = { index: 1, count: 1 }, finished = [], series } = design;
  if (series !== undefined) checkValues('series', series);
  checkList('finished', finished, "a sweep's rows", isRecord);
  checkOptions(shard, ['index', 'count']);
  const step = checkWhole('shard.count', shard.count, 1, Infinity);
  const first = checkWhole('shard.index', shard.index, 1, step);
  checkValues('seeds', design.seeds);
  const seeds = design.seeds.map((seed) => seedText(seed));
  const custom = customNames(gatherSpecies(design.species));
  // A sweep goes on in the version of its rows, so that their file keeps its columns.
  const isOld = finished.length > 0 && finished[0].version === undefined;
  const hash: typeof setupOf = isOld ? (...mix) => version1SetupOf(...mix, custom) : setupOf;
  const mixes = checkedMixes(design, hash, visit);
  const shared = isOld ? undefined : sharedOf(design, mixes[0].scenario);
  const runs = mixes.length * seeds.length;
  const mixOf = (run: number): Mix => mixes[Math.floor((run - 1) / seeds.length)];
  const unitOf = (run: number): SweepUnit => {
    const { settings, config, scenario } = mixOf(run);
    const unit = { run, settings, config, seed: seeds[(run - 1) % seeds.length], series, custom };
    return scenario.length > 0 ? { ...unit, scenario } : unit;
  };

  for (const row of finished) {
    const run = checkWhole("A finished row's run", row.run, 1, Infinity);
    const found =
      run > runs
        ? [`runs (${row.sweep?.runs ?? run}, ${runs})`]
        : differencesFrom(row, { ...shared, seed: asInCsv(unitOf(run).seed) }, mixOf(run).setup);
    if (found.length === 0) continue;
    throw refusal('invalid-argument', 'foreign-run', { run, differences: found });
  }
  const whole = finished.filter(({ reason }) => reason !== 'aborted');
  const done = new Set(whole.map(({ run }) => run));
  const units: SweepUnit[] = [];
  let skipped = 0;
  for (let run = first; run <= runs; run += step) {
    if (done.has(run)) skipped++;
    else units.push(unitOf(run));
  }
  // The longest run has met the most rules.
  const row = isOld ? whole.sort((a, b) => b.tick - a.tick).at(0) : undefined;
  // A sweep that is resumed with more seeds or values is still the same one.
  const id = finished.at(0)?.sweep?.id ?? hashOf([mixes.map(({ setup }) => setup), seeds]);
  const about = shared && ({ version: ROW_VERSION, sweep: { id, runs }, shared } as const);
  return {
    units,
    skipped,
    witness: row && { unit: unitOf(row.run), row },
    complete: (next) => ({ ...next, ...about, setup: mixOf(next.run).setup }),
  };
}
