import { AnimalBase } from './animal-base.js';
import type { Traits } from './traits.js';
import type { Dice, Direction, Neighbour, Turn } from './turn.js';

/**
 * One animal, with an `id`, an `age`, a `fullness` and a `state` of its own. In every tick it eats,
 * reproduces and chooses where to go. Its methods decide, and the island carries the decisions out
 * within the caps, the speed, the rivers and the diet.
 */
export abstract class Animal extends AnimalBase {
  /** The species' name and default settings. Every concrete class has them. */
  declare static readonly traits: Traits;
  /** Figures of one animal, by name. Each tick's statistics give their mean, least and most. */
  declare static readonly measures?: Readonly<Record<string, (animal: never) => number>>;

  /** Feeds. When hungry it hunts the prey in its diet, then fills up on the plants in it. */
  eat(turn: Turn): void {
    if (turn.hungry && !turn.huntUntilFull()) turn.graze();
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

  /**
   * Returns where to go, or null to stay. It seeks a mate if it needs one. Otherwise it sets out by
   * chance, in a random direction; when hungry it takes the more appealing of two.
   */
  chooseDirection(turn: Turn): Direction | null {
    if (turn.traits.speed === 0) return null;
    if (isCourting(turn)) return seekMate(turn);
    if (!turn.chance(turn.traits.movePercent)) return null;
    const first = turn.randomDirection();
    if (!turn.hungry) return first;
    const second = turn.randomDirection();
    const one = turn.look(first);
    const other = turn.look(second);
    return one && other && this.appeal(other) > this.appeal(one) ? second : first;
  }

  /** Returns how many cells to go in the chosen direction: one to a mate, else from 1 to its speed. */
  chooseDistance(turn: Turn): number {
    if (isCourting(turn)) return 1;
    return 1 + Math.floor(turn.random() * turn.traits.speed);
  }

  /** How much an adjacent cell draws it when hungry. Higher is better. */
  protected abstract appeal(neighbour: Neighbour): number;

  /** Returns why it dies as this tick begins, or null to live on. */
  causeOfDeath(turn: Turn): CauseOfDeath | null {
    if (this.fullness === 0) return 'starved';
    return this.age >= turn.traits.lifespan ? 'aged' : null;
  }

  /** Called once on a newborn of a species that has it, to pass `state` on. */
  inherit?(parent: this, mate: this, turn: Turn): void;

  /** Called once on an animal that the island starts with or a scenario adds, to draw its `state`. */
  setUpFounder?(dice: Dice): void;
}

/** Whether it is ready to breed, and has at most one other of its species with it. */
function isCourting(turn: Turn): boolean {
  return turn.kin <= 2 && turn.traits.seeksMates && turn.adult && !turn.hungry;
}

/** One of a pair stays. One that is alone makes for its kin or, seeing none, searches at random. */
function seekMate(turn: Turn): Direction | null {
  // If both of two neighbours always set out, they would swap cells for ever.
  if (turn.kin === 2 || turn.chance(50)) return null;
  return turn.bestDirection(({ kin }) => kin, 0) ?? turn.randomDirection();
}

/** The ways to die without being eaten. */
export type CauseOfDeath = 'starved' | 'aged' | 'other';

/** A concrete subclass of `Animal` with its traits. */
export interface SpeciesClass {
  /** Takes no arguments: the island makes every animal. */
  new (): Animal;
  /** The species' name and default settings. */
  readonly traits: Traits;
  /** Figures of one animal, by name. */
  readonly measures?: typeof Animal.measures;
}
