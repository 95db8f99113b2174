// One tick in one cell: feed, age, breed, set out.
//
// Fifteen classes pass through these loops, so V8 looks up every method and field of an animal in a
// hash table. The loops therefore hoist what a herd shares and read each field once.
import { quote } from '../error.js';
import type { Animal } from '../model/animal.js';
import type { Direction } from '../model/surroundings.js';
import type { Aging, Cell } from './cell.js';
import type { Traffic } from './traffic.js';
import type { Turn } from './turn.js';
import type { Species } from './world.js';

/** Popping is inlined, where setting `length` calls into the runtime. */
function truncate(herd: Animal[], length: number): void {
  while (herd.length > length) herd.pop();
}

function checkCount(method: string, count: number): void {
  if (!Number.isInteger(count) || count < 0) {
    throw new TypeError(`${method}() must return a whole number of 0 or more, not ${quote(count)}`);
  }
}

/** Lives the cells of a band, one at a time. */
export class Life {
  private readonly feedingOrder: Species[];
  /** This tick's young, kept out of their herds until nobody in the cell can act on them. */
  private readonly nursery: Animal[][];

  constructor(
    private readonly turn: Turn,
    private readonly traffic: Traffic,
  ) {
    this.feedingOrder = [...turn.world.species];
    this.nursery = turn.world.species.map(() => []);
  }

  /** Gives every animal of a cell its tick. */
  live(cell: Cell): void {
    const { species } = this.turn.world;
    this.turn.enter(cell);
    this.shuffleFeedingOrder(cell);
    for (const kind of this.feedingOrder) this.feed(kind, cell.herds[kind.index]);
    for (const kind of species) this.age(kind, cell.herds[kind.index]);
    for (const kind of species) this.breed(kind, cell.herds[kind.index]);
    for (const kind of species) this.setOut(kind, cell.herds[kind.index]);
    for (const { index } of species) this.wean(this.nursery[index], cell.herds[index]);
  }

  /** With a fixed order, the species that feed last die out. */
  private shuffleFeedingOrder({ random }: Cell): void {
    const order = this.feedingOrder;
    const { species } = this.turn.world;
    for (let i = 0; i < species.length; i++) {
      const j = random.below(i + 1);
      order[i] = order[j];
      order[j] = species[i];
    }
  }

  private feed(species: Species, herd: Animal[]): void {
    const { turn } = this;
    const count = herd.length;
    if (count === 0) return;
    turn.face(species, herd);
    let next = count > 1 ? turn.cell.random.below(count) : 0;
    for (let fed = 0; fed < count; fed++) {
      turn.eater = next;
      herd[next].eat(turn);
      if (++next === count) next = 0;
    }
    turn.eater = -1;
  }

  private age({ index, burn, traits }: Species, herd: Animal[]): void {
    const { starved, aged } = this.turn.tally;
    const { lifespan } = traits;
    let living = 0;
    for (const animal of herd) {
      const stomach = animal.stomach - burn;
      const age = animal.age + 1;
      if (stomach <= 0) starved[index]++;
      else if (age >= lifespan) aged[index]++;
      else {
        animal.stomach = stomach;
        (animal as Aging).age = age;
        herd[living++] = animal;
      }
    }
    truncate(herd, living);
  }

  private breed(species: Species, herd: Animal[]): void {
    const { turn } = this;
    const count = herd.length;
    if (count === 0) return;
    turn.face(species, herd);
    let next = count > 1 ? turn.cell.random.below(count) : 0;
    for (let asked = 0; asked < count; asked++) {
      const litter = herd[next].reproduce(turn);
      if (litter !== 0) this.deliver(species, herd, herd[next], litter);
      if (++next === count) next = 0;
    }
  }

  private deliver(species: Species, herd: Animal[], parent: Animal, litter: number): void {
    checkCount('reproduce', litter);
    const { turn } = this;
    const young = this.nursery[species.index];
    const born = Math.min(litter, species.traits.maxPerCell - herd.length - young.length);
    const mate = born > 0 ? this.findMate(species, herd, parent) : undefined;
    if (!mate) return;
    for (let i = 0; i < born; i++) {
      const child = turn.cell.bear(species);
      child.inherit?.(parent, mate, turn);
      young.push(child);
    }
    turn.tally.births[species.index] += born;
  }

  private findMate({ traits }: Species, herd: Animal[], parent: Animal): Animal | undefined {
    const first = this.turn.cell.random.below(herd.length);
    for (let i = 0; i < herd.length; i++) {
      const other = herd[(first + i) % herd.length];
      if (other !== parent && other.age >= traits.adultAge) return other;
    }
    return undefined;
  }

  /** Asks each animal, or the first of each pack, where to go. */
  private setOut(species: Species, herd: Animal[]): void {
    const { turn } = this;
    const count = herd.length;
    if (count === 0) return;
    turn.face(species, herd);
    const { packSize } = species;
    let staying = 0;
    for (let place = 0; place < count; place += packSize) {
      const leader = herd[place];
      const end = Math.min(count, place + packSize);
      const direction = leader.chooseDirection(turn);
      const to = direction === null ? -1 : this.destination(leader, direction);
      if (to < 0) {
        for (let member = place; member < end; member++) herd[staying++] = herd[member];
      } else {
        const party = packSize === 1 ? [leader] : herd.slice(place, end);
        this.traffic.leave(species.index, turn.cell.index, to, party);
      }
    }
    truncate(herd, staying);
  }

  private destination(leader: Animal, direction: Direction): number {
    const { turn } = this;
    const { speed, crossesRivers } = turn.traits;
    const wanted = leader.chooseDistance(turn);
    checkCount('chooseDistance', wanted);
    const distance = Math.min(wanted, speed);
    return distance === 0
      ? -1
      : turn.world.walk(turn.cell.index, direction, distance, crossesRivers);
  }

  private wean(young: Animal[], herd: Animal[]): void {
    for (let child = young.pop(); child; child = young.pop()) herd.push(child);
  }
}
