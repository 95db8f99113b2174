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

const meanOf = (spread: Spread): number | null => (spread.count > 0 ? spread.mean : null);
const sdOf = (spread: Spread): number | null => (spread.count > 0 ? spread.sd : null);

/** The running totals of one mix. All its rows have the species, measures and series of the first. */
export class MixTotals {
  /** The lowest run, which gives the mix its place. */
  firstRun = Infinity;
  readonly digestsBySeed = new Map<string, string>();
  private readonly species: Record<string, { means: Spread; finals: Spread; lasted: number }>;
  private readonly measures?: Record<string, Record<string, { means: Spread; finals: Spread }>>;
  private readonly series?: Record<string, Spread[]>;

  constructor(readonly first: SweepResult) {
    const { species, measures, series } = first;
    const pair = (): { means: Spread; finals: Spread } => ({
      means: new Spread(),
      finals: new Spread(),
    });
    this.species = mapValues(species, () => ({ ...pair(), lasted: 0 }));
    this.measures = measures && mapValues(measures, (byName) => mapValues(byName, pair));
    this.series = series && mapValues(series, (values) => values.map(() => new Spread()));
  }

  add({ run, seed, digest, population, species, measures = {}, series = {} }: SweepResult): void {
    this.firstRun = Math.min(this.firstRun, run);
    this.digestsBySeed.set(seed, digest);
    for (const [name, totals] of Object.entries(this.species)) {
      totals.means.add(species[name].mean);
      totals.finals.add(population[name]);
      if (species[name].extinctAt === null) totals.lasted++;
    }
    for (const [owner, byName] of Object.entries(this.measures ?? {})) {
      for (const [name, { means, finals }] of Object.entries(byName)) {
        means.add(measures[owner][name].mean);
        finals.add(measures[owner][name].final);
      }
    }
    for (const [name, ticks] of Object.entries(this.series ?? {})) {
      // Past the end of one run, the mean would be of the luckier ones only.
      ticks.splice(series[name].length);
      for (const [tick, spread] of ticks.entries()) spread.add(series[name][tick]);
    }
  }

  get summary(): SweepSummary {
    const { first, measures, series } = this;
    const runs = this.digestsBySeed.size;
    return {
      settings: first.settings,
      runs,
      species: mapValues(this.species, ({ means, finals, lasted }) => ({
        mean: means.mean,
        sd: means.sd,
        finalMean: finals.mean,
        finalSd: finals.sd,
        lasted: lasted / runs,
      })),
      ...(measures && {
        measures: mapValues(measures, (byName) =>
          mapValues(byName, ({ means, finals }) => ({
            mean: meanOf(means),
            sd: sdOf(means),
            finalMean: meanOf(finals),
            finalSd: sdOf(finals),
          })),
        ),
      }),
      ...(series && {
        series: mapValues(series, (ticks) => ({ mean: ticks.map(meanOf), sd: ticks.map(sdOf) })),
      }),
    };
  }
}
