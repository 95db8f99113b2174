import { badArgument } from '../arguments.js';
import { IslandError, quote } from '../error.js';
import { messageOf } from '../format-message.js';
import { LIMITS } from '../limits.js';
import type { SpeciesClass } from '../model/animal.js';
import type { PlantClass } from '../model/plant.js';
import { SPECIES } from './built-in.js';
import {
  badSpecies,
  checkAnimalClass,
  checkPlantClass,
  isAnimalClass,
  isPlantClass,
} from './check-class.js';

/** The class of a species or of a kind of plant. Both are passed around in one list. */
export type LifeForm = SpeciesClass | PlantClass;

/** The species in a list of classes. */
export const animalClasses = (classes: readonly LifeForm[]): SpeciesClass[] =>
  classes.filter(isAnimalClass);

/** The kinds of plant in a list of classes. */
export const plantClasses = (classes: readonly LifeForm[]): PlantClass[] =>
  classes.filter(isPlantClass);

/** Whether a class is one of the 15, as opposed to a user's. */
export const isBuiltIn = (type: unknown): boolean => SPECIES.some((builtIn) => builtIn === type);

/**
 * The built-in species with a user's replacements, then the added species and plants. Those are
 * sorted by name, so that the order in which they are passed cannot change a run.
 */
export function gatherSpecies(custom: unknown = []): LifeForm[] {
  if (!Array.isArray(custom)) throw badArgument('species', 'a list of classes', custom);
  const classes = [...new Set<unknown>(custom)]
    .filter((type) => !isBuiltIn(type))
    .map((type) => (isPlantClass(type) ? checkPlantClass(type) : checkAnimalClass(type)))
    .sort((a, b) => (a.traits.name < b.traits.name ? -1 : 1));
  const byName = new Map<string, LifeForm>(SPECIES.map((type) => [type.traits.name, type]));
  for (const type of classes) {
    const { name } = type.traits;
    const earlier = byName.get(name);
    if (earlier && (!isBuiltIn(earlier) || isPlantClass(type))) {
      throw badSpecies(
        `Classes ${quote(earlier.name)} and ${quote(type.name)} are both "${name}".`,
      );
    }
    byName.set(name, type);
  }
  const all = [...byName.values()];
  if (animalClasses(all).length > LIMITS.species) {
    throw new IslandError('too-large', `An island has at most ${LIMITS.species} species.`);
  }
  return all;
}

/** The names of the species and plants that a user added or replaced. */
export function customNames(classes: readonly LifeForm[]): string[] {
  return classes.filter((type) => !isBuiltIn(type)).map((type) => type.traits.name);
}

/** Throws unless the custom classes are those that the run began with: it would silently differ. */
export function checkSameSpecies(
  needed: readonly string[],
  classes: readonly LifeForm[],
  source: 'snapshot' | 'island' | 'sweep',
): void {
  const given = customNames(classes);
  const species =
    needed.find((name) => !given.includes(name)) ?? given.find((name) => !needed.includes(name));
  if (species === undefined) return;
  const saved = needed.includes(species);
  const receiver =
    source === 'sweep' ? 'runSweepUnit' : 'the threads, in "modules", or to serveIsland';
  const message =
    source === 'snapshot'
      ? messageOf('snapshot-species', { species: quote(species), saved })
      : `The ${source} has ${saved ? 'a' : 'no'} custom class for ${quote(species)}, but its workers were ` +
        `${saved ? 'not given it' : 'given one'}. Give the same species to ${receiver}.`;
  throw new IslandError('missing-species', message, { species });
}
