import { freeze } from '../records.js';
import { SPECIES } from '../species/built-in.js';
import type { IslandSettings, PresetName } from './config.js';
import { STEADY } from './steady.js';

/** A built-in set of settings. Choose one with the setting `preset`. */
export interface Preset {
  /** One sentence for a menu. */
  readonly description: string;
  /** What it changes from the defaults. */
  readonly config: IslandSettings;
}

const ON = { enabled: true };
const NO_MOSS = { eatsPercent: { moss: 0 } };
const ABSENT = { startPerCell: 0 };

/** The presets, by name. */
export const PRESETS: Readonly<Record<PresetName, Preset>> = freeze({
  classic: {
    description:
      'The defaults: 100x20 cells of grass, one kind of plant, 15 species in a food web.',
    config: {},
  },
  wild: {
    description: 'Everything on: forest, rock, rivers, four kinds of plant and wolf packs.',
    config: {
      packs: true,
      terrain: { generate: true },
      plants: { shrub: { ...ON, growthPercent: 25 }, reed: ON, moss: ON },
      species: {
        // A pack feeds itself so well that fewer wolves keep the balance.
        wolf: { crowdPerCell: 2.6 },
        // Moss grows too slowly for the large grazers, who would strip it.
        horse: NO_MOSS,
        deer: NO_MOSS,
        goat: NO_MOSS,
        sheep: NO_MOSS,
        boar: NO_MOSS,
        buffalo: NO_MOSS,
      },
    },
  },
  pocket: {
    description: 'The classic island at 20x10 cells, ten times as quick.',
    config: { width: 20, height: 10 },
  },
  'boom-and-bust': {
    description: 'Larger herds and more wolves, so that the waves are higher and deeper.',
    config: {
      species: {
        wolf: { crowdPerCell: 21 },
        goat: { crowdPerCell: 27 },
        sheep: { crowdPerCell: 27 },
      },
    },
  },
  'no-carnivores': {
    description: 'No carnivores: the grazers multiply, and eat the plants down.',
    config: { species: { wolf: ABSENT, boa: ABSENT, fox: ABSENT, bear: ABSENT, eagle: ABSENT } },
  },
  steady: {
    description: 'A level island: crowding limits every species, and hardly an animal starves.',
    config: STEADY,
  },
  empty: {
    description: 'Plants, and no animals but those that you add.',
    config: { species: Object.fromEntries(SPECIES.map(({ traits }) => [traits.name, ABSENT])) },
  },
});
