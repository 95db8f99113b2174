import { TERRAINS, type Terrain } from '../model/terrain.js';
import type { Neighbour } from '../model/turn.js';
import { unknownName } from '../suggest.js';
import type { Cell } from './cell.js';
import type { Herds } from './herds.js';
import type { Food, Species, World } from './world.js';

/**
 * The border cells that another partition can see. For each cell from `first` on, it has the count
 * of each species, then the kg of each kind of plant.
 */
export interface Halo {
  readonly first: number;
  readonly values: Float32Array;
}

/** The species of this name, for a name that a user's method passed. */
export function speciesNamed(world: World, name: string): Species {
  const species = world.speciesByName.get(name);
  if (species) return species;
  throw new TypeError(unknownName('species', name, [...world.speciesByName.keys()]));
}

/** Writes the cells' counts and weights into `values`, from `at` on. */
export function surveyCells(
  cells: readonly Cell[],
  { size }: Herds,
  values: Float32Array,
  at: number,
): void {
  const species = size.length / cells.length;
  for (const { firstHerd, plants } of cells) {
    for (let i = 0; i < species; i++) values[at++] = size[firstHerd + i];
    for (const plant of plants) values[at++] = plant.kg;
  }
}

/** What a partition's animals can see: its cells and a halo around them, as of the last barrier. */
export class Survey {
  readonly stride: number;
  readonly first: number;
  readonly values: Float32Array;

  constructor(
    readonly world: World,
    first: number,
    end: number,
  ) {
    const { grid, species, plants, terrain } = world;
    // On a wrapping island the first row also sees the last, so the survey spans all rows.
    const margin = grid.wrap ? terrain.length : grid.sight;
    this.stride = species.length + plants.length;
    this.first = Math.max(0, first - margin);
    const cells = Math.min(terrain.length, end + margin) - this.first;
    this.values = new Float32Array(cells * this.stride);
  }

  /** Records the partition's own cells. */
  take(cells: readonly Cell[], herds: Herds): void {
    surveyCells(cells, herds, this.values, this.offset(cells[0].index));
  }

  /** A copy of some cells' rows, for another partition. */
  halo(first: number, end: number): Halo {
    return { first, values: this.values.slice(this.offset(first), this.offset(end)) };
  }

  /** Records as much of another partition's halo as lies within sight. */
  paste({ first, values }: Halo): void {
    const at = this.offset(first);
    const visible = values.subarray(Math.max(0, -at), Math.max(0, this.values.length - at));
    if (visible.length > 0) this.values.set(visible, Math.max(0, at));
  }

  offset(cell: number): number {
    return (cell - this.first) * this.stride;
  }
}

/** A surveyed cell through the eyes of one species. */
export class NeighbourView implements Neighbour {
  constructor(
    private readonly survey: Survey,
    private readonly cell: number,
    private readonly onlooker: Species,
  ) {}

  get terrain(): Terrain {
    return TERRAINS[this.survey.world.terrain[this.cell]];
  }

  get plantsKg(): number {
    return this.sum(this.onlooker.plants, this.survey.world.species.length);
  }

  get prey(): number {
    return this.sum(this.onlooker.prey, 0);
  }

  get hunters(): number {
    let sum = 0;
    for (const hunter of this.onlooker.hunters) sum += this.read(hunter);
    return sum;
  }

  get kin(): number {
    return this.read(this.onlooker.index);
  }

  count(species: string): number {
    return this.read(speciesNamed(this.survey.world, species).index);
  }

  private sum(foods: readonly Food[], firstColumn: number): number {
    let sum = 0;
    for (const { index } of foods) sum += this.read(firstColumn + index);
    return sum;
  }

  private read(column: number): number {
    return this.survey.values[this.survey.offset(this.cell) + column];
  }
}
