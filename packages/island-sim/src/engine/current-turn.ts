import { FULL } from '../model/internal.js';
import type { Direction, HuntOutcome, Neighbour, Turn } from '../model/turn.js';
import { TERRAINS, type Terrain } from '../model/terrain.js';
import type { SpeciesConfig } from '../model/traits.js';
import type { Random } from '../random.js';
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import { NeighbourView, speciesNamed, type Survey } from './survey.js';
import type { Tally } from './tally.js';
import type { Food, Species, World } from './world.js';

/** Millionths of a stomach that some food fills. Any food fills a stomach of 0 kg. */
function portion(kg: number, fullMealKg: number): number {
  if (kg === 0) return 0;
  return Math.round(Math.min(kg / fullMealKg, 1000) * FULL) | 0;
}

/** Shares food equally; what the nearly full cannot eat goes to the others. */
function share(stomachs: Int32Array, food: number): void {
  const fullestFirst = [...stomachs.keys()].sort((a, b) => stomachs[b] - stomachs[a]);
  fullestFirst.forEach((member, served) => {
    const helping = Math.min(FULL - stomachs[member], (food / (stomachs.length - served)) | 0);
    stomachs[member] += helping;
    food -= helping;
  });
}

/** The one `Turn` of a band, pointed at each animal in turn so that nothing is allocated. */
export class CurrentTurn implements Turn {
  tick = 0;
  species: Species;
  traits: SpeciesConfig;
  kin = 0;
  crowding = 0;
  /** The first row of the herd. */
  first = 0;
  feeding = false;
  private stream: Random;

  constructor(
    readonly world: World,
    private readonly herds: Herds,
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
    return this.cell.index % this.world.width;
  }

  get y(): number {
    return Math.floor(this.cell.index / this.world.width);
  }

  get terrain(): Terrain {
    return TERRAINS[this.world.terrain[this.cell.index]];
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
    const cell = this.world.walk(this.cell.index, direction, 1, this.traits.crossesRivers);
    return cell < 0 ? null : new NeighbourView(this.survey, cell, this.species);
  }

  graze(): number {
    this.checkFeeding();
    const { stomach, row } = this.herds;
    const { fullMealKg } = this.traits;
    const { plants } = this.species;
    const wantedKg = ((FULL - stomach[row]) / FULL) * fullMealKg;
    let leftKg = wantedKg;
    const first = plants.length > 1 ? this.stream.below(plants.length) : 0;
    for (let i = 0; i < plants.length && leftKg > 0; i++) {
      const { index, percent } = plants[(first + i) % plants.length];
      if (percent === 100 || this.chance(percent)) leftKg -= this.cell.plants[index].take(leftKg);
    }
    if (leftKg < wantedKg) stomach[row] = FULL - portion(leftKg, fullMealKg);
    return wantedKg - leftKg;
  }

  hunt(prey?: string): HuntOutcome {
    this.checkFeeding();
    if (prey === undefined && this.species.prey.length === 0) return 'no-prey';
    const { herds } = this;
    const { stomach, row } = herds;
    const { index, packSize } = this.species;
    const leader = row - ((row - this.first) % packSize);
    const hunters = Math.min(packSize, this.first + this.kin - leader);
    const target = prey === undefined ? this.pickPrey(hunters) : this.findPrey(prey);
    if (!target) return 'no-prey';

    // Every member of a pack has a go at the same animal, each at the table's rate.
    const pair = index * this.world.species.length + target.index;
    let caught = false;
    for (let i = 0; i < hunters && !caught; i++) {
      this.tally.attempts[pair]++;
      caught = this.chance(target.percent);
    }
    if (!caught) return 'missed';

    this.tally.kills[pair]++;
    const victims = this.cell.firstHerd + target.index;
    herds.remove(victims, herds.start[victims] + this.stream.below(herds.size[victims]));
    const food = portion(this.world.species[target.index].traits.weightKg, this.traits.fullMealKg);
    if (hunters === 1) stomach[row] = Math.min(FULL, stomach[row] + food);
    else share(stomach.subarray(leader, leader + hunters), food);
    return 'caught';
  }

  private checkFeeding(): void {
    if (!this.feeding) throw new TypeError('hunt() and graze() can be called only from eat()');
  }

  private exposed({ index }: Food): number {
    return (
      this.herds.size[this.cell.firstHerd + index] - this.world.species[index].traits.hiddenPerCell
    );
  }

  private findPrey(name: string): Food | undefined {
    const { index } = speciesNamed(this.world, name);
    return this.species.prey.find((food) => food.index === index && this.exposed(food) > 0);
  }

  /** The food to expect from trying every exposed animal of one kind. */
  private expectedFood(food: Food, appetiteKg: number): number {
    const exposed = this.exposed(food);
    if (exposed <= 0) return 0;
    const { weightKg } = this.world.species[food.index].traits;
    // The floor keeps weightless prey, and hunters without an appetite, in the draw.
    return exposed * food.percent * Math.max(1e-9, Math.min(weightKg, appetiteKg));
  }

  private pickPrey(hunters: number): Food | undefined {
    const { prey } = this.species;
    if (prey.length === 1) return this.exposed(prey[0]) > 0 ? prey[0] : undefined;
    const appetiteKg = this.traits.fullMealKg * hunters;
    let total = 0;
    for (const food of prey) total += this.expectedFood(food, appetiteKg);
    if (total === 0) return undefined;
    const draw = this.random() * total;
    let sum = 0;
    for (const food of prey) {
      sum += this.expectedFood(food, appetiteKg);
      if (draw < sum) return food;
    }
    return undefined;
  }
}
