import type { Animal } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import { Plant } from '../model/plant.js';
import { TERRAINS } from '../model/terrain.js';
import type { Random } from '../random.js';
import type { Herds } from './herds.js';
import { detachState } from './state.js';
import type { Species, World } from './world.js';

/** A blank animal of a species. */
export function construct(species: Species): Animal {
  const animal = new species.type();
  // A field added later would vanish on the way to another worker. Let it fail at once instead.
  return species.custom ? Object.preventExtensions(animal) : animal;
}

/** One square of the island, with its own random stream, so that the bands cannot affect a run. */
export class Cell {
  readonly plants: Plant[];
  /** How many were born here, which numbers the next one. */
  births = 0;

  constructor(
    world: World,
    readonly index: number,
    /** The band's number for the herd of the first species here. */
    readonly firstHerd: number,
    readonly random: Random,
  ) {
    const terrain = TERRAINS[world.terrain[index]];
    this.plants = world.plants.map((traits) => new Plant(traits, terrain));
  }

  /** A newborn with an id. It is not yet in a herd. */
  createAnimal(species: Species): Animal {
    const animal = construct(species);
    if (species.custom) detachState(animal);
    animal.birthCell = this.index;
    animal.birthOrder = this.births;
    this.births = (this.births + 1) % 2 ** 30;
    return animal;
  }

  /** Adds founders of mixed ages and fullness, so that they do not all die in the same tick. */
  addFounders(herds: Herds, species: Species, count: number): void {
    for (let i = 0; i < count; i++) {
      const age = this.random.below(species.traits.lifespan);
      const stomach = FULL - this.random.below(FULL / 2);
      herds.append(this.createAnimal(species), age, stomach, this.firstHerd + species.index);
    }
  }
}
