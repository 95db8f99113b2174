import { mapValues } from '../records.js';
import { Spread } from './spread.js';
import type { SweepResult } from './unit.js';

/** One species over the runs of one mix. A spread is the sample standard deviation; 0 for one run. */
export interface SpeciesSummary {
  /** The mean over the seeds of each run's mean population. */
  readonly mean: number;
  /** The spread of those means. */
  readonly sd: number;
  /** The mean over the seeds of the population at the end. */
  readonly finalMean: number;
  /** The spread of those populations. */
  readonly finalSd: number;
  /** The share of the runs, from 0 to 1, in which it was alive at the end. */
  readonly lasted: number;
}

/** The same for a measure, over the runs that have it. With none, a figure is null. */
export type MeasureSummary = Readonly<
  Record<'mean' | 'sd' | 'finalMean' | 'finalSd', number | null>
>;

/** The runs of one mix of settings, taken together. */
export interface SweepSummary {
  /** What was varied, as in the rows. */
  readonly settings: SweepResult['settings'];
  /** How many seeds it has. */
  readonly runs: number;
  /** The figures for each species. */
  readonly species: Readonly<Record<string, SpeciesSummary>>;
  /** By species and name, if the rows have measures. */
  readonly measures?: Readonly<Record<string, Readonly<Record<string, MeasureSummary>>>>;
  /** For each series, its mean and spread over the seeds at every tick that all runs reached. */
  readonly series?: Readonly<Record<string, Record<'mean' | 'sd', readonly (number | null)[]>>>;
}

/** The runs' means and final values of one species or measure. */
class Totals {
  lasted = 0;
  private readonly means = new Spread();
  private readonly finals = new Spread();

  add(mean: number | null, final: number | null): void {
    this.means.add(mean);
    this.finals.add(final);
    if (final) this.lasted++;
  }

  get summary(): MeasureSummary {
    const { mean: finalMean, sd: finalSd } = this.finals.figures;
    return { ...this.means.figures, finalMean, finalSd };
  }
}

/** The running totals of one mix. All its rows have the species, measures and series of the first. */
export class MixTotals {
  /** The lowest run, which gives the mix its place. */
  firstRun = Infinity;
  readonly digestsBySeed = new Map<string, string>();
  private readonly species: Record<string, Totals>;
  private readonly measures: Record<string, Record<string, Totals>>;
  private readonly series: Record<string, Spread[]>;

  constructor(readonly first: SweepResult) {
    const { species, measures = {}, series = {} } = first;
    this.species = mapValues(species, () => new Totals());
    this.measures = mapValues(measures, (byName) => mapValues(byName, () => new Totals()));
    this.series = mapValues(series, (values) => values.map(() => new Spread()));
  }

  add({ run, seed, digest, population, species, measures = {}, series = {} }: SweepResult): void {
    this.firstRun = Math.min(this.firstRun, run);
    this.digestsBySeed.set(seed, digest);
    for (const [name, totals] of Object.entries(this.species)) {
      totals.add(species[name].mean, population[name]);
    }
    for (const [owner, byName] of Object.entries(this.measures)) {
      for (const [name, totals] of Object.entries(byName)) {
        totals.add(measures[owner][name].mean, measures[owner][name].final);
      }
    }
    for (const [name, ticks] of Object.entries(this.series)) {
      // Past the end of one run, the mean would be of the luckier ones only.
      ticks.splice(series[name].length);
      for (const [tick, spread] of ticks.entries()) spread.add(series[name][tick]);
    }
  }

  get summary(): SweepSummary {
    const { first } = this;
    const runs = this.digestsBySeed.size;
    const species = mapValues(
      this.species,
      ({ summary, lasted }) => ({ ...summary, lasted: lasted / runs }) as SpeciesSummary,
    );
    const measures = mapValues(this.measures, (byName) => mapValues(byName, (of) => of.summary));
    const series = mapValues(this.series, (ticks) => ({
      mean: ticks.map(({ figures }) => figures.mean),
      sd: ticks.map(({ figures }) => figures.sd),
    }));
    const optional = { ...(first.measures && { measures }), ...(first.series && { series }) };
    return { settings: first.settings, runs, species, ...optional };
  }
}
