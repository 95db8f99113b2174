import { DIRECTIONS, type Direction, type Neighbour, type Turn } from './turn.js';
import { BRAND, PROTOCOL, type AnimalStore } from './internal.js';
import type { Traits } from './traits.js';

/** What JSON can hold, and so what survives a move between workers and a snapshot. */
export type PlainData =
  null | boolean | number | string | readonly PlainData[] | { readonly [key: string]: PlainData };

/** A concrete subclass of `Animal` with its traits. */
export interface SpeciesClass {
  /** Takes no arguments: the island makes every animal. */
  new (): Animal;
  /** The species' name and default settings. */
  readonly traits: Traits;
}

/**
 * One animal. Its methods decide; the island carries the decisions out and enforces caps, speed,
 * rivers, diets, mates and age, so no subclass can break those rules.
 */
export abstract class Animal {
  /** The species' name and default settings. Every concrete class has them. */
  declare static readonly traits: Traits;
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
      throw new TypeError('fullness must be a number from 0 to 1');
    }
    if (!this.animalStore)
      throw new TypeError('fullness cannot be set before the animal is on an island');
    this.animalStore.setFullness(this, Math.min(1, Math.max(0, share)));
  }

  /** Feeds. When hungry it hunts the prey in its diet, then fills up on the plants in it. */
  eat(turn: Turn): void {
    if (!turn.hungry) return;
    for (let left = turn.traits.attempts; left > 0; left--) {
      const outcome = turn.hunt();
      if (outcome === 'no-prey') break;
      if (outcome === 'caught' && this.fullness === 1) return;
    }
    turn.graze();
  }

  /**
   * Returns how many young it would have now; they are born if an adult mate is in the cell, as
   * far as there is room. A fed adult breeds by chance, less often in a crowd.
   */
  reproduce(turn: Turn): number {
    const { breedPercent, litterSize } = turn.traits;
    if (!turn.chance(breedPercent * (1 - turn.crowding))) return 0;
    return turn.adult && !turn.hungry ? litterSize : 0;
  }

  /** Called once on a newborn of a species that has it, to pass `state` on. */
  inherit?(parent: this, mate: this, turn: Turn): void;

  /**
   * Returns where to go, or null to stay. It sets out by chance, in a random direction; when
   * hungry it takes the more appealing of two.
   */
  chooseDirection(turn: Turn): Direction | null {
    if (!turn.chance(turn.traits.movePercent)) return null;
    const first = DIRECTIONS[(turn.random() * 4) | 0];
    if (!turn.hungry) return first;
    const second = DIRECTIONS[(turn.random() * 4) | 0];
    const one = turn.look(first);
    const other = turn.look(second);
    return one && other && this.appeal(other) > this.appeal(one) ? second : first;
  }

  /** Returns how many cells to go in the chosen direction: from 1 to its speed, at random. */
  chooseDistance(turn: Turn): number {
    return 1 + ((turn.random() * turn.traits.speed) | 0);
  }

  /** How much an adjacent cell draws it when hungry. Higher is better. */
  protected abstract appeal(neighbour: Neighbour): number;
}
