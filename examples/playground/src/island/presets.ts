import { PRESETS, resolveConfig, type IslandConfig } from '@kit/island-sim';
import { capitalize } from '../shell/words.js';

export type PresetKey = keyof typeof PRESETS;

export const PRESET_KEYS = Object.keys(PRESETS) as PresetKey[];

export const presetTitle = (preset: string): string => capitalize(preset.replaceAll('-', ' '));

const rules = (config: IslandConfig): string =>
  JSON.stringify({ ...config, seed: null, stop: null });
const presetRules = new Map(
  PRESET_KEYS.map((preset) => [rules(resolveConfig({ preset })), preset]),
);

/** The preset that has exactly these settings, the seed and the stop rules aside. */
export function presetOf(config: IslandConfig): PresetKey | undefined {
  return presetRules.get(rules(config));
}
