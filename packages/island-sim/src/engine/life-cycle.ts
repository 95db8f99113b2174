// One tick in one cell: age, feed, then breed and set out.
import { quote } from '../error.js';
import type { Animal } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import type { Direction } from '../model/turn.js';
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import type { CurrentTurn } from './current-turn.js';
import { detachState } from './state.js';
import type { Movement } from './movement.js';
import type { Species } from './world.js';

function checkCount(method: string, count: number): void {
  if (!Number.isInteger(count) || count < 0) {
    throw new TypeError(`${method}() must return a whole number of 0 or more, not ${quote(count)}`);
  }
}

/** An async method's work would be done on some later animal's turn. */
function checkDone(method: string, result: unknown): void {
  if (result instanceof Promise) throw new TypeError(`${method}() cannot be async`);
}

/** Runs the animals' part of a tick, one cell at a time. */
export class LifeCycle {
  private readonly feedingOrder: Uint8Array;

  constructor(
    private readonly herds: Herds,
    private readonly turn: CurrentTurn,
    private readonly movement: Movement,
  ) {
    this.feedingOrder = new Uint8Array(turn.world.species.length);
  }

  /** Gives every animal of a cell its tick. */
  runCell(cell: Cell): void {
    const { turn, feedingOrder } = this;
    const { species } = turn.world;
    turn.selectCell(cell);
    for (const kind of species) this.age(kind, cell.firstHerd + kind.index);
    this.shuffleFeedingOrder(cell);
    turn.feeding = true;
    for (let i = 0; i < feedingOrder.length; i++) {
      if (turn.selectSpecies(species[feedingOrder[i]])) this.feed();
    }
    turn.feeding = false;
    for (const kind of species) {
      if (turn.selectSpecies(kind)) this.breedAndSetOut();
    }
  }

  private age({ index, burn, traits }: Species, herd: number): void {
    const { herds } = this;
    const { age, stomach } = herds;
    const { lifespan } = traits;
    const first = herds.start[herd];
    // Backwards, so that whoever fills a dead animal's row has already aged.
    for (let row = first + herds.size[herd] - 1; row >= first; row--) {
      const left = (stomach[row] -= burn);
      if (++age[row] < lifespan && left > 0) continue;
      (left > 0 ? this.turn.tally.aged : this.turn.tally.starved)[index]++;
      herds.remove(herd, row);
    }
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

  private feed(): void {
    const { herds, turn } = this;
    const { animals } = herds;
    const { first, kin } = turn;
    const { eat } = turn.species.methods;
    // A random one eats first, so that a place in the herd is no advantage.
    let row = first + turn.cell.random.below(kin);
    for (let fed = 0; fed < kin; fed++) {
      herds.row = row;
      checkDone('eat', eat.call(animals[row], turn));
      row = row + 1 === first + kin ? first : row + 1;
    }
  }

  /** Asks each animal whether it breeds, and then, unless it follows a pack's leader, where to go. */
  private breedAndSetOut(): void {
    const { herds, turn } = this;
    const { animals, herd } = herds;
    const { packSize, methods } = turn.species;
    const { reproduce, chooseDirection } = methods;
    for (let row = turn.first, end = row + turn.kin, leader = row; row < end; row++) {
      const animal = animals[row];
      herds.row = row;
      herds.target[row] = herd;
      const litter = reproduce.call(animal, turn);
      if (litter !== 0) this.giveBirth(animal, litter);
      if (row < leader) continue;
      leader += packSize;
      const direction = chooseDirection.call(animal, turn);
      if (direction !== null) this.depart(animal, direction, Math.min(packSize, end - row));
    }
  }

  /** The young count against the cap at once, but join their herd only after everybody has acted. */
  private giveBirth(parent: Animal, litter: number): void {
    checkCount('reproduce', litter);
    const { herds, turn } = this;
    const { species, cell } = turn;
    const born = Math.min(litter, species.traits.maxPerCell - herds.size[herds.herd]);
    const mate = born > 0 ? this.findMate() : undefined;
    if (!mate) return;
    for (let i = 0; i < born; i++) {
      const child = cell.createAnimal(species);
      herds.append(child, 0, FULL / 2, herds.herd);
      if (!species.methods.inherit) continue;
      checkDone('inherit', species.methods.inherit.call(child, parent, mate, turn));
      detachState(child);
    }
    turn.tally.births[species.index] += born;
  }

  private findMate(): Animal | undefined {
    const { herds } = this;
    const { first, kin, traits, cell } = this.turn;
    const skip = cell.random.below(kin);
    for (let asked = 0; asked < kin; asked++) {
      const row = first + ((skip + asked) % kin);
      if (row !== herds.row && herds.age[row] >= traits.adultAge) return herds.animals[row];
    }
    return undefined;
  }

  private depart(leader: Animal, direction: Direction, party: number): void {
    const { turn } = this;
    const { species, cell, traits } = turn;
    const wanted = species.methods.chooseDistance.call(leader, turn);
    checkCount('chooseDistance', wanted);
    const distance = Math.min(wanted, traits.speed);
    const to = turn.world.walk(cell.index, direction, distance, traits.crossesRivers);
    if (to >= 0 && distance > 0) this.movement.leave(species.index, to, this.herds.row, party);
  }
}
