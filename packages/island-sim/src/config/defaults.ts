import { isRecord } from '../arguments.js';
import { IslandError } from '../error.js';
import type { SpeciesClass } from '../model/animal.js';
import { DEFAULT_PLANT, type PlantClass, type PlantConfig } from '../model/plant.js';
import type { SpeciesConfig, Traits } from '../model/traits.js';
import { animalClasses, plantClasses, type LifeForm } from '../species/registry.js';
import { unknownName } from '../suggest.js';
import type { IslandConfig } from './config.js';
import { deriveTraits } from './derived-traits.js';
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

/** A species' own diet, with the prey that names it in `eatenByPercent`. */
function dietOf(hunter: Traits, all: readonly Traits[]): Record<string, number> {
  const diet = { ...hunter.eatsPercent };
  for (const { name, eatenByPercent } of all) {
    if (eatenByPercent && Object.hasOwn(eatenByPercent, hunter.name))
      diet[name] = eatenByPercent[hunter.name];
  }
  return diet;
}

function defaultSpecies(classes: readonly SpeciesClass[]): Record<string, SpeciesConfig> {
  const all = classes.map(({ traits }) => traits);
  const names = all.map(({ name }) => name);
  const species: Record<string, SpeciesConfig> = {};
  for (const traits of all) {
    const { name, eatenByPercent, ...stated } = traits;
    const stranger = Object.keys(eatenByPercent ?? {}).find((hunter) => !names.includes(hunter));
    if (stranger !== undefined) {
      const problem = unknownName('species', stranger, names);
      throw new IslandError('invalid-species', `eatenByPercent of "${name}": ${problem}`);
    }
    const diet = dietOf(traits, all);
    const foods = Object.keys(diet).filter((food) => diet[food] > 0);
    const preyKg = all.filter((prey) => foods.includes(prey.name)).map(({ weightKg }) => weightKg);
    const isHunter = preyKg.length > 0 && preyKg.length === foods.length;
    species[name] = {
      ...deriveTraits(stated, isHunter ? Math.max(...preyKg) : undefined),
      ...stated,
    };
    // Anything but a table is left for the schema to name.
    if (isRecord(stated.eatsPercent)) species[name] = { ...species[name], eatsPercent: diet };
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
