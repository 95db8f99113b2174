import type { IslandConfig } from '../config/config.js';
import { badSetting } from '../config/resolve.js';
import { locating, quote, refusal, within } from '../error.js';
import { messageOf } from '../format-message.js';
import { checkLimit, LIMITS } from '../limits.js';
import { freeze } from '../records.js';
import type { LifeForm } from '../species/registry.js';
import { checkChanges } from './changes.js';
import { checkEntry } from './entry.js';
import type { Scenario, ScenarioEntry } from './scenario.js';
import { rezone, zonesAfter } from './zones.js';

/** The island that a scenario is for. */
export interface Stage {
  readonly config: IslandConfig;
  readonly classes: readonly LifeForm[];
  /** The last finished tick, 0 by default. */
  readonly tick?: number;
  /** The entries that have acted so far. */
  readonly past?: Scenario;
}

/** Adds the entry to a check's error: its number to the message, and its index to the path. */
function inEntry<T>(index: number, check: () => T): T {
  return locating(check, (error) => {
    const path = [index, error.place.path].filter((step) => step !== undefined).join('.');
    return within(error, messageOf('at-entry', { entry: index + 1 }), { path });
  });
}

/** What an entry does, as text that is equal for equal entries. */
function effectOf(entry: ScenarioEntry): string {
  const set = Object.entries(entry.set ?? {}).sort();
  return JSON.stringify({ ...entry, set, label: undefined });
}

/**
 * Checks a scenario, and returns the entries that are still to act, in order. Those that the island
 * has been through are left out, so that a resumed run can be given its whole scenario again.
 */
export function checkScenario(scenario: unknown, stage: Stage): ScenarioEntry[] {
  const { config, classes, tick: now = 0, past = [] } = stage;
  if (!Array.isArray(scenario)) {
    throw refusal('invalid-config', 'not-a-scenario', { value: quote(scenario) });
  }
  checkLimit('too-many-entries', scenario.length, LIMITS.scenarioEntries);
  const numbered = Array.from(scenario, (entry, index) => ({
    index,
    entry: freeze(inEntry(index, () => checkEntry(entry, config))),
  })).sort((a, b) => a.entry.tick - b.entry.tick);

  const unmatched = past.map(effectOf);
  const coming: ScenarioEntry[] = [];
  let zones = zonesAfter(past, config);
  for (const { index, entry } of numbered) {
    const match = unmatched.indexOf(effectOf(entry));
    if (match >= 0) {
      unmatched.splice(match, 1);
      continue;
    }
    zones = inEntry(index, () => {
      checkChanges(entry, config, classes);
      if (entry.tick >= now) return rezone(zones, entry);
      throw badSetting('tick', 'tick-passed', { tick: entry.tick, now });
    });
    coming.push(entry);
  }
  checkLimit('too-many-entries', past.length + coming.length, LIMITS.scenarioEntries);
  return coming;
}
