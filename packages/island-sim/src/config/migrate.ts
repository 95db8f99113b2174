// Stored settings of every version open. Version 3 dropped a species' `habits`.
import { isRecord } from '../arguments.js';
import { mapValues } from '../records.js';
import type { IslandSettings } from './config.js';
import { mergeSettings } from './merge.js';
import { STEADY, VERSION_1_RULES } from './steady.js';

/** The version of the settings that this release writes. */
export const CONFIG_VERSION = 3;

/** Version 1 wrote 21 settings for each of 15 species. A user may have deleted a quarter of them. */
const NEARLY_COMPLETE = 0.75 * 21 * 15;

/**
 * A file's settings with their version. Version 1 did not name itself: its files show by stating
 * nearly every trait, and yet for most species not `needsMate`, which came later.
 */
export function withStoredVersion(settings: IslandSettings): IslandSettings {
  const groups = isRecord(settings.species) ? Object.values(settings.species).filter(isRecord) : [];
  const older = groups.filter((traits) => !('needsMate' in traits)).flatMap(Object.keys);
  return older.length >= NEARLY_COMPLETE ? { version: 1, ...settings } : settings;
}

/** Settings that name an earlier version, in today's terms. `species` are all that the island has. */
export function migrateSettings(
  settings: IslandSettings,
  species: readonly string[],
): IslandSettings {
  if (settings.version !== 1 && settings.version !== 2) return settings;
  const rules = Object.fromEntries(species.map((name) => [name, VERSION_1_RULES]));
  const defaults = settings.version === 1 ? [STEADY, { species: rules }] : [];
  return mergeSettings(...defaults, settings, { version: CONFIG_VERSION });
}

/** Settings without `habits`, which a file or a scenario of version 2 may name without its version. */
export function dropHabits(settings: IslandSettings): object {
  if (!isRecord(settings.species)) return settings;
  const species = mapValues<unknown, unknown>(settings.species, (traits) => {
    if (!isRecord(traits)) return traits;
    return Object.fromEntries(Object.entries(traits).filter(([key]) => key !== 'habits'));
  });
  return { ...settings, species };
}
