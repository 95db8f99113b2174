import type { Animal } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import type { Plant } from '../model/plant.js';
import type { Random } from '../random.js';
import { checkDone, speciesFailed } from './failure.js';
import type { Herds } from './herds.js';
import { constructPlant, diceOf } from './plants.js';
import { copyState } from './state.js';
import type { Species, World } from './world.js';

/** Birth orders start again at this number. */
const MAX_BIRTH_ORDER = 2 ** 30;

/** A blank animal of a species. */
export function construct(species: Species): Animal {
  const animal = new species.type();
  // A field added later would vanish on the way to another worker. Let it fail at once instead.
  return species.custom ? Object.preventExtensions(animal) : animal;
}

/** One square of the island, with its own random stream, so that the partitions cannot affect a run. */
export class Cell {
  readonly plants: Plant[];
  /** How many were born here, which numbers the next one. */
  births = 0;

  constructor(
    /** The rules in force here. */
    public world: World,
    readonly index: number,
    /** The partition's number for the herd of the first species here. */
    readonly firstHerd: number,
    readonly random: Random,
  ) {
    this.plants = world.plants.map((kind) => constructPlant(kind, world, index));
  }

  /** Sets aside the birth orders of `count` animals, and returns the first. */
  reserveIds(count: number): number {
    const first = this.births;
    this.births = (first + count) % MAX_BIRTH_ORDER;
    return first;
  }

  /** A newborn with an id. It is not yet in a herd. */
  createAnimal(species: Species, birthOrder = this.reserveIds(1)): Animal {
    const animal = construct(species);
    if (species.custom) animal.state = copyState(animal.state);
    animal.birthCell = this.index;
    animal.birthOrder = birthOrder % MAX_BIRTH_ORDER;
    return animal;
  }

  /** Adds founders of mixed ages and fullness, so that they do not all die in the same tick. */
  addFounders(herds: Herds, species: Species, count: number): void {
    try {
      for (let i = 0; i < count; i++) this.addFounder(herds, species);
    } catch (cause) {
      throw speciesFailed(cause, species, this.world, this.index);
    }
  }

  /** Takes away animals of one species, drawn at random. */
  removeAnimals(herds: Herds, species: number, count: number): void {
    const herd = this.firstHerd + species;
    for (let left = count; left > 0; left--) {
      herds.remove(herd, herds.start[herd] + this.random.below(herds.size[herd]), 'removed');
    }
  }

  private addFounder(herds: Herds, species: Species): void {
    const age = this.random.below(species.traits.lifespan);
    const stomach = FULL - this.random.below(FULL / 2);
    const founder = this.createAnimal(species);
    herds.append(founder, age, stomach, this.firstHerd + species.index);
    if (!species.methods.setUpFounder) return;
    checkDone('setUpFounder', species.methods.setUpFounder.call(founder, diceOf(this.random)));
    founder.state = copyState(founder.state);
  }
}
