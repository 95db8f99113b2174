// A tick as a row of numbers: the tick, the moves and the kg of all plants; then for each of
// `GROUPS` a count for every species; then the kg of each kind of plant. A tick that had an
// intervention goes on with -1 and the counts for each of `INTERVENTION_GROUPS`. A packed history is
// its rows one after another.
import { IslandError } from '../error.js';
import { unknownName } from '../suggest.js';
import type { SpeciesCounts, TickStats } from './stats.js';

const LEADING_COLUMNS = 3;
const GROUPS = ['population', 'births', 'eaten', 'starved', 'aged'] as const;
const INTERVENTION_GROUPS = ['added', 'removed', 'unplaced'] as const;
/** No tick is negative, so this cannot be the start of the next row. */
const INTERVENTION_MARK = -1;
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
    const row = [stats.tick, stats.moves, stats.plantsKg, ...counts, ...plants];
    if (stats.added) {
      const amounts = (group: SpeciesCounts | undefined): number[] =>
        this.species.map((name) => group?.[name] ?? 0);
      row.push(INTERVENTION_MARK, ...INTERVENTION_GROUPS.flatMap((group) => amounts(stats[group])));
    }
    return Float64Array.from(row);
  }

  read(row: Float64Array): TickStats {
    const [tick, moves, plantsKg] = row;
    const countsFrom = (first: number): SpeciesCounts =>
      Object.fromEntries(this.species.map((name, i) => [name, row[first + i]])) as SpeciesCounts;
    const counts = (group: Group): SpeciesCounts => countsFrom(this.column(group, 0));
    const interventions = (row.length > this.width ? INTERVENTION_GROUPS : []).map(
      (group) => [group, countsFrom(this.interventionColumn(group, 0))] as const,
    );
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
      ...Object.fromEntries(interventions),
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
    const removed = row.length > this.width && row[this.interventionColumn('removed', species)] > 0;
    return !has('population') && (has('eaten') || has('starved') || has('aged') || removed);
  }

  /** Whether something happened in the row's tick that a thinned history should still show. */
  isEvent(row: Float64Array): boolean {
    return row.length > this.width || this.species.some((_, species) => this.diesOut(row, species));
  }

  pack(rows: readonly Float64Array[]): Float64Array<ArrayBuffer> {
    const packed = new Float64Array(rows.reduce((length, row) => length + row.length, 0));
    let at = 0;
    for (const row of rows) {
      packed.set(row, at);
      at += row.length;
    }
    return packed;
  }

  /** The rows of a packed history, or none if it has another layout. */
  unpack(packed: Float64Array): Float64Array[] {
    const longWidth = this.width + 1 + INTERVENTION_GROUPS.length * this.species.length;
    const rows: Float64Array[] = [];
    let at = 0;
    while (at < packed.length) {
      const width = packed[at + this.width] === INTERVENTION_MARK ? longWidth : this.width;
      rows.push(packed.slice(at, at + width));
      at += width;
    }
    return at === packed.length ? rows : [];
  }

  private interventionColumn(group: (typeof INTERVENTION_GROUPS)[number], species: number): number {
    return this.width + 1 + INTERVENTION_GROUPS.indexOf(group) * this.species.length + species;
  }

  private column(group: Group, species: number): number {
    return LEADING_COLUMNS + GROUPS.indexOf(group) * this.species.length + species;
  }
}
