import type { Scenario, TickStats } from '@kit/island-sim';
import { parseScenario, type ScenarioOptions } from '@kit/island-sim/config';
import { nameOf, plural, printNote } from '@kit/terminal';
import { readSettingsFile } from './settings.js';

/** Reads a `--scenario` file, and checks it against the island that it is for. */
export function readScenario(path: string, options: ScenarioOptions): Promise<Scenario> {
  return readSettingsFile(path, (bytes) => parseScenario(bytes, options));
}

/** Warns of entries that lie after the last tick, and so will not act. */
export function noteLateEntries(path: string, scenario: Scenario, lastTick: number): void {
  const late = scenario.filter(({ tick }) => tick > lastTick).length;
  if (late === 0) return;
  const entries = plural(late, 'entry', 'entries');
  printNote(`Warning: ${nameOf(path)} has ${entries} after tick ${lastTick}, where the run stops.`);
}

/** Warns of animals that an intervention had no room for. */
export function noteUnplaced({ tick, unplaced }: TickStats): void {
  if (!unplaced) return;
  for (const [name, count] of Object.entries(unplaced)) {
    if (count > 0)
      printNote(`Warning: at tick ${tick} there was no room for ${count} of "${name}".`);
  }
}
