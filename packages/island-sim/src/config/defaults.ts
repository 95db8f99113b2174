import { IslandError } from '../error.js';
import type { SpeciesClass } from '../model/animal.js';
import type { PlantConfig } from '../model/plant.js';
import { DEFAULT_TRAITS, type SpeciesConfig } from '../model/traits.js';
import { unknownName } from '../suggest.js';
import type { IslandConfig } from './config.js';

/** The plant of the classic tables, and the pattern for kinds that a config adds. */
export const HERB: PlantConfig = {
  enabled: true,
  emoji: '🌿',
  weightKg: 1,
  maxPerCell: 200,
  startPercent: 75,
  growthPercent: 40,
  // With less, a bare cell regrows slower than its grazers eat, and loses its caterpillars for good.
  rootsPercent: 20,
  habitatPercent: { grass: 100, forest: 50, rock: 10, river: 0 },
};

function defaultPlants(): Record<string, PlantConfig> {
  const extra = { ...HERB, enabled: false, rootsPercent: 10 };
  return {
    herb: HERB,
    shrub: {
      ...extra,
      emoji: '🫐',
      maxPerCell: 100,
      growthPercent: 15,
      habitatPercent: { grass: 0, forest: 100, rock: 10, river: 0 },
    },
    reed: {
      ...extra,
      emoji: '🌾',
      maxPerCell: 120,
      growthPercent: 35,
      habitatPercent: { grass: 0, forest: 0, rock: 0, river: 100 },
    },
    moss: {
      ...extra,
      emoji: '🌱',
      maxPerCell: 40,
      growthPercent: 8,
      habitatPercent: { grass: 0, forest: 0, rock: 100, river: 0 },
    },
  };
}

function defaultSpecies(classes: readonly SpeciesClass[]): Record<string, SpeciesConfig> {
  const names = classes.map((type) => type.traits.name);
  const species: Record<string, SpeciesConfig> = {};
  const addedPrey: [hunter: string, prey: string, percent: number][] = [];
  for (const { traits } of classes) {
    const { name, eatenByPercent, ...settings } = traits;
    species[name] = { ...DEFAULT_TRAITS, ...settings };
    for (const [hunter, percent] of Object.entries(eatenByPercent ?? {})) {
      if (!names.includes(hunter)) {
        const problem = unknownName('species', hunter, names);
        throw new IslandError('invalid-species', `eatenByPercent of "${name}": ${problem}`);
      }
      addedPrey.push([hunter, name, percent]);
    }
  }
  for (const [hunter, prey, percent] of addedPrey) {
    const eatsPercent = { ...species[hunter].eatsPercent, [prey]: percent };
    species[hunter] = { ...species[hunter], eatsPercent };
  }
  return species;
}

/** The config that empty settings give. The species' part is not yet checked. */
export function defaultConfig(classes: readonly SpeciesClass[]): IslandConfig {
  return {
    width: 100,
    height: 20,
    seed: null,
    tickMs: 0,
    stop: { ticks: null, when: 'all-dead' },
    packs: false,
    terrain: { generate: false, forestPercent: 25, rockPercent: 8, rivers: 2, map: null },
    plants: defaultPlants(),
    species: defaultSpecies(classes),
  };
}
