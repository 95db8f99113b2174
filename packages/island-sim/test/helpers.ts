import { createIsland, IslandError, mergeSettings, resolveConfig } from '../src/index.js';

export const NAMES = Object.keys(resolveConfig().species);

export const sum = (counts) => Object.values(counts).reduce((a, b) => a + b, 0);

/** Settings under which only the listed species start, with these traits. */
export function only(species, settings = {}) {
  const nobody = Object.fromEntries(NAMES.map((name) => [name, { startPerCell: 0 }]));
  return mergeSettings({ species: nobody }, { species }, settings);
}

/** Traits of an animal that neither starves, ages nor breeds within a test. */
export const STEADY = { burnPercent: 0, lifespan: 1_000_000, breedPercent: 0 };

export const smallIsland = (config = {}, options = {}) =>
  createIsland({ seed: 1, config: { width: 6, height: 4, ...config }, ...options });

/** What a call returns, or the `IslandError` that it throws. Any other error fails the test. */
export function resultOrOwnError(call) {
  try {
    return call();
  } catch (error) {
    if (error instanceof IslandError) return error;
    throw error;
  }
}

/** Every animal with its cell. */
export async function everyAnimal(island) {
  const animals = [];
  for (let y = 0; y < island.config.height; y++) {
    for (let x = 0; x < island.config.width; x++) {
      for (const animal of (await island.inspect(x, y)).animals) animals.push({ ...animal, x, y });
    }
  }
  return animals;
}

/** The statistics and digest of each of the next ticks. Closes the island. */
export async function history(island, ticks) {
  const record = [];
  for (let i = 0; i < ticks; i++) record.push([await island.step(), await island.digest()]);
  await island.close();
  return record;
}
