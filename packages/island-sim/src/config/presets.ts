import type { IslandSettings, PresetName } from './config.js';

/** A built-in set of settings. Choose one with the setting `preset`. */
export interface Preset {
  /** One sentence for a menu. */
  readonly description: string;
  /** What it changes from the defaults. */
  readonly config: IslandSettings;
}

const ON = { enabled: true };
const ABSENT = { startPerCell: 0 };

/** The presets, by name. */
export const PRESETS: Readonly<Record<PresetName, Preset>> = {
  classic: {
    description: 'The defaults: 100x20 cells of grass, one kind of plant, 15 species that last.',
    config: {},
  },
  wild: {
    description: 'Everything on: forest, rock, rivers, four kinds of plant and wolf packs.',
    config: {
      packs: true,
      terrain: { generate: true },
      plants: { shrub: ON, reed: ON, moss: ON },
      // A pack feeds itself so well that fewer wolves keep the balance.
      species: { wolf: { crowdPerCell: 2.6 } },
    },
  },
  pocket: {
    description: 'The classic island at 20x10 cells, ten times as quick.',
    config: { width: 20, height: 10 },
  },
  'boom-and-bust': {
    description: 'Carnivores that crowd in and overhunt, so that numbers rise and fall in waves.',
    config: {
      species: {
        wolf: { burnPercent: 4, crowdPerCell: 4.2, breedPercent: 5 },
        boa: { crowdPerCell: 4, hiddenPerCell: 3 },
        fox: { crowdPerCell: 4 },
        bear: { burnPercent: 2.5, crowdPerCell: 3.5 },
        eagle: { burnPercent: 4, crowdPerCell: 4 },
      },
    },
  },
  'no-carnivores': {
    description: 'No carnivores: goats, sheep and rabbits multiply and press on the plants.',
    config: { species: { wolf: ABSENT, boa: ABSENT, fox: ABSENT, bear: ABSENT, eagle: ABSENT } },
  },
};
