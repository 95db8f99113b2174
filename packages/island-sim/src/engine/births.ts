// The young are counted when they are born, but their objects are made only once the whole tick is
// known to be within the limits. One tick can otherwise ask for more animals than memory holds.
import { checkLimit, LIMITS } from '../limits.js';
import type { Animal } from '../model/animal.js';
import { FULL } from '../model/internal.js';
import type { Cell } from './cell.js';
import type { CurrentTurn } from './current-turn.js';
import { checkDone, speciesFailed } from './failure.js';
import type { Herds } from './herds.js';
import { copyState } from './state.js';
import type { Species } from './world.js';

const NEWBORN_STOMACH = FULL / 2;

/** Young that are counted, but not yet made. */
interface Litter {
  readonly cell: Cell;
  readonly species: Species;
  readonly firstBirthOrder: number;
  count: number;
}

/** The births of one partition in one tick. */
export class Births {
  /** The young of species with `inherit`. They are made at once, as it needs the parent's turn. */
  inheriting = 0;
  private readonly litters: Litter[] = [];

  constructor(
    private readonly herds: Herds,
    private readonly turn: CurrentTurn,
  ) {}

  /** Gives the acting animal its young, as far as there is room, if it has the mate that it needs. */
  give(parent: Animal, wanted: number): void {
    const { herds, turn } = this;
    const { species } = turn;
    const count = Math.min(wanted, species.traits.maxPerCell - herds.size[herds.herd]);
    if (count <= 0) return;
    const mate = species.traits.needsMate ? this.findMate() : parent;
    if (!mate) return;
    turn.tally.births[species.index] += count;
    if (species.methods.inherit) this.makeHeirs(parent, mate, count);
    else this.reserve(count);
  }

  /** Makes the young that were only counted, and ends the tick. */
  deliver(): void {
    const { herds } = this;
    this.inheriting = 0;
    for (const { cell, species, firstBirthOrder, count } of this.litters.splice(0)) {
      const herd = cell.firstHerd + species.index;
      herds.size[herd] -= count;
      try {
        for (let i = 0; i < count; i++) {
          herds.append(cell.createAnimal(species, firstBirthOrder + i), 0, NEWBORN_STOMACH, herd);
        }
      } catch (cause) {
        throw speciesFailed(cause, species, this.turn.world, cell.index);
      }
    }
  }

  /** Takes the places and ids of some young. A herd's litters follow each other, and are joined. */
  private reserve(count: number): void {
    const { cell, species } = this.turn;
    const firstBirthOrder = cell.reserveIds(count);
    const last = this.litters.at(-1);
    if (last?.cell === cell && last.species === species) last.count += count;
    else this.litters.push({ cell, species, firstBirthOrder, count });
    this.herds.size[this.herds.herd] += count;
  }

  private makeHeirs(parent: Animal, mate: Animal, count: number): void {
    const { herds, turn } = this;
    const { cell, species } = turn;
    this.inheriting += count;
    checkLimit('too-many-births', this.inheriting, LIMITS.inheritingBirths);
    for (let i = 0; i < count; i++) {
      const child = cell.createAnimal(species);
      herds.append(child, 0, NEWBORN_STOMACH, herds.herd);
      checkDone('inherit', species.methods.inherit?.call(child, parent, mate, turn));
      child.state = copyState(child.state);
    }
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
}
