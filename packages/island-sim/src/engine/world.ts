import type { IslandConfig } from '../config/config.js';
import { quote } from '../error.js';
import type { Animal, SpeciesClass } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import type { PlantConfig } from '../model/plant.js';
import { RIVER } from '../model/terrain.js';
import { freezeTraits, type SpeciesConfig } from '../model/traits.js';
import type { Turn } from '../model/turn.js';
import { SPECIES } from '../species/registry.js';

/** A line of a diet: the index of a species or a kind of plant, and the chance to get it. */
export interface Food {
  readonly index: number;
  readonly percent: number;
}

/** The methods of a class that the engine calls, each with an animal as `this`. */
export interface Methods {
  readonly eat: (turn: Turn) => unknown;
  readonly reproduce: Animal['reproduce'];
  readonly inherit?: (parent: Animal, mate: Animal, turn: Turn) => unknown;
  readonly chooseDirection: Animal['chooseDirection'];
  readonly chooseDistance: Animal['chooseDistance'];
}

/** Looks them up once for the run. With 15 classes at one call site, V8 would do so on each call. */
function methodsOf(type: SpeciesClass): Methods {
  const { eat, reproduce, inherit, chooseDirection, chooseDistance } = type.prototype as Methods;
  return { eat, reproduce, inherit, chooseDirection, chooseDistance };
}

/** A species with its settings worked into the form that the hot loops want. */
export interface Species {
  readonly index: number;
  readonly name: string;
  readonly type: SpeciesClass;
  readonly methods: Methods;
  readonly custom: boolean;
  readonly traits: SpeciesConfig;
  /** Millionths of a stomach burnt in a tick. */
  readonly burn: number;
  /** Millionths of a stomach below which it is hungry. */
  readonly hungryBelow: number;
  /** 1 when packs are off. */
  readonly packSize: number;
  /** The kin at which breeding stops. A pack's followers are no crowd. */
  readonly crowd: number;
  readonly prey: readonly Food[];
  readonly plants: readonly Food[];
  readonly hunters: readonly number[];
}

/** The kinds of plant that grow on an island, in the order of their indexes. */
export function growingPlants(config: IslandConfig): [name: string, traits: PlantConfig][] {
  return Object.entries(config.plants).filter(([, { enabled }]) => enabled);
}

function diet(percents: readonly (number | undefined)[]): Food[] {
  return percents.flatMap((percent = 0, index) => (percent > 0 ? [{ index, percent }] : []));
}

/** What never changes in a run, and what every band knows whole. */
export class World {
  readonly width: number;
  readonly height: number;
  readonly species: readonly Species[];
  readonly speciesByName: ReadonlyMap<string, Species>;
  readonly plants: readonly PlantConfig[];

  constructor(
    config: IslandConfig,
    classes: readonly SpeciesClass[],
    readonly terrain: Uint8Array,
  ) {
    const names = classes.map((type) => type.traits.name);
    const plants = growingPlants(config);
    this.width = config.width;
    this.height = config.height;
    this.plants = plants.map(([, traits]) => traits);
    this.species = names.map((name, index) => {
      const traits = freezeTraits(config.species[name]);
      const eats: Partial<Record<string, number>> = traits.eatsPercent;
      const packSize = config.packs ? traits.packSize : 1;
      return {
        index,
        name,
        type: classes[index],
        methods: methodsOf(classes[index]),
        custom: !SPECIES.includes(classes[index]),
        traits,
        burn: Math.ceil(traits.burnPercent * (FULL / 100)) | 0,
        hungryBelow: Math.round(traits.hungryPercent * (FULL / 100)) | 0,
        packSize,
        crowd: traits.crowdPerCell + packSize - 1,
        prey: diet(names.map((prey) => eats[prey])),
        plants: diet(plants.map(([kind]) => eats[kind] ?? eats.plant)),
        hunters: names.flatMap((other, i) =>
          config.species[other].eatsPercent[name] > 0 ? i : [],
        ),
      };
    });
    this.speciesByName = new Map(this.species.map((species) => [species.name, species]));
  }

  /**
   * The cell that a straight walk ends in, or -1 if the sea or a river is in the way. A blocked
   * walk is dropped, not cut short: cutting it would pile animals up along the shore.
   */
  walk(from: number, direction: string, distance: number, crossesRivers: boolean): number {
    const { width, terrain } = this;
    let step: number;
    if (direction === 'north' || direction === 'south') {
      step = direction === 'north' ? -width : width;
    } else if (direction === 'west' || direction === 'east') {
      step = direction === 'west' ? -1 : 1;
      const x = (from % width) + step * distance;
      if (x < 0 || x >= width) return -1;
    } else {
      throw new TypeError(`${quote(direction)} is no direction: use north, east, south or west`);
    }
    const to = from + step * distance;
    if (to < 0 || to >= terrain.length) return -1;
    if (!crossesRivers) {
      for (let cell = to; cell !== from; cell -= step) if (terrain[cell] === RIVER) return -1;
    }
    return to;
  }
}
