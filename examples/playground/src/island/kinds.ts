// The living things of an island, as the page names, groups and colours them.
import { PRESETS, resolveConfig } from '@kit/island-sim';
import type { Counts, IslandConfig, TickStats } from '@kit/island-sim';

export interface Kind {
  readonly name: string;
  readonly title: string;
  readonly emoji: string;
  readonly group: 'hunters' | 'grazers' | 'plants';
  readonly hue: number;
}

export type PresetKey = keyof typeof PRESETS;

export const PRESET_TITLES: Readonly<Record<PresetKey, string>> = {
  wild: 'Wild',
  classic: 'Classic',
  pocket: 'Pocket',
  'boom-and-bust': 'Boom and bust',
  'no-carnivores': 'No carnivores',
  steady: 'Steady',
};

/** Warm for hunters and cool for grazers, with neighbours in a list far apart. */
const HUES = {
  hunters: [20, 95, 55, 350, 320],
  grazers: [250, 160, 295, 205, 125, 270, 180, 310, 230, 145],
  plants: [145, 285, 85, 200, 20, 330],
};

export function capital(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}

export function kindsOf({ species, plants }: IslandConfig): Kind[] {
  const animals = Object.entries(species);
  const grazes = ([, { eatsPercent }]: (typeof animals)[number]): boolean =>
    Object.entries(eatsPercent).some(([food, percent]) => percent > 0 && !(food in species));
  const list = (group: Kind['group'], members: [string, { emoji: string }][]): Kind[] =>
    members.map(([name, { emoji }], i) => {
      const hue = HUES[group][i % HUES[group].length];
      return { name, title: capital(name), emoji, group, hue };
    });
  const hunters = animals.filter((entry) => !grazes(entry));
  const growing = Object.entries(plants).filter(([, { enabled }]) => enabled);
  return [
    ...list('hunters', hunters),
    ...list('grazers', animals.filter(grazes)),
    ...list('plants', growing),
  ];
}

export function colourOf({ hue }: Kind, dark: boolean): string {
  return dark ? `oklch(0.78 0.13 ${hue})` : `oklch(0.55 0.16 ${hue})`;
}

export function amountOf({ name, group }: Kind, stats: TickStats): number {
  return (group === 'plants' ? stats.plantsKgByKind : stats.population)[name];
}

export function total(counts: Counts): number {
  return Object.values(counts).reduce((sum, count) => sum + count, 0);
}

const rules = (config: IslandConfig): string => JSON.stringify({ ...config, seed: null });
const presetRules = new Map(
  (Object.keys(PRESETS) as PresetKey[]).map((preset) => [rules(resolveConfig({ preset })), preset]),
);

/** The preset that has exactly these settings, the seed aside. */
export function presetOf(config: IslandConfig): PresetKey | undefined {
  return presetRules.get(rules(config));
}
