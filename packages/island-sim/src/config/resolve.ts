import * as v from 'valibot';
import { checkOptions, isRecord } from '../arguments.js';
import { locating, printable, quote, refusal, within, type IslandError } from '../error.js';
import { messageOf, type Message, type MessageKey, type ValuesOf } from '../format-message.js';
import { checkLimit, LIMITS } from '../limits.js';
import type { SpeciesClass } from '../model/animal.js';
import { DEFAULT_PLANT, type PlantClass } from '../model/plant.js';
import { freeze } from '../records.js';
import { NAME, RESERVED } from '../species/check-class.js';
import { gatherSpecies } from '../species/registry.js';
import { choices, nearMatch } from '../suggest.js';
import { formatTerrain, readTerrain } from '../terrain/map.js';
import type { IslandConfig, IslandSettings } from './config.js';
import { defaultConfig } from './defaults.js';
import { DEPTH, mergeSettings } from './merge.js';
import { dropHabits, migrateSettings } from './migrate.js';
import { PRESETS } from './presets.js';
import { configSchema } from './schema.js';
import { countStartingAnimals } from './starting-animals.js';

/** Options of the functions that must know a user's species. */
export interface SpeciesOptions {
  /** Classes that add species or kinds of plant, or replace the built-in ones of the same name. */
  readonly species?: readonly (SpeciesClass | PlantClass)[];
}

/** The error for one setting, or one field of a scenario. */
export function badSetting<Key extends MessageKey>(
  path: string,
  key: Key,
  values?: Omit<ValuesOf<Key>, 'path'>,
): IslandError {
  return refusal('invalid-config', key, { ...values, path: printable(path) } as ValuesOf<Key>, {
    path,
  });
}

/** The kinds of plant that the settings add. An unknown name without an emoji is taken for a typo. */
function addedPlants(settings: IslandSettings, defaults: IslandConfig): string[] {
  const plants = isRecord(settings.plants) ? settings.plants : {};
  const added = Object.keys(plants).filter(
    (name) => !Object.hasOwn(defaults.plants, name) && plants[name]?.emoji !== undefined,
  );
  for (const name of added) {
    if (!NAME.test(name) || RESERVED.includes(name) || Object.hasOwn(defaults.species, name)) {
      throw badSetting(`plants.${name.slice(0, 40)}`, 'bad-plant-name');
    }
  }
  const kinds = added.length + Object.keys(defaults.plants).length;
  checkLimit('too-many-plants', kinds, LIMITS.plantKinds, { path: 'plants' });
  return added.sort();
}

function checkSize(config: IslandConfig): void {
  const { width, height, species } = config;
  const mostCells = Math.min(LIMITS.cells, Math.floor(LIMITS.herds / Object.keys(species).length));
  checkLimit('too-many-cells', width * height, mostCells, { width, height, path: 'width' });
  const founders = countStartingAnimals(config);
  checkLimit('too-many-founders', founders, LIMITS.animals, { path: 'species' });
}

/** Checks the settings that depend on each other. */
function reconcile(config: IslandConfig, settings: IslandSettings): IslandConfig {
  if (config.terrain.forestPercent + config.terrain.rockPercent > 100) {
    throw badSetting('terrain.forestPercent', 'too-much-terrain');
  }
  const species = { ...config.species };
  for (const [name, traits] of Object.entries(species)) {
    const { eatsPercent, startPerCell, maxPerCell } = traits;
    if (eatsPercent[name] > 0) {
      throw badSetting(`species.${name}.eatsPercent.${name}`, 'eats-own-kind');
    }
    if (startPerCell <= maxPerCell) continue;
    if (settings.species?.[name]?.startPerCell !== undefined) {
      const values = { count: startPerCell, limit: maxPerCell };
      throw badSetting(`species.${name}.startPerCell`, 'above-cap', values);
    }
    // The user lowered only the cap, so the default start follows it down.
    species[name] = { ...traits, startPerCell: maxPerCell };
  }
  return { ...config, species };
}

/** A drawn map sets the size, and is kept in its plainest form. */
function fitToMap(config: IslandConfig, settings: IslandSettings): IslandConfig {
  if (config.terrain.map === null) return config;
  const [text, place] = [config.terrain.map, { path: 'terrain.map' }];
  const map = locating(
    () => readTerrain(text),
    (error) => within(error, messageOf('at-setting', place), place),
  );
  for (const side of ['width', 'height'] as const) {
    if ((settings[side] ?? map[side]) === map[side]) continue;
    throw badSetting(side, 'unlike-map', { size: config[side], mapSize: map[side] });
  }
  const terrain = { ...config.terrain, map: formatTerrain(map) };
  return { ...config, width: map.width, height: map.height, terrain };
}

function presetSettings(name: unknown = 'classic'): IslandSettings {
  const found = Object.entries(PRESETS).find(([key]) => key === name);
  if (found) return found[1].config;
  const values = { value: quote(name), ...choices(name, Object.keys(PRESETS)) };
  throw badSetting('preset', 'not-a-choice', values);
}

/** No setting is a list or a class's instance, and valibot would take either for a group. */
function refuseLists(value: unknown, path: readonly string[]): void {
  if (typeof value !== 'object' || value === null || path.length > DEPTH) return;
  if (!isRecord(value)) {
    throw badSetting(path.join('.').slice(0, 100), 'not-a-value', { value: quote(value) });
  }
  for (const [key, inner] of Object.entries(value)) refuseLists(inner, [...path, key]);
}

/** For `ticks` the nearest key at the top is `tickMs`, but what is meant is `stop.ticks`. */
function refuseMisplaced(settings: IslandSettings, defaults: IslandConfig): void {
  const { stop, terrain, species, plants } = defaults;
  const groups = Object.entries({ stop, terrain, species, plants, 'species.NAME': species.wolf });
  const topKeys = ['preset', ...Object.keys(defaults)];
  const innerKeys = groups.flatMap(([, group]) => Object.keys(group));
  for (const key of Object.keys(settings)) {
    if (topKeys.includes(key)) continue;
    const meant = nearMatch(key, [...topKeys, ...innerKeys]) ?? '';
    const home = groups.find(([, group]) => Object.hasOwn(group, meant));
    if (!home || topKeys.includes(meant)) continue;
    const match = `${home[0]}.${meant}`;
    throw badSetting(key.slice(0, 40), 'unknown-setting', { known: topKeys, match });
  }
}

/**
 * Fills in the defaults and checks every setting. A wrong or unknown one throws an `IslandError`
 * that names its path and a near key if there is one.
 */
export function resolveConfig(
  settings: IslandSettings = {},
  options: SpeciesOptions = {},
): IslandConfig {
  checkOptions(options, ['species']);
  const given: unknown = settings;
  if (!isRecord(given)) {
    throw refusal('invalid-config', 'not-a-config', { value: quote(settings) });
  }
  const defaults = defaultConfig(gatherSpecies(options.species));
  refuseMisplaced(settings, defaults);
  const added = addedPlants(settings, defaults);
  const plants = {
    ...defaults.plants,
    ...Object.fromEntries(added.map((name) => [name, DEFAULT_PLANT])),
  };
  const schema = configSchema(Object.keys(defaults.species), Object.keys(plants));
  const { preset, ...own } = migrateSettings(settings, Object.keys(defaults.species));
  const merged = dropHabits(mergeSettings({ ...defaults, plants }, presetSettings(preset), own));
  refuseLists(merged, []);
  const result = v.safeParse(schema, merged, { abortEarly: true });
  if (!result.success) {
    const [{ path = [], message }] = result.issues;
    const { key, values } = JSON.parse(message) as Message & { key: MessageKey };
    throw badSetting(path.map((step) => String(step.key).slice(0, 40)).join('.'), key, values);
  }
  const config = reconcile(fitToMap(result.output as IslandConfig, settings), settings);
  checkSize(config);
  return freeze(config);
}
