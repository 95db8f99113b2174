// A species module may import an installed version 1.0 of this package while a later one runs it.
// That `Animal` differs only in two names: its store is `keeper`, and `setFullness` is `fill`.
import type { SpeciesClass } from '../model/animal.js';
import { BRAND, PROTOCOL, type AnimalStore } from '../model/internal.js';

/** `AnimalStore` as version 1.0 calls it. */
interface Keeper extends Omit<AnimalStore, 'setFullness'> {
  readonly fill: AnimalStore['setFullness'];
}

/** The shape of a subclass of that `Animal`, as far as the adapter needs it. */
type Version1Class = new () => { animalStore: AnimalStore | undefined };

function keeperOf(store: AnimalStore): Keeper {
  return {
    ageOf: (animal) => store.ageOf(animal),
    fullnessOf: (animal) => store.fullnessOf(animal),
    fill(animal, fullness) {
      store.setFullness(animal, fullness);
    },
  };
}

/** A class of version 1.0 as a subclass that this engine can run. Any other is returned as it is. */
export function adaptVersion1(type: SpeciesClass): SpeciesClass {
  if (Reflect.get(type, BRAND) !== 1) return type;
  class Adapted extends (type as Version1Class) {
    static readonly [BRAND] = PROTOCOL;

    get keeper(): Keeper | undefined {
      return this.animalStore && keeperOf(this.animalStore);
    }

    // Its constructor sets the field once, to nothing.
    set keeper(_: Keeper | undefined) {
      this.animalStore = undefined;
    }
  }
  return Object.defineProperty(Adapted, 'name', { value: type.name }) as unknown as SpeciesClass;
}
