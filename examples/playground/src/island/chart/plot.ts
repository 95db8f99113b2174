// Sets up uPlot. Each line ends in its emoji, so that none is known by its colour alone.
import uPlot from 'uplot';
import 'uplot/dist/uPlot.min.css';
import { colourOf, type Kind } from '../kinds.js';
import { EMOJI_FONT } from '../map/canvas.js';
import { formatCount, formatShort } from '../numbers.js';

export interface PlotOptions {
  readonly kinds: readonly Kind[];
  /** The line that stands out. */
  readonly focus?: Kind;
  readonly log: boolean;
  readonly dark: boolean;
  /** Gets the row under the pointer and whether that is in the left half, or nothing. */
  readonly onHover: (hover?: { row: number; left: boolean }) => void;
}

const LABEL = 15;
const GUTTER = 36;
/** The width of the time axis at the start, so that the first ticks do not fill it. */
const LEAST_TICKS = 40;
const FADED = 0.4;

/** Moves labels, which come from top to bottom, just far enough apart. */
function spread(wanted: readonly number[], gap: number, bottom: number): number[] {
  const places = [...wanted];
  for (let i = 1; i < places.length; i++) places[i] = Math.max(places[i], places[i - 1] + gap);
  for (let i = places.length - 1; i >= 0; i--) {
    places[i] = Math.min(places[i], (places.at(i + 1) ?? bottom + gap) - gap);
  }
  return places;
}

function drawLabels(plot: uPlot, { kinds, focus, dark }: PlotOptions): void {
  const { ctx, data, bbox } = plot;
  const unit = devicePixelRatio;
  const ends = kinds.flatMap((kind, i) => {
    const row = Array.prototype.findLastIndex.call(data[i + 1], (amount) => amount !== null);
    if (row < 0) return [];
    const x = plot.valToPos(data[0][row], 'x', true);
    const y = plot.valToPos(data[i + 1][row] ?? 0, 'y', true);
    return [{ kind, x, y, gone: row < data[0].length - 1 }];
  });
  const living = ends.filter(({ gone }) => !gone).sort((a, b) => a.y - b.y);
  const gap = Math.min(LABEL * unit, bbox.height / living.length);
  const places = spread(
    living.map(({ y }) => y),
    gap,
    bbox.top + bbox.height,
  );
  ctx.save();
  ctx.font = `${13 * unit}px ${EMOJI_FONT}`;
  ctx.fillStyle = dark ? '#fff' : '#000';
  ctx.textAlign = 'left';
  ctx.textBaseline = 'middle';
  ctx.lineWidth = unit;
  for (const end of ends) {
    const { kind, x, y, gone } = end;
    const place = gone ? y - 6 * unit : places[living.indexOf(end)];
    const reach = (gone ? 2 : 14) * unit;
    ctx.globalAlpha = focus && kind !== focus ? 0.55 : 1;
    ctx.strokeStyle = colourOf(kind, dark);
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x + reach, place);
    ctx.stroke();
    ctx.fillText(kind.emoji, x + reach + 2 * unit, place + unit, 20 * unit);
  }
  ctx.restore();
}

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

function amountScale(log: boolean): uPlot.Scale {
  // With no data to go by, uPlot passes null.
  const range = (_: uPlot, least: number | null, most: number | null): uPlot.Range.MinMax =>
    log ? [(least ?? 1) / 1.25, (most ?? 10) * 1.25] : [0, Math.max(1, most ?? 1) * 1.05];
  // eslint-disable-next-line @typescript-eslint/no-unsafe-enum-assignment -- uPlot's enum exists only in its types; 3 is logarithmic.
  return log ? { distr: 3, range } : { range };
}

export function createPlot(parent: HTMLElement, options: PlotOptions): uPlot {
  const { kinds, focus, log, dark, onHover } = options;
  const style = getComputedStyle(parent);
  const axis: uPlot.Axis = {
    stroke: style.getPropertyValue('--muted'),
    font: '12px "Inter Variable", sans-serif',
    grid: { stroke: style.getPropertyValue('--line'), width: 1 },
    ticks: { show: false },
  };
  const wholes = Array.from({ length: 10 }, (_, power) => [1, 2, 5].map((n) => n * 10 ** power));
  return new uPlot(
    {
      width: parent.clientWidth,
      height: parent.clientHeight,
      padding: [10, GUTTER, 0, 0],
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
        y: amountScale(log),
      },
      axes: [
        {
          ...axis,
          size: 26,
          space: 70,
          incrs: wholes.flat(),
          values: (_, ticks) => ticks.map(formatCount),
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
      series: [
        {},
        ...kinds.map((kind) => ({
          stroke: colourOf(kind, dark),
          width: kind === focus ? 3 : 1.5,
          alpha: focus && kind !== focus ? FADED : 1,
          points: { show: false },
        })),
      ],
      hooks: {
        draw: [
          (plot) => {
            drawLabels(plot, options);
          },
        ],
        setCursor: [
          ({ cursor: { idx, left = 0 }, over }) => {
            onHover(
              typeof idx === 'number' ? { row: idx, left: left < over.clientWidth / 2 } : undefined,
            );
          },
        ],
      },
    },
    [[0], ...kinds.map(() => [null])],
    parent,
  );
}
