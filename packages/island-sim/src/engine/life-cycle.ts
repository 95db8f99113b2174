// One tick in one cell: age, feed, then breed and set out.
import { quote } from '../error.js';
import type { Animal, CauseOfDeath } from '../model/animal.js';
import { Herbivore } from '../model/herbivore.js';
import type { Direction, Turn } from '../model/turn.js';
import type { Births } from './births.js';
import type { Cell } from './cell.js';
import { checkDone } from './failure.js';
import { BLOCKED } from './grid.js';
import type { Herds } from './herds.js';
import type { CurrentTurn } from './current-turn.js';
import { copyState } from './state.js';
import type { Movement } from './movement.js';
import { membersOf } from './packs.js';
import type { Methods, Species } from './world.js';

// Most animals inherit these two methods. V8 can inline them where a call always has one target,
// so the loop below calls them from a place of their own.
const USUAL = Herbivore.prototype as Methods;
const usualReproduce = standalone(USUAL.reproduce);
const usualDirection = standalone(USUAL.chooseDirection);

/** A method as a function that takes the animal first. */
function standalone<T>(method: (turn: Turn) => T): (animal: Animal, turn: Turn) => T {
  return Function.prototype.call.bind(method) as (animal: Animal, turn: Turn) => T;
}

function checkCount(method: string, count: number): void {
  if (!Number.isInteger(count) || count < 0) {
    checkDone(method, count);
    throw new TypeError(`${method}() must return a whole number of 0 or more, not ${quote(count)}`);
  }
}

function checkCause(cause: unknown): CauseOfDeath {
  if (cause === 'starved' || cause === 'aged' || cause === 'other') return cause;
  checkDone('causeOfDeath', cause);
  throw new TypeError(
    `causeOfDeath() must return "starved", "aged", "other" or null, not ${quote(cause)}`,
  );
}

/** Runs the animals' part of a tick, one cell at a time. */
export class LifeCycle {
  private readonly feedingOrder: Uint8Array;
  /** By species, 1 if any of it in this cell is to be asked to eat. */
  private readonly mayEat: Uint8Array;

  constructor(
    private readonly herds: Herds,
    private readonly turn: CurrentTurn,
    private readonly movement: Movement,
    private readonly births: Births,
  ) {
    this.feedingOrder = new Uint8Array(turn.world.species.length);
    this.mayEat = new Uint8Array(turn.world.species.length);
  }

  /** Gives every animal of a cell its tick. */
  runCell(cell: Cell): void {
    const { turn, feedingOrder } = this;
    const { species } = cell.world;
    turn.selectCell(cell);

    for (const kind of species) this.age(kind, cell.firstHerd + kind.index);
    this.shuffleFeedingOrder(cell);
    turn.feeding = true;
    for (let i = 0; i < feedingOrder.length; i++) this.feed(species[feedingOrder[i]], cell);
    turn.feeding = false;
    for (const kind of species) {
      if (!turn.selectSpecies(kind)) continue;
      this.breedAndSetOut();
      if (kind.custom) this.copyStates();
    }
  }

  /** Ages a herd and burns its food, and notes whether any of it may then eat. */
  private age(species: Species, herd: number): void {
    const { age, stomach, start, size } = this.herds;
    const { burn, lifespan, eatsBelow } = species;
    // An OR of numbers is negative if any of them is. That tests a herd without a branch a row.
    let anyDead = 0;
    let anyEater = 0;
    for (let row = start[herd], end = row + size[herd]; row < end; row++) {
      const ticksLeft = lifespan - ++age[row];
      const foodLeft = (stomach[row] -= burn);
      anyDead |= (ticksLeft - 1) | (foodLeft - 1);
      anyEater |= foodLeft - eatsBelow;
    }
    this.mayEat[species.index] = anyEater < 0 ? 1 : 0;
    if (species.hasOwnDeath) this.askWhoDies(species, herd);
    else if (anyDead < 0) this.removeDead(species, herd);
  }

  /** The rule of `Animal.causeOfDeath`, without the calls. */
  private removeDead(species: Species, herd: number): void {
    const { age, stomach, start, size } = this.herds;
    // Backwards, so that whoever fills a dead animal's row is known to live.
    for (let row = start[herd] + size[herd] - 1; row >= start[herd]; row--) {
      if (stomach[row] <= 0) this.bury(species, herd, row, 'starved');
      else if (age[row] >= species.lifespan) this.bury(species, herd, row, 'aged');
    }
  }

  private askWhoDies(species: Species, herd: number): void {
    const { herds, turn } = this;
    if (!turn.selectSpecies(species)) return;
    // The method may change a stomach.
    this.mayEat[species.index] = 1;
    for (let row = turn.first + turn.kin - 1; row >= turn.first; row--) {
      herds.row = row;
      herds.stomach[row] = Math.max(0, herds.stomach[row]);
      const cause = species.methods.causeOfDeath.call(herds.animals[row], turn);
      if (cause !== null) this.bury(species, herd, row, checkCause(cause));
    }
  }

  private bury({ index }: Species, herd: number, row: number, cause: CauseOfDeath): void {
    this.turn.tally[cause][index]++;
    this.herds.stomach[row] = Math.max(0, this.herds.stomach[row]);
    this.herds.remove(herd, row, cause);
  }

  /** With a fixed order, the species that feed last die out. */
  private shuffleFeedingOrder({ random }: Cell): void {
    const order = this.feedingOrder;
    for (let i = 0; i < order.length; i++) {
      const j = random.below(i + 1);
      order[i] = order[j];
      order[j] = i;
    }
  }

  private feed(species: Species, cell: Cell): void {
    const { herds, turn } = this;
    const kin = herds.size[cell.firstHerd + species.index];
    if (kin === 0) return;
    // A random one eats first, so that a place in the herd is no advantage.
    const skip = cell.random.below(kin);
    if (this.mayEat[species.index] === 0) return;
    turn.selectSpecies(species);
    const { animals, stomach } = herds;
    const { first } = turn;
    const { eatsBelow } = species;
    const { eat } = species.methods;
    let row = first + skip;
    for (let fed = 0; fed < kin; fed++) {
      if (stomach[row] < eatsBelow) {
        herds.row = row;
        checkDone('eat', eat.call(animals[row], turn));
      }
      row = row + 1 === first + kin ? first : row + 1;
    }
  }

  /** Asks each animal whether it breeds, and then, unless it follows a pack's leader, where to go. */
  private breedAndSetOut(): void {
    const { herds, turn } = this;
    const { animals, herd } = herds;
    const { packSize, methods } = turn.species;
    const { chooseDirection } = methods;
    const reproduce = turn.ledger?.reproduceOf(turn.species) ?? methods.reproduce;
    const isUsualReproduce = reproduce === USUAL.reproduce;
    const isUsualDirection = chooseDirection === USUAL.chooseDirection;
    const staysPut = isUsualDirection && turn.traits.speed === 0;
    for (let row = turn.first, end = row + turn.kin, leader = row; row < end; row++) {
      const animal = animals[row];
      herds.row = row;
      herds.target[row] = herd;
      const litter = isUsualReproduce ? usualReproduce(animal, turn) : reproduce.call(animal, turn);
      if (litter !== 0) {
        checkCount('reproduce', litter);
        this.births.give(animal, litter);
      }
      if (staysPut || row < leader) continue;
      leader += packSize;
      const direction = isUsualDirection
        ? usualDirection(animal, turn)
        : chooseDirection.call(animal, turn);
      if (direction !== null) this.depart(animal, direction, membersOf(row, end, packSize));
    }
  }

  /** A move between workers copies a state. Copying every state makes the run the same without them. */
  private copyStates(): void {
    const { first, kin } = this.turn;
    for (const animal of this.herds.animals.slice(first, first + kin))
      animal.state = copyState(animal.state);
  }

  private depart(leader: Animal, direction: Direction, party: number): void {
    const { turn } = this;
    const { species, cell, traits } = turn;
    checkDone('chooseDirection', direction);
    const wanted = species.methods.chooseDistance.call(leader, turn);
    checkCount('chooseDistance', wanted);
    const distance = Math.min(wanted, traits.speed);
    const to = turn.world.grid.walk(cell.index, direction, distance, traits.crossesRivers);
    if (to !== BLOCKED && to !== cell.index)
      this.movement.leave(species.index, to, this.herds.row, party);
  }
}
