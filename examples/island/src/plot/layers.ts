// The Vega-Lite layers of a panel. A point has `mix`, `x`, `mean`, `low` and `high`.
import type { TopLevelSpec } from 'vega-lite';

type Layer = Extract<TopLevelSpec, { layer: unknown }>['layer'][number];

export const MARK_COLOR = '#b3430b';
const COLORS = '#2f5f9e #e68000 #2e7d32 #d62728 #9467bd #17becf #222222 #e377c2'.split(' ');
export const [ANIMAL_COLOR, , PLANT_COLOR] = COLORS;
const DASHES = [
  [1, 0],
  [7, 3],
  [2, 3],
];

/** So many lines each have their own colour and dash. */
export const MAX_LINES = COLORS.length * DASHES.length;

const AMOUNT = {
  type: 'quantitative',
  scale: { zero: false },
  axis: { title: null, tickCount: 4, format: ',~f' },
} as const;

/** What runs along a panel: the ticks, or a setting with these values. */
export interface Along {
  readonly title: string;
  readonly values?: number[];
}

/** An unseen mark that stretches an axis to the points' `floor` and `ceiling`. */
function bounds(axis: 'x' | 'y'): Layer {
  return {
    transform: [
      { fold: ['floor', 'ceiling'], as: ['end', 'bound'] },
      { aggregate: [], groupby: ['panel', 'order', 'bound'] },
    ],
    mark: { type: 'rule', opacity: 0, aria: false },
    encoding: { [axis]: { field: 'bound', ...AMOUNT } },
  };
}

/** A line in a band for each of `mixes`, and a dashed line at each point that is a `mark`. */
export function lineLayers(
  { title, values }: Along,
  mixes: string[],
  legendTitle: string,
  width: number,
): Layer[] {
  const legend = { title: legendTitle, columns: Math.ceil(mixes.length / COLORS.length) };
  const byMix = (range: unknown[]): object => ({
    field: 'mix',
    type: 'nominal',
    scale: { domain: mixes, range },
    legend,
  });
  const dashes = mixes.map((_, i) => DASHES[Math.floor(i / COLORS.length)]);
  const color = mixes.length > 1 ? byMix(COLORS) : { field: 'color', scale: null };
  const ticks = values ? { values } : { tickMinStep: 1, tickCount: width / 70 };
  const axis = { grid: false, format: ',.12~r', title, titleLimit: width, ...ticks };
  const x = {
    field: 'x',
    type: 'quantitative',
    scale: { zero: false, nice: false },
    axis,
  } as const;
  const isPoint = [{ filter: '!isValid(datum.mark)' }];
  const isMark = [{ filter: 'isValid(datum.mark)' }];
  return [
    {
      transform: isPoint,
      // Many bands on top of each other would hide the lines.
      mark: { type: 'area', opacity: Math.min(0.25, 1 / mixes.length), aria: false },
      encoding: { x, y: { field: 'low', ...AMOUNT }, y2: { field: 'high' }, color },
    },
    {
      transform: isPoint,
      mark: { type: 'line', point: values !== undefined, strokeJoin: 'round', aria: false },
      encoding: {
        x,
        y: { field: 'mean', ...AMOUNT },
        color,
        ...(mixes.length > 1 && { strokeDash: byMix(dashes) }),
      },
    },
    bounds('y'),
    {
      transform: isMark,
      mark: { type: 'rule', color: MARK_COLOR, strokeDash: [4, 3], aria: false },
      encoding: { x },
    },
    {
      transform: isMark,
      mark: { type: 'text', color: MARK_COLOR, y: 0, dy: -6, fontSize: 10, aria: false },
      encoding: { x, text: { field: 'mark' } },
    },
  ];
}

/** A named row for each mix, with a dot in a bar. */
export function rowLayers(): Layer[] {
  const y = { field: 'mix', sort: null, axis: { title: null, labelLimit: 500 } };
  return [
    {
      mark: { type: 'bar', color: ANIMAL_COLOR, opacity: 0.3, height: 12 },
      encoding: { y, x: { field: 'low', ...AMOUNT }, x2: { field: 'high' } },
    },
    {
      mark: { type: 'circle', color: ANIMAL_COLOR, opacity: 1 },
      encoding: { y, x: { field: 'mean', ...AMOUNT } },
    },
    bounds('x'),
  ];
}
