import { FULL, portion } from '../model/internal.js';
import type { FeedingTurn } from './ledger.js';
import { takePlant } from './plants.js';

/** Feeds an animal on the plants in its diet until it is full or they are gone. Returns the kg. */
export function graze({ world, herds, cell, species, ledger }: FeedingTurn): number {
  const { stomach, row } = herds;
  const { plants, traits } = species;
  if (traits.fullMealKg === 0) {
    // Any food fills a stomach of 0 kg.
    if (plants.some(({ index }) => cell.plants[index].kg > 0)) stomach[row] = FULL;
    return 0;
  }
  const wantedKg = ((FULL - stomach[row]) / FULL) * traits.fullMealKg;
  let leftKg = wantedKg;
  const firstKind = plants.length > 1 ? cell.random.below(plants.length) : 0;
  for (let i = 0; i < plants.length && leftKg > 0; i++) {
    const { index, percent } = plants[(firstKind + i) % plants.length];
    if (percent < 100 && !cell.random.chance(percent)) continue;
    const takenKg = takePlant(world, cell, index, leftKg);
    ledger?.addFood(species, world.species.length + index, takenKg);
    leftKg -= takenKg;
  }
  if (leftKg < wantedKg) stomach[row] = FULL - portion(leftKg, traits.fullMealKg);
  return wantedKg - leftKg;
}
