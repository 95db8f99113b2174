import { checkList, isRecord } from '../arguments.js';
import { printable } from '../error.js';
import type { MeasureSummary, SweepSummary } from '../experiments/mix-totals.js';
import { measured, withCommas } from './numbers.js';

/** Small populations keep a decimal. */
function amount(value: number): string {
  return value < 10 && !Number.isInteger(value) ? value.toFixed(1) : withCommas(value);
}

function cells(
  name: string,
  figures: MeasureSummary,
  runs: number,
  format: (value: number) => string,
): string[] {
  const pair = (mean: number | null, sd: number | null): string[] =>
    mean === null ? ['-', ''] : [format(mean), runs > 1 ? `± ${format(sd ?? 0)}` : ''];
  const { mean, sd, finalMean, finalSd } = figures;
  return [printable(name), ...pair(mean, sd), ...pair(finalMean, finalSd)];
}

/** A species' line, then one for each of its measures. */
function rowsOf(name: string, { species, measures, runs }: SweepSummary): string[][] {
  const lasted = `${Math.round(species[name].lasted * runs)} of ${runs}`;
  return [
    [...cells(name, species[name], runs, amount), lasted],
    ...Object.entries(measures?.[name] ?? {}).map(([key, figures]) => [
      ...cells(`${name}.${key}`, figures, runs, measured),
      '',
    ]),
  ];
}

function heading({ settings, runs }: SweepSummary): string {
  const varied = Object.entries(settings).map(([path, value]) => `${path} = ${String(value)}`);
  return printable([...varied, runs === 1 ? '1 run' : `${runs} runs`].join(', '));
}

const HEADER = ['', 'mean', '', 'at the end', '', 'lasted'];
/** The name and the two spreads. */
const LEFT_ALIGNED = [0, 2, 4];

/** A sweep's summary as text: a table for each mix, without the species that no run ever had. */
export function drawSummary(summaries: readonly SweepSummary[]): string {
  checkList('summaries', summaries, 'summaries', (mix) => isRecord(mix) && isRecord(mix.species));
  const present = new Set(
    summaries.flatMap(({ species }) =>
      Object.keys(species).filter((name) => species[name].mean > 0),
    ),
  );
  const tables = summaries.map((mix) => [
    HEADER,
    ...Object.keys(mix.species)
      .filter((name) => present.has(name))
      .flatMap((name) => rowsOf(name, mix)),
  ]);
  const widths = HEADER.map((_, column) =>
    tables.flat().reduce((widest, row) => Math.max(widest, row[column].length), 0),
  );
  const line = (row: readonly string[]): string =>
    row
      .map((cell, i) =>
        LEFT_ALIGNED.includes(i) ? cell.padEnd(widths[i]) : cell.padStart(widths[i] + 2),
      )
      .join(' ')
      .trimEnd();
  return tables
    .map((rows, i) => [heading(summaries[i]), ...rows.map(line)].join('\n'))
    .join('\n\n');
}
