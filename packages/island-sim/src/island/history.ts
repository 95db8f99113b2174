import { checkList, checkName, checkOptions, checkWhole } from '../arguments.js';
import { IslandError } from '../error.js';
import { LIMITS } from '../limits.js';
import { RowLayout } from './history-row.js';
import { Lines } from './lines.js';
import { checkStats, type TickStats } from './stats.js';
import { thin } from './thinning.js';

/** Which of a history's ticks to read. */
export interface SampleOptions {
  /** How many ticks to look back from the latest. By default to the start. */
  readonly span?: number;
  /** Takes up to so many evenly spaced ticks, and the peaks, troughs and events between them. */
  readonly points?: number;
}

/** So many of the latest ticks are never thinned. */
const RECENT_TICKS = LIMITS.historyTicks / 2;
/** The older ticks that stay evenly spaced. With peaks and events they must leave room to grow. */
const OLDER_POINTS = 1000;
/** Extinctions and interventions that thinning spares. */
const EVENTS_KEPT = 400;

/**
 * The statistics of a run in bounded memory, for charts and exports. Past 4,000 ticks the older
 * ones are thinned, but their peaks and troughs, and 400 extinctions and interventions, stay.
 */
export class RunHistory {
  private rows: Float64Array[];
  private readonly layout: RowLayout;
  private readonly charted: Lines;

  /** Starts at the tick `latest`, or goes on from what `pack` gave at that tick. */
  constructor(latest: TickStats, packed?: Float64Array) {
    checkStats(latest);
    this.layout = new RowLayout(latest);
    this.charted = new Lines(latest);
    const rows = packed ? this.layout.unpack(packed) : [this.layout.write(latest)];
    if (rows.at(-1)?.[0] !== latest.tick) {
      throw new IslandError('invalid-argument', 'The history does not fit its island.');
    }
    this.rows = rows;
  }

  /** What `lines` takes: the species, the kinds of plant, and measures such as `rabbit.speed`. */
  get names(): string[] {
    return [...this.charted.names];
  }

  /** The latest tick. */
  get lastTick(): number {
    return this.rows[this.rows.length - 1][0];
  }

  /** Whether any tick between the first and the latest is missing. */
  get thinned(): boolean {
    return this.lastTick - this.rows[0][0] >= this.rows.length;
  }

  /** Records a later tick. The latest one given again replaces itself. */
  add(stats: TickStats): void {
    checkStats(stats);
    checkWhole('stats.tick', stats.tick, this.lastTick, Infinity);
    if (stats.tick === this.lastTick) this.rows.pop();
    this.rows.push(this.layout.write(stats));
    if (this.rows.length <= LIMITS.historyTicks) return;
    const older = this.thin(this.rows.slice(0, -RECENT_TICKS), this.names, OLDER_POINTS);
    this.rows = [...older, ...this.rows.slice(-RECENT_TICKS)];
  }

  /** Columns for a chart: the ticks, then each of `names`. A measure is NaN while nobody has it. */
  lines(names: readonly string[], options: SampleOptions = {}): [number[], ...number[][]] {
    checkList('names', names, 'names');
    const rows = this.sample(names, options);
    const lines = this.columnsOf(names).map((column) => rows.map((row) => row[column]));
    return [rows.map((row) => row[0]), ...lines];
  }

  /** The ticks as they are now, for `formatCsv` or `drawTrends`. `kills` and `attempts` are empty. */
  *ticks(options: SampleOptions = {}): Generator<TickStats, void, void> {
    for (const row of this.sample(this.names, options)) yield this.layout.read(row);
  }

  /** The tick in which a species first lost its last animal, if this history saw it. */
  diedOutAt(name: string): number | undefined {
    const index = checkName('species', name, this.layout.species);
    return this.rows.find((row) => this.layout.diesOut(row, index))?.[0];
  }

  /** The whole history as numbers, to store beside a snapshot. */
  pack(): Float64Array<ArrayBuffer> {
    const packed = new Float64Array(this.rows.reduce((length, row) => length + row.length, 0));
    let at = 0;
    for (const row of this.rows) {
      packed.set(row, at);
      at += row.length;
    }
    return packed;
  }

  private columnsOf(names: readonly string[]): number[] {
    return names.map((name) => this.layout.column(this.charted.pathOf(name)));
  }

  private sample(names: readonly string[], options: SampleOptions): Float64Array[] {
    checkOptions(options, ['span', 'points']);
    const { span = Infinity, points = Infinity } = options;
    if (span !== Infinity) checkWhole('span', span, 0, Infinity);
    if (points !== Infinity) checkWhole('points', points, 1, Infinity);
    const first = this.lastTick - span;
    return this.thin(
      this.rows.filter((row) => row[0] >= first),
      names,
      points,
    );
  }

  private thin(rows: Float64Array[], names: readonly string[], points: number): Float64Array[] {
    const events = rows.filter((row) => this.layout.isEvent(row)).slice(0, EVENTS_KEPT);
    return thin(rows, points, this.columnsOf(names), events);
  }
}
