import { isRecord } from '../arguments.js';
import type { IslandSettings } from './config.js';
import { mergeSettings } from './merge.js';
import { STEADY, VERSION_1_RULES } from './steady.js';

/** The version of the settings that this release writes. */
export const CONFIG_VERSION = 2;

/** Version 1 wrote 21 settings for each of 15 species. A user may have deleted a quarter of them. */
const NEARLY_COMPLETE = 0.75 * 21 * 15;

/** Version 1 did not name itself. Its complete configs show by stating nearly every setting. */
function isVersion1({ version, species }: IslandSettings): boolean {
  if (version !== undefined) return version === 1;
  const groups = isRecord(species) ? Object.values(species).filter(isRecord) : [];
  return groups.flatMap((traits) => Object.keys(traits)).length >= NEARLY_COMPLETE;
}

/**
 * Settings of version 1 in today's terms: with the figures and rules of that version wherever they
 * are silent. Any others are returned as they are. `species` names all that the island has.
 */
export function migrateSettings(
  settings: IslandSettings,
  species: readonly string[],
): IslandSettings {
  if (!isVersion1(settings)) return settings;
  const rules = Object.fromEntries(species.map((name) => [name, VERSION_1_RULES]));
  return mergeSettings(STEADY, { species: rules }, settings, { version: CONFIG_VERSION });
}
