import { IslandError, quote } from '../error.js';
import { huntUntilFull } from './feeding.js';
import { BRAND, PROTOCOL, type AnimalStore } from './internal.js';
import type { PlainData } from './plain-data.js';
import { isCourting, randomDirection, seekMate } from './steering.js';
import type { Traits } from './traits.js';
import type { Direction, Neighbour, Turn } from './turn.js';

/** A concrete subclass of `Animal` with its traits. */
export interface SpeciesClass {
  /** Takes no arguments: the island makes every animal. */
  new (): Animal;
  /** The species' name and default settings. */
  readonly traits: Traits;
  /** @internal */
  readonly familyTraits?: Partial<Traits>;
  /** @internal */
  readonly eatsWhenFed?: boolean;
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
  /**
   * @internal A built-in class whose `eat` acts on a fed animal says so here. For the others the
   * engine saves that call, which is a third of all calls. A user's class always gets it.
   */
  static readonly eatsWhenFed: boolean = false;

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

  /** Feeds. When hungry it hunts the prey in its diet, then fills up on the plants in it. */
  eat(turn: Turn): void {
    if (turn.hungry && !huntUntilFull(this, turn)) turn.graze();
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
   * Returns where to go, or null to stay. It seeks a mate if its species does. Otherwise it sets
   * out by chance, in a random direction; when hungry it takes the more appealing of two.
   */
  chooseDirection(turn: Turn): Direction | null {
    if (isCourting(turn)) return seekMate(turn);
    if (!turn.chance(turn.traits.movePercent)) return null;
    const first = randomDirection(turn);
    if (!turn.hungry) return first;
    const second = randomDirection(turn);
    const one = turn.look(first);
    const other = turn.look(second);
    return one && other && this.appeal(other) > this.appeal(one) ? second : first;
  }

  /** Returns how many cells to go in the chosen direction: one to a mate, else from 1 to its speed. */
  chooseDistance(turn: Turn): number {
    if (isCourting(turn)) return 1;
    return 1 + ((turn.random() * turn.traits.speed) | 0);
  }

  /** How much an adjacent cell draws it when hungry. Higher is better. */
  protected abstract appeal(neighbour: Neighbour): number;
}
