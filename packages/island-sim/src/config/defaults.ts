import { IslandError } from '../error.js';
import type { SpeciesClass } from '../model/animal.js';
import { DEFAULT_PLANT, type PlantClass, type PlantConfig } from '../model/plant.js';
import { DEFAULT_TRAITS, type SpeciesConfig } from '../model/traits.js';
import { animalClasses, plantClasses, type LifeForm } from '../species/registry.js';
import { unknownName } from '../suggest.js';
import type { IslandConfig } from './config.js';
import { CONFIG_VERSION } from './migrate.js';

function builtInPlants(): Record<string, PlantConfig> {
  const extra = { ...DEFAULT_PLANT, enabled: false, rootsPercent: 10 };
  return {
    // Slow growth from deep roots: overgrazing then keeps the herb low, and does not wipe the grazers out.
    herb: { ...DEFAULT_PLANT, growthPercent: 28, rootsPercent: 45 },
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

function defaultPlants(classes: readonly PlantClass[]): Record<string, PlantConfig> {
  const plants = builtInPlants();
  for (const { traits } of classes) {
    const { name, ...settings } = traits;
    const base = Object.hasOwn(plants, name) ? plants[name] : DEFAULT_PLANT;
    const habitatPercent = { ...base.habitatPercent, ...settings.habitatPercent };
    plants[name] = { ...base, enabled: true, ...settings, habitatPercent };
  }
  return plants;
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
export function defaultConfig(classes: readonly LifeForm[]): IslandConfig {
  return {
    version: CONFIG_VERSION,
    width: 100,
    height: 20,
    seed: null,
    tickMs: 0,
    stop: { ticks: null, when: 'all-dead' },
    packs: false,
    wrap: false,
    neighbours: 4,
    terrain: { generate: false, forestPercent: 25, rockPercent: 8, rivers: 2, map: null },
    plants: defaultPlants(plantClasses(classes)),
    species: defaultSpecies(animalClasses(classes)),
  };
}
