// A sweep as a panel for each species: each mix's mean over the seeds, in a band of one standard deviation.
import type { SweepSummary } from '@kit/island-sim';
import { plural, printable } from '@kit/terminal';
import { drawChart, type Point } from './chart.js';
import { MAX_LINES } from './layers.js';

/** The names that `plotSweep` can draw: the series, or else the species and their measures. */
export function plottableIn({ species, measures = {}, series }: SweepSummary): string[] {
  if (series) return Object.keys(series);
  return Object.keys(species).flatMap((name) => [
    name,
    ...Object.keys(measures[name] ?? {}).map((measure) => `${name}.${measure}`),
  ]);
}

function pointOf(x: unknown, mean: number | null, sd: number | null): Point {
  const middle = mean ?? NaN;
  return { x: Number(x), mean: middle, low: middle - Number(sd), high: middle + Number(sd) };
}

function pointsOf(mix: SweepSummary, name: string, along = ''): Point[] {
  const series = mix.series?.[name];
  if (series) return series.mean.map((mean, tick) => pointOf(tick, mean, series.sd[tick]));
  const [species, measure] = name.split('.');
  const { mean, sd } = mix.measures?.[species]?.[measure] ?? mix.species[species];
  return [pointOf(mix.settings[along] ?? 0, mean, sd)];
}

/** The first varied setting that is a number, if the other settings leave few enough lines. */
function settingAlong(summaries: readonly SweepSummary[]): string | undefined {
  return Object.keys(summaries[0].settings).find((path) => {
    const values = new Set(summaries.map((mix) => mix.settings[path]));
    const lines = new Set(summaries.map((mix) => JSON.stringify({ ...mix.settings, [path]: 0 })));
    const isNumber = [...values].every((value) => typeof value === 'number');
    return isNumber && values.size > 1 && lines.size <= MAX_LINES;
  });
}

function subtitleOf(summaries: readonly SweepSummary[]): string {
  const runs = summaries.map((mix) => mix.runs);
  const [fewest, most] = [Math.min(...runs), Math.max(...runs)];
  const seeds = fewest === most ? plural(most, 'seed') : `${fewest} to ${most} seeds`;
  const figure = summaries[0].series ? 'Each tick' : "Each run's mean over its ticks";
  return `${figure}, averaged over ${seeds}. A band is ± one standard deviation.`;
}

/** Draws the named lines, or else all that any run had. */
export function plotSweep(
  summaries: readonly SweepSummary[],
  only?: readonly string[],
): Promise<string> {
  const [first] = summaries;
  const paths = Object.keys(first.settings);
  const path = first.series ? undefined : settingAlong(summaries);
  const others = paths.filter((each) => each !== path);
  const byLabel = new Map<string, SweepSummary[]>();
  for (const mix of summaries) {
    const label =
      printable(others.map((each) => String(mix.settings[each])).join(', ')) || 'all runs';
    byLabel.set(label, [...(byLabel.get(label) ?? []), mix]);
  }
  const mixes = [...byLabel.keys()];
  const panels = plottableIn(first).map((name) => ({
    name,
    isPlant: !name.includes('.') && !(name in first.species),
    lines: Array.from(byLabel.values(), (line) =>
      line.flatMap((mix) => pointsOf(mix, name, path)).sort((a, b) => a.x - b.x),
    ),
  }));
  const values = [...new Set(panels[0].lines.flat().map(({ x }) => x))].sort((a, b) => a - b);
  const along = path ? { title: printable(path), values } : first.series && { title: 'tick' };
  const title = paths.length > 0 ? `Means by ${paths.join(', ')}` : 'Means';
  return drawChart(
    { title, subtitle: [subtitleOf(summaries)], along, mixes, legend: others.join(', ') },
    panels,
    only,
  );
}
