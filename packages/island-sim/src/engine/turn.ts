import { FULL, type Animal } from '../model/animal.js';
import type { Direction, HuntOutcome, Neighbour, Surroundings } from '../model/surroundings.js';
import { TERRAINS, type Terrain } from '../model/terrain.js';
import type { SpeciesConfig } from '../model/traits.js';
import type { Random } from '../random.js';
import type { Cell } from './cell.js';
import { Sighting, speciesNamed, type Survey } from './survey.js';
import type { Tally } from './tally.js';
import type { Food, Species, World } from './world.js';

/** Millionths of a stomach that some food fills. Any food fills a stomach of 0 kg. */
function portion(kg: number, fullMealKg: number): number {
  if (kg === 0) return 0;
  return Math.round(Math.min(kg / fullMealKg, 1000) * FULL) | 0;
}

/** Shares food equally; what the nearly full cannot eat goes to the others. */
function share(pack: Animal[], food: number): void {
  pack.sort((a, b) => b.stomach - a.stomach);
  pack.forEach((member, served) => {
    const helping = Math.min(FULL - member.stomach, (food / (pack.length - served)) | 0);
    member.stomach += helping;
    food -= helping;
  });
}

/** The one `Surroundings` of a band, pointed at each animal in turn so that nothing is allocated. */
export class Turn implements Surroundings {
  tick = 0;
  species: Species;
  traits: SpeciesConfig;
  kin = 0;
  /** The place in its herd of the animal that is eating, or -1 in the other phases. */
  eater = -1;
  private herd: Animal[];
  private stream: Random;

  constructor(
    readonly world: World,
    private readonly survey: Survey,
    public tally: Tally,
    public cell: Cell,
  ) {
    this.species = world.species[0];
    this.traits = this.species.traits;
    this.herd = cell.herds[0];
    this.stream = cell.random;
  }

  /** Turns to a cell. */
  enter(cell: Cell): void {
    this.cell = cell;
    this.stream = cell.random;
  }

  /** Turns to the animals of one species in the cell. */
  face(species: Species, herd: Animal[]): void {
    this.species = species;
    this.traits = species.traits;
    this.herd = herd;
    this.kin = herd.length;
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
    return this.cell.herds[speciesNamed(this.world, species).index].length;
  }

  random(): number {
    return this.stream.fraction();
  }

  chance(percent: number): boolean {
    return this.stream.chance(percent);
  }

  look(direction: Direction): Neighbour | null {
    const cell = this.world.walk(this.cell.index, direction, 1, this.traits.crossesRivers);
    return cell < 0 ? null : new Sighting(this.survey, cell, this.species);
  }

  graze(): number {
    const animal = this.actor();
    const { fullMealKg } = this.traits;
    const { plants } = this.species;
    const wantedKg = ((FULL - animal.stomach) / FULL) * fullMealKg;
    let leftKg = wantedKg;
    const first = plants.length > 1 ? this.stream.below(plants.length) : 0;
    for (let i = 0; i < plants.length && leftKg > 0; i++) {
      const { index, percent } = plants[(first + i) % plants.length];
      if (percent === 100 || this.chance(percent)) leftKg -= this.cell.plants[index].take(leftKg);
    }
    if (leftKg < wantedKg) animal.stomach = FULL - portion(leftKg, fullMealKg);
    return wantedKg - leftKg;
  }

  hunt(prey?: string): HuntOutcome {
    const hunter = this.actor();
    const { index, packSize } = this.species;
    const leader = this.eater - (this.eater % packSize);
    const hunters = Math.min(packSize, this.herd.length - leader);
    const quarry = prey === undefined ? this.pickPrey(hunters) : this.findPrey(prey);
    if (!quarry) return 'no-prey';

    // Every member of a pack has a go at the same animal, each at the table's rate.
    const pair = index * this.world.species.length + quarry.index;
    let caught = false;
    for (let i = 0; i < hunters && !caught; i++) {
      this.tally.attempts[pair]++;
      caught = this.chance(quarry.percent);
    }
    if (!caught) return 'missed';

    this.tally.kills[pair]++;
    const victims = this.cell.herds[quarry.index];
    victims[this.stream.below(victims.length)] = victims[victims.length - 1];
    victims.pop();
    const food = portion(this.world.species[quarry.index].traits.weightKg, this.traits.fullMealKg);
    if (hunters === 1) hunter.stomach = Math.min(FULL, hunter.stomach + food);
    else share(this.herd.slice(leader, leader + hunters), food);
    return 'caught';
  }

  private actor(): Animal {
    if (this.eater < 0) throw new TypeError('hunt() and graze() can be called only from eat()');
    return this.herd[this.eater];
  }

  private exposed({ index }: Food): number {
    return this.cell.herds[index].length - this.world.species[index].traits.hiddenPerCell;
  }

  private findPrey(name: string): Food | undefined {
    const { index } = speciesNamed(this.world, name);
    return this.species.prey.find((food) => food.index === index && this.exposed(food) > 0);
  }

  /** The food to expect from trying every exposed animal of one kind. */
  private promise(food: Food, appetiteKg: number): number {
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
    for (const food of prey) total += this.promise(food, appetiteKg);
    if (total === 0) return undefined;
    const draw = this.random() * total;
    let sum = 0;
    for (const food of prey) {
      sum += this.promise(food, appetiteKg);
      if (draw < sum) return food;
    }
    return undefined;
  }
}
