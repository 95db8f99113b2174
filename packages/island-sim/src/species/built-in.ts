import type { SpeciesClass } from '../model/animal.js';
import { freeze } from '../records.js';
import * as classes from './classes.js';

/** In the order of the classic tables. */
const NAMES = [
  'wolf',
  'boa',
  'fox',
  'bear',
  'eagle',
  'horse',
  'deer',
  'rabbit',
  'mouse',
  'goat',
  'sheep',
  'boar',
  'buffalo',
  'duck',
  'caterpillar',
] as const;

/** The name of a built-in species. Every island has all of these, if only with no animals. */
export type SpeciesName = (typeof NAMES)[number];

/** The built-in species. An edit to a class's traits would reach one thread alone, so they are frozen. */
export const SPECIES: readonly SpeciesClass[] = NAMES.flatMap((name) =>
  Object.values(classes).filter(({ traits }) => freeze(traits).name === name),
);
