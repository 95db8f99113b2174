import type { IslandConfig } from '../config/config.js';
import { mergeSettings, settingAt } from '../config/merge.js';
import { idleWarning, type IslandWarning } from '../config/warnings.js';
import type { Scenario } from './scenario.js';

/** The settings in a scenario that are switched off from the start of a run to its end. */
export function scenarioWarnings(scenario: Scenario, config: IslandConfig): IslandWarning[] {
  const changes = scenario.flatMap(({ set = {} }) => Object.entries(set));
  const paths = new Set(changes.map(([path]) => path));
  let warnings = [...paths].flatMap((path) => idleWarning(path, config) ?? []);
  let current = config;
  for (const [path, value] of changes) {
    current = mergeSettings(current, settingAt(path, value)) as IslandConfig;
    warnings = warnings.filter((warning) => idleWarning(warning.path, current));
  }
  return warnings;
}
