import type { SpeciesCounts, TickStats } from '@kit/island-sim';

export const MAX_ROWS = 4000;
/** So many of the latest ticks are always kept whole. */
export const RECENT_ROWS = 2000;
/** About one a pixel. More would only slow the chart. */
const MAX_POINTS = 700;

// A row is the tick, the moves and all plants, then a block of each of these, then each plant.
const SINGLES = 3;
const BLOCKS = ['population', 'births', 'eaten', 'starved', 'aged'] as const;
type Block = (typeof BLOCKS)[number];

/** A power of two, so that each coarser sample is a part of the last and a line does not shimmer. */
function strideFor(span: number, most: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(span / most)));
}

/** The statistics of a run in bounded memory: as it grows, its older part is evenly thinned. */
export class History {
  private rows: Float64Array[] = [];
  private readonly species: readonly string[];
  private readonly plants: readonly string[];
  private readonly width: number;

  /** Starts at `latest`, or goes on from what `pack` gave at that tick. */
  constructor(latest: TickStats, packed?: Float64Array) {
    this.species = Object.keys(latest.population);
    this.plants = Object.keys(latest.plantsKgByKind);
    this.width = SINGLES + BLOCKS.length * this.species.length + this.plants.length;
    if (!packed) {
      this.add(latest);
      return;
    }
    for (let at = 0; at < packed.length; at += this.width) {
      this.rows.push(packed.slice(at, at + this.width));
    }
    if (packed.length % this.width !== 0 || this.rows.at(-1)?.[0] !== latest.tick) {
      throw new Error('Its history does not fit its island.');
    }
  }

  add({ tick, moves, plantsKg, population, births, deaths, plantsKgByKind }: TickStats): void {
    const blocks = { population, births, ...deaths };
    const counts = BLOCKS.flatMap((block) => this.species.map((name) => blocks[block][name]));
    const plants = this.plants.map((name) => plantsKgByKind[name]);
    this.rows.push(Float64Array.of(tick, moves, plantsKg, ...counts, ...plants));
    if (this.rows.length > MAX_ROWS) this.thin();
  }

  get lastTick(): number {
    return this.rows[this.rows.length - 1][0];
  }

  get thinned(): boolean {
    return this.lastTick - this.rows[0][0] >= this.rows.length;
  }

  /** The last `span` ticks, sampled for a chart: the ticks, then the amounts of each species or plant. */
  lines(names: readonly string[], span: number): [number[], ...number[][]] {
    const { lastTick } = this;
    const first = Math.max(this.rows[0][0], lastTick - span);
    const stride = strideFor(lastTick - first, MAX_POINTS);
    const rows = this.rows.filter(
      ({ 0: tick }) => tick === first || tick === lastTick || (tick > first && tick % stride === 0),
    );
    const amounts = names.map((name) => {
      const plant = this.plants.indexOf(name);
      const column =
        plant < 0 ? SINGLES + this.species.indexOf(name) : this.width - this.plants.length + plant;
      return rows.map((row) => row[column]);
    });
    return [rows.map((row) => row[0]), ...amounts];
  }

  /** The tick in which a species lost its last animal, if this history saw it. */
  diedOutAt(name: string): number | undefined {
    const index = this.species.indexOf(name);
    return this.rows.find((row) => this.diesOut(row, index))?.[0];
  }

  /** Every row as it is now, a few at a time, less who ate whom. */
  *batches(size: number): Generator<TickStats[]> {
    const rows = [...this.rows];
    for (let at = 0; at < rows.length; at += size) {
      yield rows.slice(at, at + size).map((row) => this.describe(row));
    }
  }

  pack(): Float64Array<ArrayBuffer> {
    const packed = new Float64Array(this.rows.length * this.width);
    this.rows.forEach((row, i) => {
      packed.set(row, i * this.width);
    });
    return packed;
  }

  private read(row: Float64Array, block: Block, species: number): number {
    return row[SINGLES + BLOCKS.indexOf(block) * this.species.length + species];
  }

  private diesOut(row: Float64Array, species: number): boolean {
    const has = (block: Block): boolean => this.read(row, block, species) > 0;
    return !has('population') && (has('eaten') || has('starved') || has('aged'));
  }

  private describe(row: Float64Array): TickStats {
    const counts = (block: Block): SpeciesCounts =>
      Object.fromEntries(
        this.species.map((name, i) => [name, this.read(row, block, i)]),
      ) as SpeciesCounts;
    const firstPlant = this.width - this.plants.length;
    return {
      tick: row[0],
      population: counts('population'),
      plantsKg: row[2],
      births: counts('births'),
      deaths: { eaten: counts('eaten'), starved: counts('starved'), aged: counts('aged') },
      moves: row[1],
      plantsKgByKind: Object.fromEntries(this.plants.map((name, i) => [name, row[firstPlant + i]])),
      kills: {},
      attempts: {},
    };
  }

  private thin(): void {
    const old = this.rows.length - RECENT_ROWS;
    const span = this.rows[old][0] - this.rows[0][0];
    const stride = strideFor(span, (MAX_ROWS - RECENT_ROWS) * 0.75);
    this.rows = this.rows.filter(
      (row, i) =>
        i === 0 ||
        i >= old ||
        row[0] % stride === 0 ||
        this.species.some((_, species) => this.diesOut(row, species)),
    );
  }
}
