import { valueAt } from '../config/merge.js';
import { Lines } from '../island/lines.js';
import { total, type TickStats } from '../island/stats.js';
import { mapValues } from '../records.js';

/** One species' population over a run, from tick 0 to the last. */
export interface SpeciesFigures {
  /** The mean over those ticks. */
  readonly mean: number;
  /** The fewest. */
  readonly min: number;
  /** The most. */
  readonly max: number;
  /** The tick from which none was left, or null if some live at the end. 0 if there never were any. */
  readonly extinctAt: number | null;
}

/** One measure over the ticks in which its species had animals. With none, a figure is null. */
export interface MeasureFigures {
  /** The mean of those ticks' means. */
  readonly mean: number | null;
  /** The least that any animal had. */
  readonly min: number | null;
  /** The most. */
  readonly max: number | null;
  /** The mean in the last tick of the run. */
  readonly final: number | null;
}

/** The figures of a whole run. */
export interface RunFigures {
  /** The fewest animals at any tick. */
  readonly minAnimals: number;
  /** Each species. */
  readonly species: Readonly<Record<string, SpeciesFigures>>;
  /** By species and name, if a class has measures. */
  readonly measures?: Readonly<Record<string, Readonly<Record<string, MeasureFigures>>>>;
  /** For each name in the option `series`, its value at every tick from 0. */
  readonly series?: Readonly<Record<string, readonly (number | null)[]>>;
}

class Range {
  private sum = 0;
  private count = 0;
  private min = Infinity;
  private max = -Infinity;

  add(mean: number, min = mean, max = mean): void {
    this.sum += mean;
    this.count++;
    this.min = Math.min(this.min, min);
    this.max = Math.max(this.max, max);
  }

  get figures(): Omit<SpeciesFigures, 'extinctAt'> | undefined {
    const { sum, count, min, max } = this;
    return count > 0 ? { mean: sum / count, min, max } : undefined;
  }
}

/** Sums up a run tick by tick. Only its series grow with the ticks. */
export class RunRecorder {
  private minAnimals = Infinity;
  private readonly species: Record<string, { range: Range; extinctAt: number | null }>;
  private readonly measures: Record<string, Record<string, Range>>;
  private readonly series: { name: string; path: string; values: (number | null)[] }[];

  constructor(
    private last: TickStats,
    seriesNames: readonly string[],
  ) {
    const lines = new Lines(last);
    this.species = mapValues(last.population, () => ({ range: new Range(), extinctAt: null }));
    this.measures = mapValues(last.measures ?? {}, (byName) =>
      mapValues(byName, () => new Range()),
    );
    this.series = seriesNames.map((name) => ({ name, path: lines.pathOf(name), values: [] }));
    this.add(last);
  }

  add(stats: TickStats): void {
    const { tick, population, measures = {} } = (this.last = stats);
    this.minAnimals = Math.min(this.minAnimals, total(population));
    for (const [name, figures] of Object.entries(this.species)) {
      figures.range.add(population[name]);
      figures.extinctAt = population[name] > 0 ? null : (figures.extinctAt ?? tick);
    }
    for (const [species, byName] of Object.entries(measures)) {
      for (const [name, { mean, min, max }] of Object.entries(byName)) {
        if (mean !== null) this.measures[species][name].add(mean, min ?? mean, max ?? mean);
      }
    }
    for (const { path, values } of this.series) values.push(valueAt(stats, path) as number | null);
  }

  /** The series of animals go on to `lastTick`, which is later than the run's end if all died. */
  figures(lastTick: number): RunFigures {
    const species = mapValues(this.species, ({ range, extinctAt }) => ({
      ...(range.figures ?? { mean: 0, min: 0, max: 0 }),
      extinctAt,
    }));
    const measures =
      this.last.measures &&
      mapValues(this.last.measures, (byName, owner) =>
        mapValues(byName, ({ mean: final }, name) => ({
          ...(this.measures[owner][name].figures ?? { mean: null, min: null, max: null }),
          final,
        })),
      );
    const series = this.series.map(({ name, path, values }): [string, (number | null)[]] => {
      const length = path.startsWith('plants') ? values.length : lastTick + 1;
      return [name, Array.from({ length }, (_, tick) => values[Math.min(tick, this.last.tick)])];
    });
    return {
      minAnimals: this.minAnimals,
      species,
      ...(measures && { measures }),
      ...(series.length > 0 && { series: Object.fromEntries(series) }),
    };
  }
}
