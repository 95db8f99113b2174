// A sweep as a panel for each species: each mix's mean over the seeds, in a band of one standard deviation.
import type { SweepSummary } from '@kit/island-sim';
import { plural, printable } from '@kit/terminal';
import type { TopLevelSpec } from 'vega-lite';
import { AMOUNT_AXIS, ANIMAL_COLOR, panelGrid, PANELS, renderSvg } from './svg.js';

type Panel = Extract<TopLevelSpec, { facet: unknown }>['spec'];

const ROW_HEIGHT = 24;

/** A line along a setting that is a number, in a colour for each mix of the other settings. */
function linePanel(
  path: string,
  values: number[],
  others: readonly string[],
  width: number,
): Panel {
  const color =
    others.length === 0
      ? { value: ANIMAL_COLOR }
      : {
          field: 'mix',
          type: 'nominal' as const,
          sort: null,
          title: others.join(', '),
          legend: { symbolOpacity: 1 },
        };
  return {
    width,
    height: 120,
    encoding: {
      x: {
        field: 'value',
        type: 'quantitative',
        title: path,
        scale: { zero: false, nice: false },
        axis: { grid: false, values, format: '~g', titleLimit: width },
      },
      color,
    },
    layer: [
      {
        mark: { type: 'area', opacity: 0.25 },
        encoding: {
          y: { field: 'low', type: 'quantitative', axis: AMOUNT_AXIS },
          y2: { field: 'high' },
        },
      },
      {
        mark: { type: 'line', point: true },
        encoding: { y: { field: 'mean', type: 'quantitative' } },
      },
    ],
  };
}

/** A row for each mix, where no setting is a number. */
function rowPanel(mixes: number, width: number): Panel {
  return {
    width,
    height: mixes * ROW_HEIGHT,
    encoding: {
      y: { field: 'mix', type: 'nominal', sort: null, axis: { title: null, labelLimit: 500 } },
    },
    layer: [
      {
        mark: { type: 'bar', color: ANIMAL_COLOR, opacity: 0.3, height: ROW_HEIGHT / 2 },
        encoding: {
          x: { field: 'low', type: 'quantitative', axis: AMOUNT_AXIS },
          x2: { field: 'high' },
        },
      },
      {
        mark: { type: 'circle', color: ANIMAL_COLOR, opacity: 1 },
        encoding: { x: { field: 'mean', type: 'quantitative' } },
      },
    ],
  };
}

function seedsIn(summaries: readonly SweepSummary[]): string {
  const runs = summaries.map((mix) => mix.runs);
  const [fewest, most] = [Math.min(...runs), Math.max(...runs)];
  return fewest === most ? plural(most, 'seed') : `${fewest} to ${most} seeds`;
}

/** Draws the named species, or else all that any run had. */
export function plotSweep(
  summaries: readonly SweepSummary[],
  only?: readonly string[],
): Promise<string> {
  const valuesOf = (path: string): unknown[] => [
    ...new Set(summaries.map((mix) => mix.settings[path])),
  ];
  const paths = Object.keys(summaries[0].settings);
  const along = paths.find(
    (path) =>
      valuesOf(path).length > 1 && valuesOf(path).every((value) => typeof value === 'number'),
  );
  const others = paths.filter((path) => path !== along);
  const everyName = Object.keys(summaries[0].species);
  const present = everyName.filter((name) => summaries.some((mix) => mix.species[name].mean > 0));
  const names = [...new Set(only ?? (present.length > 0 ? present : everyName))];
  const data = names.flatMap((name, order) =>
    summaries.map(({ settings, species }) => {
      const { mean, sd } = species[name];
      const mix = printable(others.map((path) => String(settings[path])).join(', ')) || 'all runs';
      const value = along && settings[along];
      return {
        panel: printable(name),
        order,
        mix,
        value,
        mean,
        low: Math.max(0, mean - sd),
        high: mean + sd,
      };
    }),
  );

  const { columns, width } = panelGrid(names.length);
  return renderSvg({
    title: {
      text: printable(
        paths.length > 0 ? `Mean population by ${paths.join(', ')}` : 'Mean population',
      ),
      subtitle: `Each run's mean over its ticks, averaged over ${seedsIn(summaries)}. A band is ± one standard deviation.`,
    },
    data: { values: data },
    facet: PANELS,
    columns,
    resolve: {
      scale: along ? { y: 'independent' } : { x: 'independent' },
      axis: { x: 'independent' },
    },
    spec: along
      ? linePanel(
          printable(along),
          valuesOf(along)
            .map(Number)
            .sort((a, b) => a - b),
          others.map(printable),
          width,
        )
      : rowPanel(summaries.length, width),
  });
}
