import { total, type TickStats } from '../island/stats.js';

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

interface RunningFigures {
  sum: number;
  min: number;
  max: number;
  extinctAt: number | null;
}

/** Sums up a run tick by tick, in constant memory. */
export class RunFigures {
  minAnimals = Infinity;
  private ticks = 0;
  private readonly species: [name: string, figures: RunningFigures][];

  constructor(start: TickStats) {
    this.species = Object.keys(start.population).map((name) => [
      name,
      { sum: 0, min: Infinity, max: 0, extinctAt: null },
    ]);
    this.add(start);
  }

  add({ tick, population }: TickStats): void {
    this.ticks++;
    this.minAnimals = Math.min(this.minAnimals, total(population));
    for (const [name, figures] of this.species) {
      const count = population[name];
      figures.sum += count;
      figures.min = Math.min(figures.min, count);
      figures.max = Math.max(figures.max, count);
      figures.extinctAt = count > 0 ? null : (figures.extinctAt ?? tick);
    }
  }

  bySpecies(): Readonly<Record<string, SpeciesFigures>> {
    const entries = this.species.map(([name, { sum, min, max, extinctAt }]) => [
      name,
      { mean: sum / this.ticks, min, max, extinctAt },
    ]);
    return Object.fromEntries(entries) as Readonly<Record<string, SpeciesFigures>>;
  }
}
