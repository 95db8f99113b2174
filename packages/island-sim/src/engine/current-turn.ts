import { FULL } from '../model/internal.js';
import type { Direction, HuntOutcome, Neighbour } from '../model/turn.js';
import { TERRAINS, type Terrain } from '../model/terrain.js';
import type { SpeciesConfig } from '../model/traits.js';
import type { Random } from '../random.js';
import type { Cell } from './cell.js';
import { graze } from './grazing.js';
import { BLOCKED } from './grid.js';
import type { Herds } from './herds.js';
import { hunt } from './hunting.js';
import type { FeedingTurn, Ledger } from './ledger.js';
import { NeighbourView, speciesNamed, type Survey } from './survey.js';
import type { Tally } from './tally.js';
import type { Species, World } from './world.js';

/** The one `Turn` of a partition, pointed at each animal in turn so that nothing is allocated. */
export class CurrentTurn implements FeedingTurn {
  tick = 0;
  species: Species;
  traits: SpeciesConfig;
  kin = 0;
  crowding = 0;
  first = 0;
  feeding = false;
  /** Only while accounts are kept. */
  ledger?: Ledger;
  private stream: Random;

  constructor(
    public world: World,
    readonly herds: Herds,
    private readonly survey: Survey,
    public tally: Tally,
    public cell: Cell,
  ) {
    this.species = world.species[0];
    this.traits = this.species.traits;
    this.stream = cell.random;
  }

  /** Points the turn at a cell. */
  selectCell(cell: Cell): void {
    this.cell = cell;
    this.world = cell.world;
    this.stream = cell.random;
  }

  /** Points the turn at one species in the cell. Returns false if there are none of it. */
  selectSpecies(species: Species): boolean {
    const { herds } = this;
    const herd = this.cell.firstHerd + species.index;
    this.kin = herds.size[herd];
    if (this.kin === 0) return false;
    this.species = species;
    this.traits = species.traits;
    this.crowding = this.kin / species.crowd;
    this.first = herds.start[herd];
    herds.herd = herd;
    return true;
  }

  get hungry(): boolean {
    return this.herds.stomach[this.herds.row] < this.species.hungryBelow;
  }

  get adult(): boolean {
    return this.herds.age[this.herds.row] >= this.traits.adultAge;
  }

  get x(): number {
    return this.cell.index % this.world.grid.width;
  }

  get y(): number {
    return Math.floor(this.cell.index / this.world.grid.width);
  }

  get terrain(): Terrain {
    return TERRAINS[this.world.terrain[this.cell.index]];
  }

  get directions(): readonly Direction[] {
    return this.world.grid.directions;
  }

  get prey(): number {
    let count = 0;
    for (const { index } of this.species.prey)
      count += this.herds.size[this.cell.firstHerd + index];
    return count;
  }

  get hunters(): number {
    const { hunters } = this.species;
    const { size } = this.herds;
    const { firstHerd } = this.cell;
    let count = 0;
    for (let i = 0; i < hunters.length; i++) count += size[firstHerd + hunters[i]];
    return count;
  }

  get plantsKg(): number {
    let kg = 0;
    for (const { index } of this.species.plants) kg += this.cell.plants[index].kg;
    return kg;
  }

  get plantCover(): number {
    let maxKg = 0;
    for (const { index } of this.species.plants) maxKg += this.cell.plants[index].maxKg;
    return maxKg > 0 ? this.plantsKg / maxKg : 0;
  }

  count(species: string): number {
    return this.herds.size[this.cell.firstHerd + speciesNamed(this.world, species).index];
  }

  random(): number {
    return this.stream.fraction();
  }

  chance(percent: number): boolean {
    return this.stream.chance(percent);
  }

  look(direction: Direction): Neighbour | null {
    const cell = this.world.grid.walk(this.cell.index, direction, 1, this.traits.crossesRivers);
    return cell === BLOCKED ? null : new NeighbourView(this.survey, cell, this.species);
  }

  randomDirection(): Direction {
    return this.directions[this.stream.below(this.directions.length)];
  }

  bestDirection(score: (neighbour: Neighbour) => number, toBeat: number): Direction | null {
    const { directions } = this;
    let best: Direction | null = null;
    let ties = 0;
    for (let i = 0; i < directions.length; i++) {
      const neighbour = this.look(directions[i]);
      if (!neighbour) continue;
      const value = score(neighbour);
      if (value > toBeat) {
        best = directions[i];
        toBeat = value;
        ties = 1;
      } else if (best !== null && value === toBeat && this.stream.below(++ties) === 0) {
        // Equal cells have equal chances, so that animals do not drift north.
        best = directions[i];
      }
    }
    return best;
  }

  catchOne(): boolean {
    for (let left = this.traits.attempts; left > 0; left--) {
      const outcome = this.hunt();
      if (outcome !== 'missed') return outcome === 'caught';
    }
    return false;
  }

  huntUntilFull(): boolean {
    for (let left = this.traits.attempts; left > 0; left--) {
      const outcome = this.hunt();
      if (outcome === 'no-prey') break;
      if (outcome === 'caught' && this.herds.stomach[this.herds.row] === FULL) return true;
    }
    return false;
  }

  graze(): number {
    this.checkFeeding();
    return graze(this);
  }

  hunt(prey?: string): HuntOutcome {
    this.checkFeeding();
    if (prey !== undefined) return hunt(this, speciesNamed(this.world, prey));
    return this.species.prey.length === 0 ? 'no-prey' : hunt(this, undefined);
  }

  private checkFeeding(): void {
    if (!this.feeding) throw new TypeError('hunt() and graze() can be called only from eat()');
  }
}
