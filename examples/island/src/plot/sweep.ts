// A sweep as a panel for each species: each mix's mean over the seeds, in a band of one standard deviation.
import type { SweepSummary } from '@kit/island-sim';
import { plural, printable } from '@kit/terminal';
import { linePanel, MAX_LINES, rowPanel } from './sweep-panels.js';
import { floorOf, panelGrid, PANELS, POINTS, renderSvg } from './svg.js';

interface Point {
  /** Its place along the panel. */
  readonly value: unknown;
  readonly mean: number | null;
  readonly sd: number | null;
}

/** The names that `plotSweep` can draw: the series, or else the species and their measures. */
export function plottableIn({ species, measures = {}, series }: SweepSummary): string[] {
  if (series) return Object.keys(series);
  return Object.keys(species).flatMap((name) => [
    name,
    ...Object.keys(measures[name] ?? {}).map((measure) => `${name}.${measure}`),
  ]);
}

/** Of a long series, the lowest and the highest point of each stretch of ticks. */
function thinned(points: readonly Point[]): readonly Point[] {
  if (points.length <= POINTS) return points;
  const stretch = Math.ceil((2 * points.length) / POINTS);
  const kept = new Set([points[0], points.at(-1)]);
  for (let from = 0; from < points.length; from += stretch) {
    const known = points.slice(from, from + stretch).filter(({ mean }) => mean !== null);
    known.sort((a, b) => Number(a.mean) - Number(b.mean));
    kept.add(known.at(0) ?? points[from]).add(known.at(-1));
  }
  return points.filter((point) => kept.has(point));
}

function pointsOf(mix: SweepSummary, name: string, along = ''): readonly Point[] {
  if (mix.series) {
    const { mean, sd } = mix.series[name];
    return thinned(mean.map((_, tick) => ({ value: tick, mean: mean[tick], sd: sd[tick] })));
  }
  const [species, measure] = name.split('.');
  const { mean, sd } = mix.measures?.[species]?.[measure] ?? mix.species[species];
  return [{ value: mix.settings[along], mean, sd }];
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
  const along = first.series ? 'tick' : settingAlong(summaries);
  const others = paths.filter((path) => path !== along);
  const labelOf = ({ settings }: SweepSummary): string =>
    printable(others.map((path) => String(settings[path])).join(', ')) || 'all runs';
  // Too many series for one panel get a panel each.
  const apart = first.series !== undefined && summaries.length > MAX_LINES;

  const everyName = plottableIn(first);
  const present = everyName.filter((name) =>
    summaries.some((mix) => pointsOf(mix, name).some(({ mean }) => mean)),
  );
  const names = [...new Set(only ?? (present.length > 0 ? present : everyName))];
  const data = names.flatMap((name, i) => {
    const floor = floorOf(name);
    const title = printable(floor === 0 && !(name in first.species) ? `${name}, kg` : name);
    // A line's panels have one scale, so that its mixes can be compared.
    const ceiling = summaries
      .flatMap((mix) => pointsOf(mix, name))
      .reduce((most, { mean, sd }) => Math.max(most, (mean ?? -Infinity) + Number(sd)), -Infinity);
    return summaries.flatMap((mix, j) => {
      const panel = apart
        ? { panel: `${title}: ${labelOf(mix)}`, order: i * summaries.length + j }
        : { panel: title, order: i };
      return pointsOf(mix, name, along).map(({ value, mean, sd }) => ({
        ...panel,
        mix: labelOf(mix),
        value,
        mean,
        floor,
        ceiling,
        low: mean === null ? null : Math.max(floor ?? -Infinity, mean - Number(sd)),
        high: mean === null ? null : mean + Number(sd),
      }));
    });
  });

  const { columns, width } = panelGrid(names.length * (apart ? summaries.length : 1));
  const mixes = apart || others.length === 0 ? [] : [...new Set(summaries.map(labelOf))];
  const legend = { title: printable(others.join(', ')), mixes };
  const values = first.series
    ? undefined
    : summaries.map((mix) => Number(mix.settings[along ?? '']));
  const figure = names.every((name) => name in first.species) ? 'Mean population' : 'Means';
  return renderSvg({
    title: {
      text: printable(paths.length > 0 ? `${figure} by ${paths.join(', ')}` : figure),
      subtitle: subtitleOf(summaries),
    },
    data: { values: data },
    facet: PANELS,
    columns,
    resolve: {
      scale: along ? { y: 'independent' } : { x: 'independent' },
      axis: { x: 'independent' },
    },
    spec: along
      ? linePanel({ title: printable(along), values }, legend, width)
      : rowPanel(summaries.length, width),
  });
}
