import { IslandError, quote } from '../error.js';
import { BRAND, PROTOCOL, type AnimalStore } from './internal.js';
import type { PlainData } from './plain-data.js';

/** What the island keeps for every animal. Extend `Animal`, which adds what an animal does. */
export abstract class AnimalBase {
  /** @internal */
  static readonly [BRAND] = PROTOCOL;

  // Declared here and assigned in the constructor: V8 defines class fields on a slow path once a
  // constructor has seen more than four subclasses.
  /** A subclass's own data. It is the only field that travels with the animal. */
  declare state: PlainData | undefined;
  /** @internal */
  declare animalStore: AnimalStore | undefined;
  /** @internal */
  declare birthCell: number;
  /** @internal */
  declare birthOrder: number;

  constructor() {
    this.state = undefined;
    this.animalStore = undefined;
    this.birthCell = 0;
    this.birthOrder = 0;
  }

  /** A number that no other animal has, the same on any number of workers. */
  get id(): number {
    return this.birthOrder * 1_000_000 + this.birthCell;
  }

  /** The ticks that it has lived. */
  get age(): number {
    return this.animalStore?.ageOf(this) ?? 0;
  }

  /** How full its stomach is, from 0 to 1. At 0 it starves. */
  get fullness(): number {
    return this.animalStore?.fullnessOf(this) ?? 0.5;
  }

  set fullness(share: number) {
    if (typeof share !== 'number' || Number.isNaN(share)) {
      const message = `fullness must be a number from 0 to 1, not ${quote(share)}.`;
      throw new IslandError('invalid-argument', message);
    }
    if (!this.animalStore) {
      const message = 'fullness cannot be set before the animal is on an island.';
      throw new IslandError('invalid-argument', message);
    }
    this.animalStore.setFullness(this, Math.min(1, Math.max(0, share)));
  }
}
