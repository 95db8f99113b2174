import type { IslandConfig } from '../config/config.js';
import { Animal, type SpeciesClass } from '../model/animal.js';
import { Carnivore } from '../model/carnivore.js';
import { Herbivore } from '../model/herbivore.js';
import { FULL } from '../model/internal.js';
import { Plant, type PlantClass, type PlantConfig } from '../model/plant.js';
import type { SpeciesConfig } from '../model/traits.js';
import type { Dice, Turn } from '../model/turn.js';
import { freeze } from '../records.js';
import { overrides } from '../species/class-source.js';
import { animalClasses, isBuiltIn, plantClasses, type LifeForm } from '../species/registry.js';
import { Grid } from './grid.js';
import { crowdOf } from './packs.js';

/** A line of a diet: the index of a species or a kind of plant, and the chance to get it. */
export interface Food {
  readonly index: number;
  readonly percent: number;
}

/** A species in a diet, with its figures that a hunt needs. */
export interface Prey extends Food {
  readonly weightKg: number;
  readonly hiddenPerCell: number;
}

/** A kind of plant that grows on the island. */
export interface PlantKind {
  readonly name: string;
  readonly type: PlantClass;
  readonly custom: boolean;
  readonly traits: PlantConfig;
}

/** The methods of a class that the engine calls, each with an animal as `this`. */
export interface Methods {
  readonly eat: (turn: Turn) => unknown;
  readonly reproduce: Animal['reproduce'];
  readonly inherit?: (parent: Animal, mate: Animal, turn: Turn) => unknown;
  readonly chooseDirection: Animal['chooseDirection'];
  readonly chooseDistance: Animal['chooseDistance'];
  readonly causeOfDeath: (turn: Turn) => unknown;
  readonly setUpFounder?: (dice: Dice) => unknown;
}

/** Looks them up once for the run. With 15 classes at one call site, V8 would do so on each call. */
function methodsOf(type: SpeciesClass): Methods {
  const { eat, reproduce, inherit, chooseDirection, chooseDistance, causeOfDeath, setUpFounder } =
    type.prototype as Methods;
  return { eat, reproduce, inherit, chooseDirection, chooseDistance, causeOfDeath, setUpFounder };
}

/** Whether a class inherits an `eat` that does nothing on a fed animal, so that the call can be saved. */
function eatsOnlyWhenHungry({ eat }: Methods): boolean {
  return [Animal, Carnivore, Herbivore].some(({ prototype }) => eat === prototype.eat);
}

/**
 * A frozen copy, so that a method cannot edit the rules of its own worker alone. JSON gives all
 * species one shape in V8. A spread gives several in a worker, and every turn is a fifth slower.
 */
function freezeTraits(traits: SpeciesConfig): SpeciesConfig {
  return freeze(JSON.parse(JSON.stringify(traits)) as SpeciesConfig);
}

/** A species with its settings worked into the form that the hot loops want. */
export interface Species {
  readonly index: number;
  readonly name: string;
  readonly type: SpeciesClass;
  readonly methods: Methods;
  /** Whether it is a user's class, whose fields and `state` have to be checked. */
  readonly custom: boolean;
  /** Whether it overrides `causeOfDeath`. The inherited rule is applied to a whole herd at once. */
  readonly hasOwnDeath: boolean;
  readonly traits: SpeciesConfig;
  readonly lifespan: number;
  /** Millionths of a stomach burnt in a tick. */
  readonly burn: number;
  /** Millionths of a stomach below which it is hungry. */
  readonly hungryBelow: number;
  /** Millionths of a stomach below which its `eat` is called. */
  readonly eatsBelow: number;
  /** 1 when packs are off. */
  readonly packSize: number;
  /** The kin at which breeding stops. */
  readonly crowd: number;
  readonly prey: readonly Prey[];
  readonly plants: readonly Food[];
  readonly hunters: readonly number[];
}

/** The kinds of plant that grow on an island, in the order of their indexes. */
export function growingPlants(config: IslandConfig): [name: string, traits: PlantConfig][] {
  return Object.entries(config.plants).filter(([, { enabled }]) => enabled);
}

/** The chance that a species gets a kind of plant. Its diet has the first word, and then the plant. */
export function grazingPercent(config: IslandConfig, species: string, kind: string): number {
  const eats: Partial<Record<string, number>> = config.species[species].eatsPercent;
  const eatenBy: Partial<Record<string, number>> = config.plants[kind].eatenByPercent;
  return eats[kind] ?? (Object.keys(eatenBy).length > 0 ? eatenBy[species] : eats.plant) ?? 0;
}

function diet(percents: readonly (number | undefined)[]): Food[] {
  return percents.flatMap((percent = 0, index) => (percent > 0 ? [{ index, percent }] : []));
}

/** The rules that follow from one config. After an intervention, cells may have different ones. */
export class World {
  readonly grid: Grid;
  readonly species: readonly Species[];
  readonly speciesByName: ReadonlyMap<string, Species>;
  readonly plants: readonly PlantKind[];

  constructor(
    config: IslandConfig,
    lifeForms: readonly LifeForm[],
    readonly terrain: Uint8Array,
  ) {
    const classes = animalClasses(lifeForms);
    const names = classes.map((type) => type.traits.name);
    const plants = growingPlants(config);
    this.grid = new Grid(config, terrain);
    this.plants = plants.map(([name, traits]) => {
      const type = plantClasses(lifeForms).find((each) => each.traits.name === name) ?? Plant;
      return { name, type, custom: type !== Plant, traits: freeze(traits) };
    });
    this.species = names.map((name, index) => {
      const traits = freezeTraits(config.species[name]);
      const packSize = config.packs ? traits.packSize : 1;
      const methods = methodsOf(classes[index]);
      const hungryBelow = Math.round(traits.hungryPercent * (FULL / 100)) | 0;
      return {
        index,
        name,
        type: classes[index],
        methods,
        custom: !isBuiltIn(classes[index]),
        hasOwnDeath: overrides(classes[index], 'causeOfDeath'),
        traits,
        lifespan: traits.lifespan | 0,
        burn: Math.ceil(traits.burnPercent * (FULL / 100)) | 0,
        hungryBelow,
        eatsBelow: eatsOnlyWhenHungry(methods) ? hungryBelow : FULL + 1,
        packSize,
        crowd: crowdOf(traits.crowdPerCell, packSize),
        prey: diet(names.map((prey) => traits.eatsPercent[prey])).map((food) => {
          const { weightKg, hiddenPerCell } = config.species[names[food.index]];
          return { index: food.index, percent: food.percent, weightKg, hiddenPerCell };
        }),
        plants: diet(plants.map(([kind]) => grazingPercent(config, name, kind))),
        hunters: names.flatMap((other, i) =>
          config.species[other].eatsPercent[name] > 0 ? i : [],
        ),
      };
    });
    this.speciesByName = new Map(this.species.map((species) => [species.name, species]));
  }
}
