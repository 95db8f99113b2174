// A level island, whose numbers are held by crowding. These were the defaults of version 1, and
// its stored configs are laid over them, so the figures never change.
import type { SpeciesConfig } from '../model/traits.js';
import type { SpeciesName } from '../species/built-in.js';
import type { IslandSettings } from './config.js';

/** The traits that version 1 lacked, at the values that give its rules. */
export const VERSION_1_RULES: Partial<SpeciesConfig> = { seeksMates: false, startGroup: 1 };

const COLUMNS = [
  'startPerCell',
  'burnPercent',
  'attempts',
  'hiddenPerCell',
  'adultAge',
  'lifespan',
  'breedPercent',
  'crowdPerCell',
  'breedCoverPercent',
  'litterSize',
  'movePercent',
] as const;

const FIGURES: Record<SpeciesName, readonly number[]> = {
  wolf: [1.5, 3, 1, 1, 15, 180, 4, 3.2, 40, 2, 25],
  boa: [1.5, 1.5, 1, 2, 15, 200, 5, 3.3, 40, 2, 15],
  fox: [1.5, 3, 2, 2, 10, 120, 5, 3.5, 40, 2, 20],
  bear: [1.2, 2, 1, 1, 25, 300, 4, 3, 40, 1, 20],
  eagle: [1.5, 3, 1, 1, 15, 180, 5, 3.3, 40, 1, 30],
  horse: [2, 1.5, 3, 2, 15, 200, 6, 5, 60, 1, 15],
  deer: [2, 1.5, 3, 2, 12, 180, 8, 5, 60, 1, 15],
  rabbit: [8, 4, 3, 3, 4, 70, 6, 16, 30, 3, 10],
  mouse: [16, 4, 1, 5, 3, 60, 4, 24, 20, 4, 8],
  goat: [3, 2, 3, 2, 10, 150, 5, 9, 55, 2, 12],
  sheep: [3, 2, 3, 2, 10, 150, 5, 9, 55, 2, 12],
  boar: [2, 1.5, 2, 2, 12, 180, 4, 5, 60, 2, 12],
  buffalo: [1.5, 1.2, 3, 2, 20, 250, 5, 4, 60, 1, 12],
  duck: [5, 4, 2, 3, 5, 90, 5, 10, 30, 3, 12],
  caterpillar: [18, 3, 3, 16, 2, 80, 4, 24, 5, 3, 30],
};

function traitsOf(figures: readonly number[]): Partial<SpeciesConfig> {
  return {
    ...Object.fromEntries(COLUMNS.map((key, i) => [key, figures[i]])),
    hungryPercent: 60,
    ...VERSION_1_RULES,
  };
}

/** The settings of the preset `steady`. */
export const STEADY: IslandSettings = {
  plants: { herb: { growthPercent: 40, rootsPercent: 20 } },
  species: Object.fromEntries(
    Object.entries(FIGURES).map(([name, figures]) => [name, traitsOf(figures)]),
  ),
};
