import { badArgument, checkOptions, checkWhole, isRecord } from '../arguments.js';
import { IslandError } from '../error.js';
import { LIMITS } from '../limits.js';
import { unknownName } from '../suggest.js';
import { RowLayout } from './history-row.js';
import type { TickStats } from './stats.js';

/** Which of a history's ticks to read. */
export interface SampleOptions {
  /** How many ticks to look back from the latest. By default to the start. */
  readonly span?: number;
  /** Takes evenly spaced ticks, so many at most besides the first and the last. By default all. */
  readonly points?: number;
}

/** So many of the latest ticks are never thinned. */
const RECENT_TICKS = LIMITS.historyTicks / 2;
/** Thinning leaves a quarter of the older part free, so that it is seldom needed. */
const OLDER_TICKS_KEPT = (LIMITS.historyTicks - RECENT_TICKS) * 0.75;

/** Extinctions and interventions that thinning spares. They must fit in that quarter. */
const EVENTS_KEPT = 400;

/** A power of two, so that a coarser sample is part of a finer one and a live chart stays still. */
function strideFor(span: number, points: number): number {
  return 2 ** Math.max(0, Math.ceil(Math.log2(span / points)));
}

function checkStats(stats: TickStats): void {
  if (isRecord(stats) && isRecord(stats.population)) return;
  throw badArgument('stats', "a tick's statistics", stats);
}

function checkNames(names: unknown): void {
  if (!Array.isArray(names)) throw badArgument('names', 'a list of names', names);
}

/**
 * The statistics of a run in bounded memory, for charts and exports. Past 4,000 ticks the older
 * ones are evenly thinned; the first, the latest 2,000, and 400 extinctions and interventions stay.
 */
export class RunHistory {
  private rows: Float64Array[];
  private readonly layout: RowLayout;

  /** Starts at the tick `latest`, or goes on from what `pack` gave at that tick. */
  constructor(latest: TickStats, packed?: Float64Array) {
    checkStats(latest);
    this.layout = new RowLayout(latest);
    const rows = packed ? this.layout.unpack(packed) : [this.layout.write(latest)];
    if (rows.at(-1)?.[0] !== latest.tick) {
      throw new IslandError('invalid-argument', 'The history does not fit its island.');
    }
    this.rows = rows;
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
    if (this.rows.length > LIMITS.historyTicks) this.thin();
  }

  /** Columns for a chart: the ticks, then the count of each named species or the kg of each plant. */
  lines(names: readonly string[], options: SampleOptions = {}): [number[], ...number[][]] {
    checkNames(names);
    const rows = this.sample(options);
    const amounts = names.map((name) => {
      const column = this.layout.amountColumn(name);
      return rows.map((row) => row[column]);
    });
    return [rows.map((row) => row[0]), ...amounts];
  }

  /** The ticks as they are now, for `formatCsv` or `drawTrends`. `kills` and `attempts` are empty. */
  *ticks(options: SampleOptions = {}): Generator<TickStats, void, void> {
    for (const row of this.sample(options)) yield this.layout.read(row);
  }

  /** The tick in which a species first lost its last animal, if this history saw it. */
  diedOutAt(name: string): number | undefined {
    const { species } = this.layout;
    const index = species.indexOf(name);
    if (index < 0) throw new IslandError('invalid-argument', unknownName('species', name, species));
    return this.rows.find((row) => this.layout.diesOut(row, index))?.[0];
  }

  /** The whole history as numbers, to store beside a snapshot. */
  pack(): Float64Array<ArrayBuffer> {
    return this.layout.pack(this.rows);
  }

  private sample(options: SampleOptions): Float64Array[] {
    checkOptions(options, ['span', 'points']);
    const { span = Infinity, points = Infinity } = options;
    if (span !== Infinity) checkWhole('span', span, 0, Infinity);
    if (points !== Infinity) checkWhole('points', points, 1, Infinity);
    const last = this.lastTick;
    const first = Math.max(this.rows[0][0], last - span);
    const stride = strideFor(last - first, points);
    return this.rows.filter((row) => {
      const tick = row[0];
      return tick === first || tick === last || (tick > first && tick % stride === 0);
    });
  }

  private thin(): void {
    const { rows, layout } = this;
    const firstRecent = rows.length - RECENT_TICKS;
    const stride = strideFor(rows[firstRecent][0] - rows[0][0], OLDER_TICKS_KEPT);
    const events = new Set(
      rows
        .slice(0, firstRecent)
        .filter((row) => layout.isEvent(row))
        .slice(0, EVENTS_KEPT),
    );
    this.rows = rows.filter(
      (row, i) => i === 0 || i >= firstRecent || row[0] % stride === 0 || events.has(row),
    );
  }
}
