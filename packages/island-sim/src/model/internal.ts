// What `Animal`, `Plant` and the engine share, and users do not see.

/** A full stomach. Stomachs are counted in whole millionths, so that sums are exact. */
export const FULL = 1_000_000;

/** Millionths of a stomach that some food fills. Any food fills a stomach of 0 kg. */
export function portion(kg: number, fullMealKg: number): number {
  return kg === 0 ? 0 : Math.round(Math.min(kg / fullMealKg, 1000) * FULL) | 0;
}

/**
 * Marks `Animal` in every copy of this package. An installed command has one copy and the user's
 * species module imports another, so `instanceof` would reject that species.
 */
export const BRAND = Symbol.for('@kit/island-sim/Animal');

/** Marks `Plant` in the same way. */
export const PLANT_BRAND = Symbol.for('@kit/island-sim/Plant');

/** Marks `Herbivore`, whose breeding depends on the plants. */
export const HERBIVORE_BRAND = Symbol.for('@kit/island-sim/Herbivore');

/** The value of the first two brands. Raise it when an older copy's classes can no longer run. */
export const PROTOCOL = 3;

/** Where the engine keeps ages and stomachs. An animal's accessors read and write them here. */
export interface AnimalStore {
  ageOf(animal: object): number;
  fullnessOf(animal: object): number;
  setFullness(animal: object, fullness: number): void;
}
