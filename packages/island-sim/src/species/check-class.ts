// Checks on a user's class, so that what would go wrong on a worker is refused at the start.
import { isRecord } from '../arguments.js';
import { IslandError, quote, reasonOf } from '../error.js';
import type { SpeciesClass } from '../model/animal.js';
import { BRAND, PLANT_BRAND, PROTOCOL } from '../model/internal.js';
import { DEFAULT_PLANT, type PlantClass } from '../model/plant.js';
import { findNearMiss, findPrivateField, overrides } from './class-source.js';

/** The form of the name of a species or a kind of plant. */
export const NAME = /^[a-z][a-z0-9-]{0,31}$/;

/** Names that already mean something in a diet, a stop rule or a CSV header. */
export const RESERVED = ['plant', 'never', 'all-dead', 'any-gone', 'constructor', 'prototype'];

const PLANT_NAMES = ['herb', 'shrub', 'reed', 'moss'];
const ANIMAL_FIELDS = ['state', 'animalStore', 'birthCell', 'birthOrder'];
const PLANT_FIELDS = ['state', 'traits', 'maxKg', 'kg'];
const ANIMAL_HOOKS = [
  'eat',
  'reproduce',
  'chooseDirection',
  'chooseDistance',
  'appeal',
  'causeOfDeath',
  'inherit',
  'setUpFounder',
];
const PLANT_HOOKS = ['sprout', 'grow', 'take'];
/** A measure's name stands in dotted paths, such as a column of CSV. */
const MEASURE_NAME = /^[A-Za-z][\w-]{0,31}$/;

/** Whether a value is a subclass of `Animal`, from any copy of this package. */
export function isAnimalClass(value: unknown): value is SpeciesClass {
  return typeof value === 'function' && BRAND in value;
}

/** Whether a value is a subclass of `Plant`, from any copy of this package. */
export function isPlantClass(value: unknown): value is PlantClass {
  return typeof value === 'function' && PLANT_BRAND in value;
}

/** The error for a class that cannot be used. */
export function badSpecies(message: string, cause?: unknown): IslandError {
  return new IslandError('invalid-species', message, {}, { cause });
}

const labelOf = (type: SpeciesClass | PlantClass): string => `Class ${quote(type.name)}`;

function checkStatics(
  type: SpeciesClass | PlantClass,
  brand: symbol,
  taken: readonly string[],
  hooks: readonly string[],
): void {
  if (Reflect.get(type, brand) !== PROTOCOL) {
    throw badSpecies(
      `${labelOf(type)} comes from another version of @kit/island-sim, which this one cannot run. ` +
        'Install the same version for both.',
    );
  }
  const typo = findNearMiss(type, hooks);
  if (typo) {
    throw badSpecies(
      `${labelOf(type)} has ${quote(typo.name)}, which nothing uses. Did you mean "${typo.hook}"?`,
    );
  }
  if (!isRecord(type.traits)) throw badSpecies(`${labelOf(type)} needs a static "traits" object.`);
  const name: unknown = type.traits.name;
  if (typeof name !== 'string' || !NAME.test(name) || taken.includes(name)) {
    throw badSpecies(
      `${labelOf(type)} cannot have the name ${quote(name)}: use up to 32 lower-case letters, digits ` +
        `and hyphens, and none of ${taken.join(', ')}.`,
    );
  }
}

/** Makes one instance, and refuses any field of it that would not be saved. */
function checkInstance(
  type: SpeciesClass | PlantClass,
  construct: () => object,
  fields: readonly string[],
): object {
  let sample: object;
  try {
    sample = construct();
  } catch (cause) {
    throw badSpecies(`${labelOf(type)} failed in its constructor: ${reasonOf(cause)}`, cause);
  }
  const ownFields = Reflect.ownKeys(sample).map(String);
  const extraField = ownFields.find((key) => !fields.includes(key)) ?? findPrivateField(type);
  if (extraField === 'traits' || extraField === 'measures')
    throw badSpecies(`${labelOf(type)} must declare its "${extraField}" as static.`);
  if (extraField !== undefined) {
    throw badSpecies(
      `${labelOf(type)} has the field ${quote(extraField)}, which would be lost between workers and in ` +
        'snapshots. Keep data in "state", and write functions as methods.',
    );
  }
  return sample;
}

function checkMeasures(type: SpeciesClass): void {
  const measures: unknown = type.measures ?? {};
  const isSound = ([name, measure]: [string, unknown]): boolean =>
    MEASURE_NAME.test(name) && typeof measure === 'function';
  if (isRecord(measures) && Object.entries(measures).every(isSound)) return;
  throw badSpecies(
    `${labelOf(type)} must have "measures" such as { age: (animal) => animal.age }, each named by ` +
      'up to 32 letters, digits and hyphens.',
  );
}

/** Returns a class that can be a species, and throws at any other value. */
export function checkAnimalClass(type: unknown): SpeciesClass {
  if (!isAnimalClass(type)) {
    throw badSpecies(`A species must be a class that extends Animal or Plant, not ${quote(type)}.`);
  }
  checkStatics(type, BRAND, [...RESERVED, ...PLANT_NAMES], ANIMAL_HOOKS);
  checkMeasures(type);
  const sample = checkInstance(type, () => new type(), ANIMAL_FIELDS);
  if (!('appeal' in sample) && !overrides(type, 'chooseDirection')) {
    throw badSpecies(
      `${labelOf(type)} must extend Carnivore or Herbivore, or have an "appeal" method.`,
    );
  }
  return type;
}

/** Returns a class that can be a kind of plant, and throws at any other. */
export function checkPlantClass(type: PlantClass): PlantClass {
  checkStatics(type, PLANT_BRAND, RESERVED, PLANT_HOOKS);
  checkInstance(type, () => new type(DEFAULT_PLANT, 'grass'), PLANT_FIELDS);
  return type;
}
