import { badArgument, isRecord } from '../arguments.js';
import { seedText } from '../random.js';
import { countLand } from '../terrain/generate.js';
import type { IslandConfig } from './config.js';

/**
 * The animals that an island starts with, without making it. Generated rivers follow the config's
 * seed; if that is null they are left out, and the answer is the most that any seed can give.
 */
export function countStartingAnimals(config: IslandConfig): number {
  if (!isRecord(config) || !isRecord(config.species) || !isRecord(config.terrain)) {
    throw badArgument('config', 'a complete config, from resolveConfig', config);
  }
  const cells = config.width * config.height;
  const land = countLand(config, config.seed === null ? undefined : seedText(config.seed));
  let animals = 0;
  for (const { startTotal, startPerCell, crossesRivers } of Object.values(config.species)) {
    animals += startTotal ?? Math.round(startPerCell * (crossesRivers ? cells : land));
  }
  return animals;
}
