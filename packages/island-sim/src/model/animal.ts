import { DIRECTIONS, type Direction, type Neighbour, type Surroundings } from './surroundings.js';
import type { Traits } from './traits.js';

/** What JSON can hold, and so what survives a move between workers and a snapshot. */
export type PlainData =
  null | boolean | number | string | readonly PlainData[] | { readonly [key: string]: PlainData };

/** A concrete subclass of `Animal` with its traits. */
export interface SpeciesClass {
  new (): Animal;
  /** The species' name and default settings. */
  readonly traits: Traits;
}

/** A full stomach. Whole millionths stay unboxed in the engine, where a fraction would not. */
export const FULL = 1_000_000;
const PERCENT = FULL / 100;

/**
 * One animal. Its methods decide; the island carries the decisions out and enforces caps, speed,
 * mates, hunger and age, so no subclass can break those rules.
 */
export abstract class Animal {
  /** The species' name and default settings. Every concrete class has them. */
  declare static readonly traits: Traits;

  // Declared here and assigned in the constructor: V8 defines class fields on a slow path once a
  // constructor has seen more than four subclasses.
  /** The ticks that it has lived. */
  declare readonly age: number;
  /** A subclass's own data. It is the only field that travels with the animal. */
  declare state: PlainData | undefined;
  /** @internal */
  declare stomach: number;
  /** @internal */
  declare birthCell: number;
  /** @internal */
  declare birthOrder: number;

  constructor() {
    this.age = 0;
    this.state = undefined;
    this.stomach = FULL / 2;
    this.birthCell = 0;
    this.birthOrder = 0;
  }

  /** A number that no other animal has, the same on any number of workers. */
  get id(): number {
    return this.birthOrder * 1_000_000 + this.birthCell;
  }

  /** How full its stomach is, from 0 to 1. At 0 it starves. */
  get fullness(): number {
    return this.stomach / FULL;
  }

  set fullness(share: number) {
    if (typeof share !== 'number' || Number.isNaN(share)) {
      throw new TypeError('fullness must be a number from 0 to 1');
    }
    this.stomach = Math.round(Math.min(1, Math.max(0, share)) * FULL) | 0;
  }

  /** Feeds. When hungry it hunts the prey in its diet, then fills up on the plants in it. */
  eat(here: Surroundings): void {
    const { hungryPercent, attempts } = here.traits;
    if (this.stomach >= hungryPercent * PERCENT) return;
    for (let attempt = 0; attempt < attempts; attempt++) {
      const outcome = here.hunt();
      if (outcome === 'no-prey') break;
      if (outcome === 'caught' && this.stomach === FULL) return;
    }
    here.graze();
  }

  /**
   * Returns how many young it would have now; they are born if an adult mate is in the cell, as
   * far as there is room. A fed adult breeds by chance, less often in a crowd.
   */
  reproduce(here: Surroundings): number {
    const { breedPercent, crowdPerCell, adultAge, litterSize } = here.traits;
    // The dice come first: reading a field is the dear part where 15 classes share the code.
    if (!here.chance(breedPercent * (1 - here.kin / crowdPerCell))) return 0;
    return this.age >= adultAge && !this.isHungry(here) ? litterSize : 0;
  }

  /** Called once on a newborn of a species that has it, to pass `state` on. */
  inherit?(parent: this, mate: this, here: Surroundings): void;

  /**
   * Returns where to go, or null to stay. It sets out by chance, in a random direction; when
   * hungry it takes the more appealing of two.
   */
  chooseDirection(here: Surroundings): Direction | null {
    if (!here.chance(here.traits.movePercent)) return null;
    const first = DIRECTIONS[(here.random() * 4) | 0];
    if (!this.isHungry(here)) return first;
    const second = DIRECTIONS[(here.random() * 4) | 0];
    const one = here.look(first);
    const other = here.look(second);
    return one && other && this.appeal(other) > this.appeal(one) ? second : first;
  }

  /** Returns how many cells to go in the chosen direction: from 1 to its speed, at random. */
  chooseDistance(here: Surroundings): number {
    return 1 + ((here.random() * here.traits.speed) | 0);
  }

  /** Whether its stomach is below the species' `hungryPercent`. */
  protected isHungry(here: Surroundings): boolean {
    return this.stomach < here.traits.hungryPercent * PERCENT;
  }

  /** How much an adjacent cell draws it when hungry. Higher is better. */
  protected abstract appeal(neighbour: Neighbour): number;
}
