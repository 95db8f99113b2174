// Sets up uPlot.
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { formatNumber } from '../../shell/numbers.js';
import { colourOf, type Kind } from '../kinds.js';
import { formatShort } from '../numbers.js';
import type { Mark } from './marks.js';
import { drawLabels, drawMarks, TEXT_FONT } from './overlay.js';

export interface PlotOptions {
  readonly kinds: readonly Kind[];
  /** How many runs are drawn. The second is dashed. */
  readonly runs: number;
  readonly marks: readonly Mark[];
  /** The line that stands out. */
  readonly focus?: Kind;
  readonly log: boolean;
  readonly dark: boolean;
  /** Gets the row under the cursor, if there is one. */
  readonly onCursor: (row: number | undefined, isInLeftHalf: boolean) => void;
}

const GUTTER = 36;
/** The width of the time axis at the start, so that the first ticks do not fill it. */
const LEAST_TICKS = 40;
const FADED = 0.4;

/** Round numbers for a log axis: more of them the fewer powers of ten it spans. */
function logSplits(least: number, most: number): number[] {
  const powers = Math.log10(most / least);
  const steps = powers > 3 ? [1] : powers > 0.9 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 8];
  const splits = [];
  for (let unit = 10 ** Math.floor(Math.log10(least)); unit <= most; unit *= 10) {
    splits.push(...steps.map((step) => step * unit));
  }
  return splits.filter((split) => split >= least && split <= most);
}

function amountScale(log: boolean, kinds: readonly Kind[]): uPlot.Scale {
  // A measure may be negative, or change little beside its size.
  if (kinds.at(0)?.group === 'measures') return {};
  // With no data to go by, uPlot passes null.
  const range = (_: uPlot, least: number | null, most: number | null): uPlot.Range.MinMax =>
    log ? [(least ?? 1) / 1.25, (most ?? 10) * 1.25] : [0, Math.max(1, most ?? 1) * 1.05];
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- uPlot's enum exists only in its types; 3 is logarithmic.
  return log ? { distr: 3, range } : { range };
}

export function createPlot(parent: HTMLElement, options: PlotOptions): uPlot {
  const { kinds, runs, marks, focus, log, dark, onCursor } = options;
  const style = getComputedStyle(parent);
  const axis: uPlot.Axis = {
    stroke: style.getPropertyValue('--muted'),
    font: `12px ${TEXT_FONT}`,
    grid: { stroke: style.getPropertyValue('--line'), width: 1 },
    ticks: { show: false },
  };
  const wholes = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));
  const series = [[], [6, 4]].slice(0, runs).flatMap((dash) =>
    kinds.map((kind) => ({
      stroke: colourOf(kind, dark),
      width: kind === focus ? 3 : runs > 1 ? 2 : 1.5,
      alpha: focus && kind !== focus ? FADED : 1,
      dash: dash.map((length) => length * devicePixelRatio),
      points: { show: false },
    })),
  );
  return new uPlot(
    {
      width: parent.clientWidth,
      height: parent.clientHeight,
      padding: [18, GUTTER, 0, 0],
      legend: { show: false },
      cursor: { y: false, drag: { x: false, y: false }, points: { show: false } },
      scales: {
        x: {
          time: false,
          range: ({ data: [ticks] }) => [
            ticks[0],
            Math.max(ticks[ticks.length - 1], ticks[0] + LEAST_TICKS),
          ],
        },
        y: amountScale(log, kinds),
      },
      axes: [
        {
          ...axis,
          size: 26,
          space: 70,
          incrs: wholes.flat(),
          values: (_, ticks) => ticks.map((tick) => formatNumber(tick)),
        },
        {
          ...axis,
          size: 46,
          values: (_, amounts) => amounts.map(formatShort),
          ...(log && {
            splits: (_, __, least, most) => logSplits(least, most),
            filter: (_, splits) => splits,
          }),
        },
      ],
      series: [{}, ...series],
      hooks: {
        draw: [
          (plot) => {
            drawMarks(plot, marks, style.getPropertyValue('--text'));
            drawLabels(plot, kinds, dark);
          },
        ],
        setCursor: [
          ({ cursor: { idx, left = 0 }, over }) => {
            onCursor(idx ?? undefined, left < over.clientWidth / 2);
          },
        ],
      },
    },
    [[0], ...series.map(() => [null])],
    parent,
  );
}
