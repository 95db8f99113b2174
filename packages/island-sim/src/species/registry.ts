import { badArgument, isRecord } from '../arguments.js';
import { IslandError, quote, reasonOf } from '../error.js';
import { LIMITS } from '../limits.js';
import type { Animal, SpeciesClass } from '../model/animal.js';
import { BRAND, PROTOCOL } from '../model/internal.js';
import { Bear, Boa, Eagle, Fox, Wolf } from './carnivores.js';
import {
  Boar,
  Buffalo,
  Caterpillar,
  Deer,
  Duck,
  Goat,
  Horse,
  Mouse,
  Rabbit,
  Sheep,
} from './herbivores.js';

/** The 15 built-in species, in the order of the classic tables. */
export const SPECIES: readonly SpeciesClass[] = [
  Wolf,
  Boa,
  Fox,
  Bear,
  Eagle,
  Horse,
  Deer,
  Rabbit,
  Mouse,
  Goat,
  Sheep,
  Boar,
  Buffalo,
  Duck,
  Caterpillar,
];

/** The name of a built-in species. Every island has all of these, if only with no animals. */
export type SpeciesName =
  | 'wolf'
  | 'boa'
  | 'fox'
  | 'bear'
  | 'eagle'
  | 'horse'
  | 'deer'
  | 'rabbit'
  | 'mouse'
  | 'goat'
  | 'sheep'
  | 'boar'
  | 'buffalo'
  | 'duck'
  | 'caterpillar';

/** The form of the name of a species or a kind of plant. */
export const NAME = /^[a-z][a-z0-9-]{0,31}$/;

/** Names that already mean something in a diet, a stop rule or a CSV header. */
export const RESERVED = ['plant', 'never', 'all-dead', 'any-gone', 'constructor', 'prototype'];

const UNAVAILABLE_NAMES = [...RESERVED, 'herb', 'shrub', 'reed', 'moss'];
const ANIMAL_FIELDS = ['state', 'animalStore', 'birthCell', 'birthOrder'];

/** Whether a value is a subclass of `Animal`, from any copy of this package. */
export function isAnimalClass(value: unknown): value is SpeciesClass {
  return typeof value === 'function' && BRAND in value;
}

function refuse(message: string, cause?: unknown): IslandError {
  return new IslandError('invalid-species', message, {}, { cause });
}

/** A `#field` cannot be listed, so this looks for its declaration at the start of a line. */
function privateField(type: unknown): string | undefined {
  if (!isAnimalClass(type)) return undefined;
  return (
    /^\s*(#[\w$]+)\s*[=;]/m.exec(String(type))?.[1] ?? privateField(Object.getPrototypeOf(type))
  );
}

function checkClass(value: unknown): SpeciesClass {
  if (!isAnimalClass(value)) {
    throw refuse(`A species must be a class that extends Animal, not ${quote(value)}.`);
  }
  const label = `Class ${quote(value.name)}`;
  if (Reflect.get(value, BRAND) !== PROTOCOL) {
    throw refuse(
      `${label} comes from another version of @kit/island-sim, which this one cannot run. ` +
        'Install the same version for both.',
    );
  }
  if (!isRecord(value.traits)) throw refuse(`${label} needs a static "traits" object.`);
  const name: unknown = value.traits.name;
  if (typeof name !== 'string' || !NAME.test(name) || UNAVAILABLE_NAMES.includes(name)) {
    throw refuse(
      `${label} cannot have the name ${quote(name)}: use up to 32 lower-case letters, digits ` +
        `and hyphens, and none of ${UNAVAILABLE_NAMES.join(', ')}.`,
    );
  }
  let sample: Animal;
  try {
    sample = new value();
  } catch (cause) {
    throw refuse(`${label} failed in its constructor: ${reasonOf(cause)}`, cause);
  }
  if (!('appeal' in sample)) {
    throw refuse(`${label} must extend Carnivore or Herbivore, or have an "appeal" method.`);
  }
  const extraField =
    Object.keys(sample).find((key) => !ANIMAL_FIELDS.includes(key)) ?? privateField(value);
  if (extraField === 'traits') throw refuse(`${label} must declare its "traits" as static.`);
  if (extraField) {
    throw refuse(
      `${label} has the field ${quote(extraField)}, which would be lost between workers and in ` +
        'snapshots. Keep data in "state", and write functions as methods.',
    );
  }
  return value;
}

/**
 * The built-in species with a user's replacements, then the added ones. Those are sorted by name,
 * so that the order in which they are passed cannot change a run.
 */
export function gatherSpecies(custom: unknown = []): SpeciesClass[] {
  if (!Array.isArray(custom)) throw badArgument('species', 'a list of classes', custom);
  const classes = [...new Set(custom)].map(checkClass).filter((type) => !SPECIES.includes(type));
  classes.sort((a, b) => (a.traits.name < b.traits.name ? -1 : 1));
  const byName = new Map(SPECIES.map((type) => [type.traits.name, type]));
  for (const type of classes) {
    const { name } = type.traits;
    const earlier = byName.get(name);
    if (earlier && !SPECIES.includes(earlier)) {
      throw refuse(`Classes ${quote(earlier.name)} and ${quote(type.name)} are both "${name}".`);
    }
    byName.set(name, type);
  }
  if (byName.size > LIMITS.species) {
    throw new IslandError('too-large', `An island has at most ${LIMITS.species} species.`);
  }
  return [...byName.values()];
}

/** The names of the species that a user added or replaced. */
export function customNames(classes: readonly SpeciesClass[]): string[] {
  return classes.filter((type) => !SPECIES.includes(type)).map((type) => type.traits.name);
}

/** Who has the custom species, who lacks them, and how to hand them over. */
const MISMATCH_WORDING = {
  snapshot: ['The snapshot', 'this run was', 'Pass the same species as when it was saved.'],
  island: [
    'The island',
    'its workers were',
    'Give the same species to the threads, in "modules", or to serveIsland.',
  ],
  sweep: ['The sweep', 'its workers were', 'Pass the same species to runSweepUnit.'],
} as const;

/** Throws unless the custom classes are those that the run began with: it would silently differ. */
export function checkSameSpecies(
  needed: readonly string[],
  classes: readonly SpeciesClass[],
  source: keyof typeof MISMATCH_WORDING,
): void {
  const given = customNames(classes);
  const species =
    needed.find((name) => !given.includes(name)) ?? given.find((name) => !needed.includes(name));
  if (species === undefined) return;
  const [owner, receiver, mend] = MISMATCH_WORDING[source];
  const message = needed.includes(species)
    ? `${owner} has a custom class for ${quote(species)}, but ${receiver} not given it.`
    : `${owner} has no custom class for ${quote(species)}, but ${receiver} given one.`;
  throw new IslandError('missing-species', `${message} ${mend}`, { species });
}
