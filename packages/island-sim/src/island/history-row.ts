// A tick as a row of numbers. A packed history is its rows one after another. A row has:
//
//   always        the tick, the moves and the kg of all plants; for each of `GROUPS` a count for
//                 every species; the kg of each kind of plant
//   -2, N, …      the N figures that only some classes give: other deaths and measures
//   -1, …         in a tick with an intervention, the counts for each of `INTERVENTION_GROUPS`
import { isRecord } from '../arguments.js';
import { flattenSettings, valueAt } from '../config/merge.js';
import type { TickStats } from './stats.js';

const GROUPS = ['population', 'births', 'deaths.eaten', 'deaths.starved', 'deaths.aged'];
const INTERVENTION_GROUPS = ['added', 'removed', 'unplaced'];
// No tick is negative, so neither mark can be the start of the next row.
const INTERVENTION_MARK = -1;
const OPTIONAL_MARK = -2;

/** A copy of a tree of figures, with the value that `valueOf` gives for each path. */
function fill(tree: object, valueOf: (path: string) => unknown, prefix = ''): object {
  const entries = Object.entries(tree).map(([key, value]: [string, unknown]) => [
    key,
    isRecord(value) ? fill(value, valueOf, `${prefix}${key}.`) : valueOf(prefix + key),
  ]);
  return Object.fromEntries(entries) as object;
}

/** Turns the ticks of one island into rows and back. */
export class RowLayout {
  readonly species: readonly string[];
  /** For each column, the path of its figure in a tick's statistics, or the number that it holds. */
  private readonly columns: readonly (string | number)[];
  private readonly indexes: ReadonlyMap<string | number, number>;
  private readonly fixedWidth: number;
  /** The width of a row without an intervention. */
  private readonly width: number;
  private readonly shape: object;
  /** For each species, the columns that count its dead and its removed. */
  private readonly losses: readonly number[][];

  constructor(sample: TickStats) {
    this.species = Object.keys(sample.population);
    const own = Object.entries(sample).filter(([key]) => !INTERVENTION_GROUPS.includes(key));
    this.shape = { ...Object.fromEntries(own), kills: {}, attempts: {} };
    const bySpecies = (group: string): string[] => this.species.map((name) => `${group}.${name}`);
    const plants = Object.keys(sample.plantsKgByKind).map((name) => `plantsKgByKind.${name}`);
    const fixed = ['tick', 'moves', 'plantsKg', ...GROUPS.flatMap(bySpecies), ...plants];
    const paths = flattenSettings(this.shape).map(([path]) => path);
    const rest = paths.filter((path) => /^(deaths\.other|measures)\./.test(path));
    const optional = rest.length > 0 ? [OPTIONAL_MARK, rest.length, ...rest] : [];
    const interventions = [INTERVENTION_MARK, ...INTERVENTION_GROUPS.flatMap(bySpecies)];
    this.columns = [...fixed, ...optional, ...interventions];
    this.indexes = new Map(this.columns.map((path, i) => [path, i]));
    this.fixedWidth = fixed.length;
    this.width = fixed.length + optional.length;
    const groups = [...Object.keys(sample.deaths).map((cause) => `deaths.${cause}`), 'removed'];
    this.losses = this.species.map((name) =>
      groups.map((group) => this.column(`${group}.${name}`)),
    );
  }

  column(path: string): number {
    return this.indexes.get(path) ?? -1;
  }

  /** A measure of a species that has no animals is null, and is kept as NaN. */
  write(stats: TickStats): Float64Array {
    return Float64Array.from(
      this.columns.slice(0, stats.added ? undefined : this.width),
      (column) => (typeof column === 'number' ? column : Number(valueAt(stats, column) ?? NaN)),
    );
  }

  read(row: Float64Array): TickStats {
    const { population } = this.shape as TickStats;
    const groups = row.length > this.width ? INTERVENTION_GROUPS : [];
    const shape = {
      ...this.shape,
      ...Object.fromEntries(groups.map((group) => [group, population])),
    };
    return fill(shape, (path) => {
      const value = row[this.column(path)];
      return Number.isNaN(value) ? null : value;
    }) as TickStats;
  }

  /** Whether the species at this index lost its last animal in the row's tick. */
  diesOut(row: Float64Array, species: number): boolean {
    const living = row[this.column(`population.${this.species[species]}`)];
    return living === 0 && this.losses[species].some((column) => row[column] > 0);
  }

  /** Whether the row's tick had an intervention or an extinction. */
  isEvent(row: Float64Array): boolean {
    return row.length > this.width || this.species.some((_, species) => this.diesOut(row, species));
  }

  /**
   * The rows of a packed history, or none if it has another layout. If the classes have other
   * measures than they had then, those are unknown for its ticks.
   */
  unpack(packed: Float64Array): Float64Array[] {
    const unknown = this.columns
      .slice(this.fixedWidth, this.width)
      .map((column) => (typeof column === 'number' ? column : NaN));
    const rows: Float64Array[] = [];
    let at = 0;
    const take = (length: number): Float64Array => packed.subarray(at, (at += length));
    while (at < packed.length) {
      const fixed = take(this.fixedWidth);
      const optional = take(packed[at] === OPTIONAL_MARK ? 2 + Math.abs(packed[at + 1]) : 0);
      const rest = take(packed[at] === INTERVENTION_MARK ? this.columns.length - this.width : 0);
      const known = optional.length === unknown.length ? optional : unknown;
      rows.push(Float64Array.from([...fixed, ...known, ...rest]));
    }
    return at === packed.length ? rows : [];
  }
}
