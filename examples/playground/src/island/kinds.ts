// The living things of an island, as the page names, groups and colours them.
import type { Counts, IslandConfig, Scenario, TickStats } from '@kit/island-sim';
import { capitalize, formatNumber } from '../shell/words.js';

export interface Kind {
  readonly name: string;
  readonly title: string;
  readonly emoji: string;
  readonly group: keyof typeof HUES | 'measures';
  readonly hue: number;
}

/** Warm for hunters and cool for grazers, with neighbours in a list far apart. */
const HUES = {
  hunters: [20, 95, 55, 350, 320],
  grazers: [250, 160, 295, 205, 125, 270, 180, 310, 230, 145],
  plants: [145, 285, 85, 200, 20, 330],
};

const PLURALS: Partial<Record<string, string>> = {
  wolf: 'wolves',
  fox: 'foxes',
  deer: 'deer',
  mouse: 'mice',
  sheep: 'sheep',
  buffalo: 'buffalo',
};

export function plural(species: string): string {
  return PLURALS[species] ?? `${species}s`;
}

export function kindsOf({ species, plants }: IslandConfig): Kind[] {
  const animals = Object.entries(species);
  const grazes = ([, { eatsPercent }]: (typeof animals)[number]): boolean =>
    Object.entries(eatsPercent).some(([food, percent]) => percent > 0 && !(food in species));
  const list = (group: keyof typeof HUES, members: [string, { emoji: string }][]): Kind[] =>
    members.map(([name, { emoji }], i) => {
      const hue = HUES[group][i % HUES[group].length];
      return { name, title: capitalize(name), emoji, group, hue };
    });
  const hunters = animals.filter((entry) => !grazes(entry));
  const growing = Object.entries(plants).filter(([, { enabled }]) => enabled);
  return [
    ...list('hunters', hunters),
    ...list('grazers', animals.filter(grazes)),
    ...list('plants', growing),
  ];
}

/** The kinds of a run: a species that neither starts on the island nor is released is left out. */
export function kindsInRun(config: IslandConfig, scenario: Scenario): Kind[] {
  return kindsOf(config).filter(({ name, group }) => {
    if (group === 'plants') return true;
    const { startTotal, startPerCell } = config.species[name];
    return (startTotal ?? startPerCell) > 0 || scenario.some(({ add }) => add?.[name]);
  });
}

export function measuresOf(kinds: readonly Kind[], { measures = {} }: TickStats): Kind[] {
  return kinds.flatMap((kind) =>
    Object.keys(Object.hasOwn(measures, kind.name) ? measures[kind.name] : {}).map((measure) => ({
      ...kind,
      name: `${kind.name}.${measure}`,
      title: `${kind.title}, mean ${measure}`,
      group: 'measures' as const,
    })),
  );
}

export const isAnimal = ({ group }: Kind): boolean => group !== 'plants';

/** Options for a `Select`. */
export const optionsOf = (kinds: readonly Kind[]): Record<string, string> =>
  Object.fromEntries(kinds.map(({ name, emoji, title }) => [name, `${emoji} ${title}`]));

const LEAST_HUE_GAP = 45;

/** Moves each hue clear of the others, as far as the wheel has room. Plants keep theirs first. */
export function withDistinctHues(kinds: readonly Kind[]): Kind[] {
  const taken: number[] = [];
  const isFree = (hue: number): boolean =>
    taken.every((other) => 180 - Math.abs(Math.abs(hue - other) - 180) >= LEAST_HUE_GAP);
  const moved = kinds.toReversed().map((kind) => {
    const hue = [kind.hue, 255, 310, 70, 200, 20].find(isFree) ?? kind.hue;
    taken.push(hue);
    return { ...kind, hue };
  });
  return moved.toReversed();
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

const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

export function formatShort(count: number): string {
  return short.format(count);
}

export function formatAmount({ group }: Kind, amount: number): string {
  return formatNumber(amount, group === 'measures' ? 2 : 0) + (group === 'plants' ? ' kg' : '');
}
