import type { Animal } from './animal.js';

/** A full stomach, in the whole numbers that the island counts in. */
export const FULL = 1_000_000;

/** The island's store of ages and stomachs, which an animal's accessors read and write. */
export interface Keeper {
  ageOf(animal: Animal): number;
  fullnessOf(animal: Animal): number;
  fill(animal: Animal, fullness: number): void;
}
