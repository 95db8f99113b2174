// From the flags of `island sweep` to the runs that they ask for.
import {
  mergeSettings,
  settingWarnings,
  type IslandSettings,
  type Scenario,
  type SettingValue,
  type SweepOptions,
} from '@kit/island-sim';
import { parseSetting } from '@kit/island-sim/config';
import { flag, parseShard, UsageError, type FlagsOf } from '@kit/terminal';
import { repeatedFlag, seedsFlag, ticksFlag, varyFlag } from './flags.js';
import { noteLateEntries, readScenario } from './scenario.js';
import { readSettings, readSpecies, SETTINGS_FLAGS, warn } from './settings.js';

/** The flags that say which runs to do. */
export const DESIGN_FLAGS = [
  ...SETTINGS_FLAGS,
  flag(
    '--vary <key=a,b,c>',
    'values or a range such as 1-4; repeatable, and every mix is run',
    varyFlag,
  ),
  flag(
    '--scenario <file>',
    'interventions; repeat it to compare several, or one with "none"',
    repeatedFlag,
  ),
  flag(
    '--seeds <list>',
    'seeds and ranges, such as 1-10,oak; repeatable (default: 1)',
    seedsFlag,
  ).conflicts('seed'),
  flag('--ticks <n>', 'the tick to stop each run at; required unless the config has it', ticksFlag),
  flag('--shard <k/n>', 'do only runs k, k+n, k+2n and so on', parseShard),
];

/** The runs of a sweep, and what the command needs to know before they start. */
export interface Design {
  readonly options: SweepOptions;
  /** The settings of the first run. */
  readonly firstMix: IslandSettings;
  readonly scenarioFiles: readonly string[];
}

/** In place of a scenario's file: the run with no intervention. */
const NO_SCENARIO = 'none';

/** A varied value means what it does in `--set`. */
function readValue(path: string, text: string): SettingValue {
  const inner = (group: unknown): unknown =>
    typeof group === 'object' && group !== null ? inner(Object.values(group)[0]) : group;
  return inner(parseSetting(`${path}=${text}`)) as SettingValue;
}

async function readScenarios(
  names: readonly string[],
  { config, species }: Pick<SweepOptions, 'config' | 'species'>,
  lastTick: number,
): Promise<Pick<SweepOptions, 'scenario' | 'scenarios'>> {
  const scenarios = new Map<string, Scenario>();
  for (const name of names) {
    if (scenarios.has(name)) throw new UsageError(`The scenario ${name} is given twice.`);
    const scenario = name === NO_SCENARIO ? [] : await readScenario(name, { config, species });
    noteLateEntries(name, scenario, lastTick);
    scenarios.set(name, scenario);
  }
  if (names.length > 1) return { scenarios: Object.fromEntries(scenarios) };
  return { scenario: scenarios.get(names[0]) };
}

/** Reads the files that the flags name, and checks what they ask for. */
export async function readDesign(flags: FlagsOf<typeof DESIGN_FLAGS>): Promise<Design> {
  const { ticks, shard } = flags;
  const species = await readSpecies(flags.species);
  const config = mergeSettings(
    await readSettings(flags, species),
    ticks === undefined ? {} : { stop: { ticks } },
  );
  const texts = new Map<string, string[]>();
  for (const [path, values] of flags.vary ?? []) {
    if (texts.has(path)) throw new UsageError(`--vary names ${path} twice.`);
    texts.set(path, values);
  }
  const scenarioNames = [...(flags.scenario ?? []), ...(texts.get('scenario') ?? [])];
  texts.delete('scenario');
  const vary: Record<string, SettingValue[]> = Object.fromEntries(
    Array.from(texts, ([path, values]) => [path, values.map((text) => readValue(path, text))]),
  );
  const stops = texts.has('stop.ticks') ? vary['stop.ticks'] : [config.stop?.ticks];
  if (!texts.has('stop.ticks') && typeof stops[0] !== 'number') {
    throw new UsageError('A sweep needs --ticks, or a run might never end.');
  }
  // A setting that is idle in the shared settings may count in one of the mixes.
  const warnings = settingWarnings(config, { species });
  warnings.filter(({ code }) => texts.size === 0 || code !== 'no-effect').forEach(warn);

  const firstValues = Array.from(texts, ([path, [value]]) => parseSetting(`${path}=${value}`));
  const firstMix = mergeSettings(config, ...firstValues);
  const lastTick = Math.max(...stops.map(Number));
  const scenarios = await readScenarios(scenarioNames, { config: firstMix, species }, lastTick);
  // A drawn seed would differ from shard to shard.
  const seeds = flags.seeds ?? [config.seed ?? 1];
  return {
    options: { config, vary, seeds, species, shard, ...scenarios },
    firstMix,
    scenarioFiles: scenarioNames.filter((name) => name !== NO_SCENARIO),
  };
}
