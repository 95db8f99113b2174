// From a species' accounts to the likeliest cause of its decline, and the setting that lifts it.
import type { IslandConfig } from '../config/config.js';
import { twoDigits } from '../config/derived-traits.js';
import type { SettingValue } from '../config/merge.js';
import { grazingPercent, growingPlants } from '../engine/world.js';
import { messageOf, type MessageKey } from '../format-message.js';
import type { Accounts, Advice } from './accounts.js';
import { total, type Counts } from './stats.js';

interface Evidence extends Omit<Accounts, 'advice'> {
  readonly config: IslandConfig;
  readonly population: Counts;
  /** What each of the other species ate. */
  readonly rivalsKg: readonly Partial<Counts>[];
}

/** A suspected cause, with the share of the turns or the deaths that it took, and a setting to try. */
type Suspect = [key: CauseKey, share: number, path?: string, value?: SettingValue];
type CauseKey = Extract<MessageKey, `why-${string}`>;

/** Added to the turns of which a share is taken, so that three in three is not taken for certainty. */
const DOUBT = 10;

/** Lesser causes are mentioned from this share on. */
const NOTABLE = 0.5;

/** A plant of its own that others, who only eat any `plant`, took more of than it did. */
function contestedPlant({ species, config, foodKg, rivalsKg }: Evidence): string | undefined {
  return growingPlants(config).find(([kind, { eatenByPercent }]) => {
    const isOwn = kind !== 'herb' && config.species[species].eatsPercent[kind] > 0;
    const takenKg = rivalsKg.reduce((sum, eaten) => sum + (eaten[kind] ?? 0), 0);
    return isOwn && total(eatenByPercent) === 0 && takenKg > (kind in foodKg ? foodKg[kind] : 0);
  })?.[0];
}

/** Whether anything in its diet grows or lives on the island now. */
function hasFood({ species, config, population }: Evidence): boolean {
  const { eatsPercent } = config.species[species];
  return (
    Object.keys(population).some((prey) => eatsPercent[prey] > 0 && population[prey] > 0) ||
    growingPlants(config).some(([kind]) => grazingPercent(config, species, kind) > 0)
  );
}

/**
 * A reason's share is of the turns that no earlier reason took. To lift a reason that takes nine in
 * ten of those gives ten times the young, as to end nine in ten deaths gives ten times the life.
 */
function suspects(evidence: Evidence): Suspect[] {
  const { species, breeding, deaths, litters } = evidence;
  const traits = evidence.config.species[species];
  const at = (trait: keyof typeof traits): string => `species.${species}.${trait}`;
  const died = (cause: keyof typeof deaths): number => deaths[cause] / (total(deaths) || 1);
  const blocked = (reason: keyof typeof breeding): number => {
    const later = Object.values(breeding).slice(Object.keys(breeding).indexOf(reason));
    return breeding[reason] / later.reduce((a, b) => a + b, litters + DOUBT);
  };
  const hunger = Math.max(blocked('hungry'), died('starved'));
  const plant = contestedPlant(evidence);
  const wantOfPlants = 1 - (1 - hunger) * (1 - blocked('tooFewPlants'));
  const food: Suspect[] = plant
    ? [['why-rivals', wantOfPlants, `plants.${plant}.eatenByPercent.${species}`, 100]]
    : [
        ['why-hungry', hunger, at('burnPercent'), twoDigits(traits.burnPercent / 4)],
        ['why-few-plants', blocked('tooFewPlants'), at('breedCoverPercent'), 0],
      ];
  const { seeksMates, adultAge, lifespan } = traits;
  const sooner = Math.floor(Math.min(adultAge, lifespan) / 4);
  return [
    ...food,
    ['why-eaten', died('eaten'), at('hiddenPerCell'), traits.hiddenPerCell + 2],
    ['why-too-young', blocked('tooYoung'), at('adultAge'), sooner],
    ['why-no-mate', blocked('noMate'), at(seeksMates ? 'needsMate' : 'seeksMates'), !seeksMates],
    ['why-crowded', blocked('crowded'), at('crowdPerCell'), 2 * traits.crowdPerCell + 1],
    ['why-no-room', blocked('noRoom'), at('maxPerCell'), 2 * traits.maxPerCell + 2],
    ['why-own-rule', blocked('ownRule')],
    ['why-own-death', died('other')],
  ];
}

function causes(evidence: Evidence): Suspect[] {
  const { species, births, deaths, population, config } = evidence;
  const alive = population[species];
  if (alive === 0 && total(deaths) === 0) return [['why-absent', 0]];
  // It keeps at least half its number, and replaces nine in ten of its dead.
  const isSteady = births >= 0.9 * total(deaths) && alive >= total(deaths) - births;
  if (alive > 0 && isSteady) return [['why-lasts', 0]];
  if (!hasFood(evidence)) return [['why-no-food', 0]];
  const notable = suspects(evidence).filter(([, share]) => share >= NOTABLE);
  if (notable.length > 0) return notable.sort((a, b) => b[1] - a[1]);
  const faster = Math.min(100, Math.max(5, 3 * config.species[species].breedPercent));
  return [['why-few-births', 0, `species.${species}.breedPercent`, twoDigits(faster)]];
}

/** The likeliest cause first, and then any others that matter. */
export function advise(evidence: Evidence): Advice[] {
  return causes(evidence).map(([key, , path = '', value = null]) => ({
    ...messageOf(key, { species: evidence.species, path, value }),
    set: path ? { [path]: value } : {},
  }));
}
