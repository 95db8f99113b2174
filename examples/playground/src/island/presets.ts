import { PRESETS, resolveConfig, type IslandConfig } from '@kit/island-sim';

export type PresetKey = keyof typeof PRESETS;

export const PRESET_TITLES: Readonly<Record<PresetKey, string>> = {
  wild: 'Wild',
  classic: 'Classic',
  pocket: 'Pocket',
  'boom-and-bust': 'Boom and bust',
  'no-carnivores': 'No carnivores',
  steady: 'Steady',
  empty: 'Empty',
};

const rules = (config: IslandConfig): string =>
  JSON.stringify({ ...config, seed: null, stop: null });
const presetRules = new Map(
  (Object.keys(PRESETS) as PresetKey[]).map((preset) => [rules(resolveConfig({ preset })), preset]),
);

/** The preset that has exactly these settings, the seed and the stop rules aside. */
export function presetOf(config: IslandConfig): PresetKey | undefined {
  return presetRules.get(rules(config));
}
