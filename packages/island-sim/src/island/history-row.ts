// A tick as a row of numbers: the tick, the moves and the kg of all plants; then for each of
// `GROUPS` a count for every species; then the kg of each kind of plant. A packed history is its
// rows one after another.
import { IslandError } from '../error.js';
import { unknownName } from '../suggest.js';
import type { SpeciesCounts, TickStats } from './stats.js';

const LEADING_COLUMNS = 3;
const GROUPS = ['population', 'births', 'eaten', 'starved', 'aged'] as const;
type Group = (typeof GROUPS)[number];

/** Turns the ticks of one island into rows and back. */
export class RowLayout {
  readonly species: readonly string[];
  private readonly plants: readonly string[];
  private readonly firstPlant: number;
  private readonly width: number;

  constructor(sample: TickStats) {
    this.species = Object.keys(sample.population);
    this.plants = Object.keys(sample.plantsKgByKind);
    this.firstPlant = LEADING_COLUMNS + GROUPS.length * this.species.length;
    this.width = this.firstPlant + this.plants.length;
  }

  write(stats: TickStats): Float64Array {
    const groups = { population: stats.population, births: stats.births, ...stats.deaths };
    const counts = GROUPS.flatMap((group) => this.species.map((name) => groups[group][name]));
    const plants = this.plants.map((name) => stats.plantsKgByKind[name]);
    return Float64Array.of(stats.tick, stats.moves, stats.plantsKg, ...counts, ...plants);
  }

  read(row: Float64Array): TickStats {
    const [tick, moves, plantsKg] = row;
    const counts = (group: Group): SpeciesCounts =>
      Object.fromEntries(
        this.species.map((name, i) => [name, row[this.column(group, i)]]),
      ) as SpeciesCounts;
    return {
      tick,
      population: counts('population'),
      plantsKg,
      births: counts('births'),
      deaths: { eaten: counts('eaten'), starved: counts('starved'), aged: counts('aged') },
      moves,
      plantsKgByKind: Object.fromEntries(
        this.plants.map((name, i) => [name, row[this.firstPlant + i]]),
      ),
      kills: {},
      attempts: {},
    };
  }

  /** Where a row has the population of a species, or the kg of a kind of plant. */
  amountColumn(name: string): number {
    const { species, plants } = this;
    if (species.includes(name)) return this.column('population', species.indexOf(name));
    if (plants.includes(name)) return this.firstPlant + plants.indexOf(name);
    const message = unknownName('species or plant', name, [...species, ...plants]);
    throw new IslandError('invalid-argument', message);
  }

  /** Whether the species at this index lost its last animal in the row's tick. */
  diesOut(row: Float64Array, species: number): boolean {
    const has = (group: Group): boolean => row[this.column(group, species)] > 0;
    return !has('population') && (has('eaten') || has('starved') || has('aged'));
  }

  /** Whether something happened in the row's tick that a thinned history should still show. */
  isEvent(row: Float64Array): boolean {
    return this.species.some((_, species) => this.diesOut(row, species));
  }

  pack(rows: readonly Float64Array[]): Float64Array<ArrayBuffer> {
    const packed = new Float64Array(rows.length * this.width);
    for (const [i, row] of rows.entries()) packed.set(row, i * this.width);
    return packed;
  }

  /** The rows of a packed history, or none if it has another layout. */
  unpack(packed: Float64Array): Float64Array[] {
    const { width } = this;
    if (packed.length % width !== 0) return [];
    return Array.from({ length: packed.length / width }, (_, i) =>
      packed.slice(i * width, (i + 1) * width),
    );
  }

  private column(group: Group, species: number): number {
    return LEADING_COLUMNS + GROUPS.indexOf(group) * this.species.length + species;
  }
}
