// The geometry of the chart, in pixels from the corner of its lines.
import type { Size } from '../../shell/geometry.js';
import type { Kind } from '../kinds.js';
import type { World } from '../run/state.js';

/** Maps values to shares of an axis, from 0 to 1, and has round values to label it with. */
interface Scale {
  readonly at: (value: number) => number;
  readonly marks: readonly number[];
}

/** It has `most` marks at the most. */
function linearScale(from: number, to: number, most: number): Scale {
  const least = (to - from) / most;
  const unit = 10 ** Math.floor(Math.log10(least));
  const step = unit * ([1, 2, 5].find((times) => times * unit >= least) ?? 10);
  const first = Math.ceil(from / step);
  const marks = Array.from(
    { length: Math.floor(to / step) - first + 1 },
    (_, i) => (first + i) * step,
  );
  return { at: (value) => (value - from) / (to - from), marks };
}

/** It has more marks in each power of ten the fewer of them it spans. */
function logScale(from: number, to: number): Scale {
  const powers = Math.log10(to / from);
  const steps = powers > 3 ? [1] : powers > 0.9 ? [1, 2, 5] : [1, 1.5, 2, 3, 4, 5, 6, 8];
  const marks = [];
  for (let unit = 10 ** Math.floor(Math.log10(from)); unit <= to; unit *= 10) {
    marks.push(...steps.map((step) => step * unit).filter((mark) => mark >= from && mark <= to));
  }
  return { at: (value) => Math.log10(value / from) / powers, marks };
}

interface Layout {
  /** The ticks on show, and the end of the time axis. */
  readonly range: { readonly first: number; readonly last: number; readonly end: number };
  readonly x: Scale;
  readonly y: Scale;
  /** For each run, the path of each kind. */
  readonly paths: readonly string[][];
  /** Each kind's label, in the order of the lines' ends. */
  readonly labels: readonly { kind: Kind; y: number; isGone: boolean }[];
}

export function layOut(props: LinesProps, { width, height }: Size, isRecent: boolean): Layout {
  const { runs, kinds, log } = props;
  const ends = runs.map(({ history }) => history.lastTick);
  const last = isRecent ? ends[0] : Math.max(...ends);
  const first = isRecent ? Math.max(0, last - RECENT_TICKS) : 0;
  const end = Math.max(last, first + LEAST_TICKS);
  // About one point a pixel. More would only slow the chart.
  const tables = runs.map((run) => linesOf(run, kinds, first, Math.ceil(width)));
  // A log axis has no zero: the line of a species ends where it died out.
  const isDrawn = (amount: number): boolean => (log ? amount > 0 : !Number.isNaN(amount));
  const time = linearScale(first, end, Math.min(LEAST_TICKS, Math.ceil(width / 70)));
  const scale = amountScale(tables.flatMap(({ lines }) => lines.flat()).filter(isDrawn), props);
  const x = (tick: number): number => time.at(tick) * width;
  const y = (amount: number): number => (isDrawn(amount) ? 1 - scale.at(amount) : 1) * height;

  function pathOf(ticks: readonly number[], line: readonly number[]): string {
    const isShown = (row: number): boolean =>
      ticks[row] >= first && ticks[row] <= last && isDrawn(line[row]);
    const point = (tick: number, row: number): string =>
      `${isShown(row - 1) ? 'L' : 'M'}${x(tick).toFixed(1)} ${y(line[row]).toFixed(1)}`;
    return ticks.map((tick, row) => (isShown(row) ? point(tick, row) : '')).join('');
  }

  // A kind that the open run lacks goes by its line in the other.
  const lastOf = (i: number): number =>
    tables.map(({ lines }) => lines[i].at(-1)).find(Boolean) ?? 0;
  const labels = kinds.map((kind, i) => ({ kind, y: y(lastOf(i)), isGone: !lastOf(i) }));
  return {
    range: { first, last, end },
    x: { ...time, at: x },
    y: { ...scale, at: y },
    paths: tables.map(({ ticks, lines }) => lines.map((line) => pathOf(ticks, line))),
    labels: spread(labels, height),
  };
}

/** Sorts labels from top to bottom, and moves them just far enough apart. */
function spread<Label extends { y: number }>(labels: Label[], bottom: number): Label[] {
  const gap = Math.min(LABEL, bottom / labels.length);
  labels.sort((a, b) => a.y - b.y);
  for (let i = 1; i < labels.length; i++)
    labels[i].y = Math.max(labels[i].y, labels[i - 1].y + gap);
  for (let i = labels.length - 1; i >= 0; i--) {
    labels[i].y = Math.min(labels[i].y, (labels.at(i + 1)?.y ?? bottom + gap) - gap);
  }
  return labels;
}

export const RECENT_TICKS = 200;

/** The height of a label. */
export const LABEL = 15;
/** The width of the time axis at the start, so that the first ticks do not fill it. */
const LEAST_TICKS = 40;

export interface LinesProps {
  /** The open run, and the one that it is compared with, which is dashed. */
  readonly runs: readonly World[];
  readonly kinds: readonly Kind[];
  readonly title: string;
  readonly log?: boolean;
}

/** A run's ticks from `first` on, and the amounts of each kind. It has 0 of a species it lacks. */
export function linesOf(
  { history }: World,
  kinds: readonly Kind[],
  first: number,
  points?: number,
): { ticks: number[]; lines: number[][] } {
  const names = kinds.map(({ name }) => name).filter((name) => history.names.includes(name));
  const span = Math.max(0, history.lastTick - first);
  const [ticks, ...own] = history.lines(names, { span, points });
  const lineOf = ({ name, group }: Kind): number[] =>
    own[names.indexOf(name)] ?? ticks.map(() => (group === 'measures' ? NaN : 0));
  return { ticks, lines: kinds.map(lineOf) };
}

function amountScale(amounts: readonly number[], { kinds, log }: LinesProps): Scale {
  const least = amounts.reduce((a, b) => Math.min(a, b), amounts.at(0) ?? 1);
  const most = amounts.reduce((a, b) => Math.max(a, b), least);
  if (log) return logScale(least / 1.25, most * 1.25);
  if (kinds.at(0)?.group !== 'measures') return linearScale(0, Math.max(1, most) * 1.05, 6);
  // A measure may be negative, or change little beside its size.
  const margin = (most - least) / 10 || 1;
  return linearScale(least - margin, most + margin, 4);
}
