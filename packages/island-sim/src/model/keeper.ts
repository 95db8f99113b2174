import type { Animal } from './animal.js';

/** A full stomach, in the whole numbers that the island counts in. */
export const FULL = 1_000_000;

/**
 * Marks `Animal` in every copy of this package. An installed command has one copy and the user's
 * species module imports another, so `instanceof` would turn that species away.
 */
export const BRAND = Symbol.for('@kit/island-sim/Animal');

/** The brand's value. Raise it when `Keeper` or an animal's internal fields change. */
export const PROTOCOL = 1;

/** The island's store of ages and stomachs, which an animal's accessors read and write. */
export interface Keeper {
  ageOf(animal: Animal): number;
  fullnessOf(animal: Animal): number;
  fill(animal: Animal, fullness: number): void;
}
