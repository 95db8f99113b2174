// The two kinds of panel in a sweep's plot. Their data has `mix`, `value`, `mean`, `low` and `high`.
import type { TopLevelSpec } from 'vega-lite';
import { AMOUNT, ANIMAL_COLOR, floorLayer } from './svg.js';

type Panel = Extract<TopLevelSpec, { facet: unknown }>['spec'];

const ROW_HEIGHT = 24;
const COLORS = [
  ANIMAL_COLOR,
  '#e68000',
  '#2e7d32',
  '#d62728',
  '#9467bd',
  '#17becf',
  '#222222',
  '#e377c2',
];
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 3],
];

/** So many lines each have their own colour and dash. */
export const MAX_LINES = COLORS.length * DASHES.length;

/** A line for each of the legend's mixes, along a setting's `values` or else along the ticks. */
export function linePanel(
  { title, values }: { readonly title: string; readonly values?: readonly number[] },
  legend: { readonly title: string; readonly mixes: string[] },
  width: number,
): Panel {
  const { mixes } = legend;
  const byMix = <T>(range: T[]): object => ({
    field: 'mix',
    type: 'nominal',
    title: legend.title,
    scale: { domain: mixes, range },
    legend: mixes.length > 0 && {
      symbolType: 'stroke',
      symbolOpacity: 1,
      symbolSize: 900,
      symbolStrokeWidth: 2,
      rowPadding: -12,
      columns: Math.ceil(mixes.length / COLORS.length),
    },
  });
  const color = mixes.length > 0 ? byMix(COLORS) : { value: ANIMAL_COLOR };
  const dashes = mixes.map((_, i) => DASHES[Math.floor(i / COLORS.length)]);
  const x = {
    field: 'value',
    type: 'quantitative',
    title,
    scale: { zero: false, nice: false },
    axis: {
      grid: false,
      values: values && [...new Set(values)].sort((a, b) => a - b),
      format: ',.12~r',
      titleLimit: width,
    },
  } as const;
  const y = { field: 'mean', ...AMOUNT };
  return {
    width,
    height: mixes.length > COLORS.length ? 220 : 120,
    layer: [
      {
        // Many bands on top of each other would hide the lines.
        mark: { type: 'area', opacity: Math.min(0.25, 1 / mixes.length), aria: false },
        encoding: { x, y: { field: 'low', ...AMOUNT }, y2: { field: 'high' }, color },
      },
      {
        mark: { type: 'line', point: values !== undefined, strokeJoin: 'round', aria: false },
        encoding: { x, y, color, ...(mixes.length > 0 && { strokeDash: byMix(dashes) }) },
      },
      floorLayer('y'),
    ],
  };
}

/** A named row for each mix. */
export function rowPanel(mixes: number, width: number): Panel {
  const y = {
    field: 'mix',
    type: 'nominal',
    sort: null,
    axis: { title: null, labelLimit: 500 },
  } as const;
  return {
    width,
    height: mixes * ROW_HEIGHT,
    layer: [
      {
        mark: { type: 'bar', color: ANIMAL_COLOR, opacity: 0.3, height: ROW_HEIGHT / 2 },
        encoding: { y, x: { field: 'low', ...AMOUNT }, x2: { field: 'high' } },
      },
      {
        mark: { type: 'circle', color: ANIMAL_COLOR, opacity: 1 },
        encoding: { y, x: { field: 'mean', ...AMOUNT } },
      },
      floorLayer('x'),
    ],
  };
}
