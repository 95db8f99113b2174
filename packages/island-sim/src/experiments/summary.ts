import { badArgument, isRecord } from '../arguments.js';
import { IslandError, quote } from '../error.js';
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

/** The runs of one mix of settings, taken together. */
export interface SweepSummary {
  /** What was varied, as in the rows. */
  readonly settings: SweepResult['settings'];
  /** How many seeds it has. */
  readonly runs: number;
  /** The figures for each species. */
  readonly species: Readonly<Record<string, SpeciesSummary>>;
}

function meanOf(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function sdOf(values: readonly number[]): number {
  const mean = meanOf(values);
  const squares = values.reduce((sum, value) => sum + (value - mean) ** 2, 0);
  return values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : 0;
}

function summarize(rows: readonly SweepResult[]): SweepSummary {
  const species = Object.keys(rows[0].species).map((name): [string, SpeciesSummary] => {
    const means = rows.map((row) => row.species[name].mean);
    const finals = rows.map((row) => row.population[name]);
    const lasted = rows.filter((row) => row.species[name].extinctAt === null).length / rows.length;
    const [mean, sd] = [meanOf(means), sdOf(means)];
    return [name, { mean, sd, finalMean: meanOf(finals), finalSd: sdOf(finals), lasted }];
  });
  return {
    settings: rows[0].settings,
    runs: rows.length,
    species: Object.fromEntries(species),
  };
}

function fromTwoSweeps(a: SweepResult, b: SweepResult, difference: string): IslandError {
  const [first, second] = [a, b].map(({ run, seed }) => `${run} (seed ${quote(seed)})`);
  const message = `The runs ${first} and ${second} are from different sweeps: ${difference}.`;
  return new IslandError('invalid-argument', message);
}

function checkRows(rows: unknown): void {
  const isRow = (row: unknown): boolean =>
    isRecord(row) && [row.settings, row.species, row.population].every(isRecord);
  if (Array.isArray(rows) && rows.every(isRow)) return;
  throw badArgument('rows', "a list of a sweep's rows", rows);
}

/**
 * Groups the rows of a sweep by their settings, in the sweep's order. They may come from several
 * shards, in any order. A run that is there twice counts once, and an aborted one not at all.
 */
export function summarizeSweep(rows: readonly SweepResult[]): SweepSummary[] {
  checkRows(rows);
  const whole = rows.filter(({ reason }) => reason !== 'aborted').sort((a, b) => a.run - b.run);
  const variedIn = (row: SweepResult): string[] => Object.keys(row.settings).sort();
  const groups = new Map<string, { first: SweepResult; bySeed: Map<string, SweepResult> }>();
  for (const row of whole) {
    const varied = variedIn(row);
    if (varied.join() !== variedIn(whole[0]).join()) {
      throw fromTwoSweeps(whole[0], row, 'they vary different settings');
    }
    const key = JSON.stringify(varied.map((path) => String(row.settings[path])));
    const group = groups.get(key) ?? { first: row, bySeed: new Map<string, SweepResult>() };
    if (row.setup !== group.first.setup) {
      throw fromTwoSweeps(group.first, row, 'their other settings, ticks or scenarios differ');
    }
    const twin = group.bySeed.get(row.seed);
    if (twin && twin.digest !== row.digest) {
      throw fromTwoSweeps(twin, row, 'the same settings and seed ended differently');
    }
    groups.set(key, group);
    if (!twin) group.bySeed.set(row.seed, row);
  }
  return Array.from(groups.values(), ({ bySeed }) => summarize([...bySeed.values()]));
}
